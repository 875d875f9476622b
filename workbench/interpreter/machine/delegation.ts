import { callMethod, callSpecial } from '../core/attributes';
import {
  discard,
  error,
  exceptionOf,
  isError,
  type Raised,
  raised,
  replaceField,
  typeError,
  valueError,
} from '../core/errors';
import type { Runtime } from '../core/runtime';
import { isUserClass, type PyObject, typeOf } from '../core/types';
import type { GeneratorObject } from './bodies';
import type { Frame } from './frame';
import { checkDepth, replaceTop } from './frame-lifetime';

// Resuming a generator, for a caller in TypeScript or for `yield from`.

/** The machine's main loop, which calls this file and so cannot be imported by it. */
export type Execute = (rt: Runtime, frame: Frame, pending: Raised | null) => PyObject;

/**
 * Runs a generator to its next `yield`, and returns that value. Null means that it has finished,
 * and then `takeReturned` must follow. `sent` is borrowed, and `pending` is thrown in instead.
 */
export function resume(
  rt: Runtime,
  { body }: GeneratorObject,
  sent: PyObject,
  pending: Raised | null,
  execute: Execute,
): PyObject | null {
  const { frame } = body;
  if (body.running) throw valueError(rt, 'generator already executing');
  if (frame === null) {
    if (pending !== null) throw pending;
    return null;
  }
  checkDepth(rt);
  if (frame.pc > 0) frame.push(rt.own(sent));
  else if (sent !== rt.none)
    throw typeError(rt, "can't send non-None value to a just-started generator");

  body.running = true;
  try {
    const value = execute(rt, frame, pending);
    if (frame.state === 'suspended') return value;
    body.returned = value;
    return null;
  } catch (thrown) {
    throw rt.profile.machine.guardsStopIteration && isError(rt, thrown, 'StopIteration')
      ? escaped(rt, thrown)
      : thrown;
  } finally {
    body.running = false;
    if (frame.state !== 'suspended') body.frame = null;
  }
}

/** A StopIteration that leaves a generator would look like its end, so it becomes the cause of an error. */
function escaped(rt: Runtime, stop: Raised): Raised {
  const cause = exceptionOf(rt, stop);
  const wrapper = exceptionOf(rt, error(rt, 'RuntimeError', 'generator raised StopIteration'));
  replaceField(rt, wrapper.body, 'context', rt.own(cause));
  wrapper.body.cause = cause;
  wrapper.body.suppressContext = true;
  return raised(wrapper);
}

/** What a generator that has just finished returned, owned. */
export function takeReturned(rt: Runtime, { body }: GeneratorObject): PyObject {
  const value = body.returned ?? rt.newNone();
  body.returned = null;
  return value;
}

/** The value that a StopIteration carries, owned. Anything else is thrown on. */
export function stopValue(rt: Runtime, thrown: unknown): PyObject {
  if (!isError(rt, thrown, 'StopIteration')) throw thrown;
  const value = rt.own(exceptionOf(rt, thrown).body.value ?? rt.none);
  discard(rt, thrown);
  return value;
}

/** One step of `yield from`. True if there is a value on top to yield, false if the result is there. */
export function delegate(rt: Runtime, frame: Frame, execute: Execute): boolean {
  const iterator = frame.peek(2);
  const sent = frame.peek(1);
  const type = typeOf(iterator);
  let item: PyObject | null;
  try {
    if (type === rt.types.generator)
      item = resume(rt, iterator as GeneratorObject, sent, null, execute);
    else if (sent !== rt.none) item = callMethod(rt, iterator, 'send', [sent]);
    else item = isUserClass(type) ? callSpecial(rt, iterator, '__next__') : type.next!(iterator);
  } catch (thrown) {
    replaceTop(rt, frame, 2, stopValue(rt, thrown));
    return false;
  }
  if (item !== null) replaceTop(rt, frame, 1, item);
  else
    replaceTop(
      rt,
      frame,
      2,
      type === rt.types.generator ? takeReturned(rt, iterator as GeneratorObject) : rt.newNone(),
    );
  return item !== null;
}
