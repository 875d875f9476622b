import { callMethod, callSpecial } from '../core/attributes';
import {
  discard,
  error,
  exceptionOf,
  isError,
  Raised,
  raised,
  replaceField,
  swallow,
  typeError,
  valueError,
} from '../core/errors';
import type { Runtime } from '../core/runtime';
import { isUserClass, type PyObject, typeOf } from '../core/types';
import type { GeneratorObject } from './bodies';
import type { Frame } from './frame';
import { checkDepth, enterFrame, passYield, replaceTop } from './frame-lifetime';

// Resuming a generator, for a caller in TypeScript or for `yield from`.

/** The machine's main loop, which calls this file and so cannot be imported by it. */
export type Execute = (rt: Runtime, frame: Frame, pending: Raised | null) => PyObject;

/**
 * Runs a generator to its next `yield`, and returns that value. Null means that it has finished,
 * and then `takeReturned` must follow. `sent` is borrowed, and `pending` is thrown in instead.
 */
export function resume(
  rt: Runtime,
  generator: GeneratorObject,
  sent: PyObject,
  pending: Raised | null,
  execute: Execute,
): PyObject | null {
  const frame = wake(rt, generator, sent);
  if (frame === null) {
    if (pending !== null) throw pending;
    return null;
  }
  let outcome: PyObject | Raised | null;
  try {
    outcome = execute(rt, frame, pending);
  } catch (thrown) {
    if (!(thrown instanceof Raised)) throw thrown;
    outcome = thrown;
  }
  outcome = settle(rt, generator, outcome);
  if (outcome instanceof Raised) throw outcome;
  return outcome;
}

/** Readies a generator's frame to run. Null if it has finished. */
function wake(rt: Runtime, { body }: GeneratorObject, sent: PyObject): Frame | null {
  const { frame } = body;
  if (body.running) throw valueError(rt, 'generator already executing');
  if (frame === null) return null;
  checkDepth(rt);
  if (frame.pc > 0) frame.push(rt.own(sent));
  else if (sent !== rt.none)
    throw typeError(rt, "can't send non-None value to a just-started generator");
  body.running = true;
  return frame;
}

/** Turns what a generator's frame ended with into an item, an error, or null for its end. */
function settle(
  rt: Runtime,
  { body }: GeneratorObject,
  outcome: PyObject | Raised,
): PyObject | Raised | null {
  body.running = false;
  if (body.frame!.state === 'suspended') return outcome;
  body.frame = null;
  if (!(outcome instanceof Raised)) {
    body.returned = outcome;
    return null;
  }
  const escapes = rt.profile.machine.guardsStopIteration && isError(rt, outcome, 'StopIteration');
  return escapes ? escaped(rt, outcome) : outcome;
}

/**
 * One step of a `for` loop over the generator on top of the stack, which jumps to `end` after the
 * last. Enters and returns the generator's frame, if it has one, for the machine to run.
 */
export function loopOverGenerator(rt: Runtime, frame: Frame, end: number): Frame | null {
  const generator = frame.peek(1) as GeneratorObject;
  const inner = wake(rt, generator, rt.none);
  if (inner === null) return null;
  // Named first for the reason that `attach` gives. This runs too often to call that.
  const handBack: Frame['handBack'] = (rt, outcome) => {
    const item = settle(rt, generator, outcome);
    if (item instanceof Raised) {
      if (!isError(rt, item, 'StopIteration')) return item as Raised;
      swallow(rt, item, 'StopIteration');
    } else if (item !== null) {
      frame.push(item);
      return null;
    }
    endIteration(rt, generator);
    rt.drop(frame.pop());
    frame.pc = end;
    return null;
  };
  inner.handBack = handBack;
  enterFrame(rt, inner);
  passYield(rt, inner);
  return inner;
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

/** The StopIteration that carries what a generator has just returned. */
export function stopError(rt: Runtime, generator: GeneratorObject): Raised {
  return rt.consume(takeReturned(rt, generator), (value) =>
    error(rt, 'StopIteration', value === rt.none ? null : value),
  );
}

/** Drops what a generator has just returned to a loop, which has no use for it. */
export function endIteration(rt: Runtime, generator: GeneratorObject): void {
  const raises = rt.profile.machine.generatorsEndByRaising && generator.body.returned !== null;
  if (raises) swallow(rt, stopError(rt, generator), 'StopIteration');
  else rt.drop(takeReturned(rt, generator));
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
