import { type Container, isTracked, type TupleObject } from '#given';
import { Refusal } from '../refusal';
import { newContainer } from './allocation';
import type { Runtime } from './runtime';
import { newTuple, tupleOfOwned } from './sequences';
import { newStr } from './strings';
import { isSubtype, isUserClass, type PyObject, type PyType, typeOf } from './types';

/** The contents of an exception, all owned. */
export class ExceptionBody {
  args: TupleObject | null = null;
  /** Python 2 has it here only while the exception is in flight. */
  traceback: PyObject | null = null;
  context: PyObject | null = null;
  cause: PyObject | null = null;
  /** `StopIteration.value`, `SystemExit.code`, or Python 2's `message`. */
  value: PyObject | null = null;
  /** `AttributeError.obj`, where the version keeps the object that lacked the attribute. */
  subject: PyObject | null = null;
  suppressContext = false;
}

export type ExceptionObject = Container<ExceptionBody>;

/**
 * A Python exception on its way through TypeScript code, which throws it. Whoever catches one must
 * pass it on or `discard` it. As in CPython, the object is made only when someone looks at it.
 */
export class Raised {
  /** Set by a re-raise, which adds no traceback entry for the frame that does it. */
  isReraise = false;
  /** Set once it is known that the object, if one is made later, gets no context. */
  hasNoContext = false;
  /** The frames that it has passed through while it has no object, owned. */
  traceback: PyObject | null = null;
  /** The object's arguments, owned, if they are packed before it is made. */
  args: TupleObject | null = null;

  constructor(
    readonly type: PyType,
    /** The message, or an owned single argument, until the object is made. */
    public argument: string | PyObject | null,
    /** Owned. */
    public exception: ExceptionObject | null = null,
    /** Owned. It becomes the exception's `subject`. */
    public subject: PyObject | null = null,
  ) {}
}

/** A builtin exception to throw. An object as `argument` is borrowed, as in `KeyError(key)`. */
export function error(
  rt: Runtime,
  name: string,
  argument: string | PyObject | null = null,
): Raised {
  const type = rt.services.errorType(name);
  if (argument === null || typeof argument === 'string') return new Raised(type, argument);
  if (name !== 'KeyError') return new Raised(type, rt.own(argument));
  // A key may be a tuple, so CPython wraps it in another at once, which the collector counts.
  return Object.assign(new Raised(type, null), { args: newTuple(rt, [argument]) });
}

export function typeError(rt: Runtime, message: string): Raised {
  return error(rt, 'TypeError', message);
}

export function valueError(rt: Runtime, message: string): Raised {
  return error(rt, 'ValueError', message);
}

/** Takes over an exception object, to throw it. */
export function raised(exception: ExceptionObject): Raised {
  return new Raised(typeOf(exception), null, exception);
}

/** Valid Python that the model lacks. Throwing it stops the program: Python cannot catch it. */
export function unsupported(construct: string): Refusal {
  return new Refusal('unsupported', construct);
}

/** Whether something thrown is the named builtin exception or a subclass. */
export function isError(rt: Runtime, thrown: unknown, name: string): thrown is Raised {
  return thrown instanceof Raised && isSubtype(thrown.type, rt.services.errorType(name));
}

export function discard(rt: Runtime, thrown: Raised): void {
  const { argument, args, exception, subject, traceback } = thrown;
  if (typeof argument !== 'string') rt.drop(argument);
  rt.drop(args);
  rt.drop(exception);
  rt.drop(subject);
  rt.drop(traceback);
}

/** Makes and drops the bound method and the tuple with which Python 2 compares exception classes. */
export function payForMatching(rt: Runtime): void {
  if (!rt.profile.machine.matchesErrorsByCall) return;
  const method = newContainer(rt, rt.types.builtin, { self: null });
  rt.drop(newTuple(rt, [rt.none]));
  rt.drop(method);
}

/** Swallows the named exception, and throws anything else again. */
export function swallow(rt: Runtime, thrown: unknown, name: string): void {
  if (!isError(rt, thrown, name)) throw thrown;
  settleError(rt, thrown);
  payForMatching(rt);
  discard(rt, thrown);
}

/** What was going on when an error had nowhere to go, in the words of the report. */
export type Activity =
  | `while calling ${'deallocator' | 'weakref callback' | 'GC callback'}`
  | 'while closing generator'
  | 'in atexit callback';

/** Runs code whose exceptions have nowhere to go, such as a finalizer or a callback. */
export function ignoringErrors(
  rt: Runtime,
  activity: Activity,
  culprit: PyObject,
  run: () => void,
): void {
  try {
    run();
  } catch (thrown) {
    rt.services.reportIgnored(thrown, activity, culprit);
  }
}

/** Makes a new error's object if CPython would have by now: always, or if it needs a context. */
export function settleError(rt: Runtime, thrown: Raised): void {
  const { makesExceptionsLate, python3Exceptions } = rt.profile.machine;
  const needsContext = python3Exceptions && !thrown.hasNoContext && Boolean(rt.frame?.handled);
  if (needsContext || !makesExceptionsLate) exceptionOf(rt, thrown);
  thrown.hasNoContext = true;
}

/** The exception object, borrowed from `thrown`. */
export function exceptionOf(rt: Runtime, thrown: Raised): ExceptionObject {
  if (thrown.exception !== null) return thrown.exception;
  const { argument, type } = thrown;
  const items =
    argument === null ? [] : [typeof argument === 'string' ? newStr(rt, argument) : argument];
  const args = thrown.args ?? tupleOfOwned(rt, items);
  const exception = rt.consume(args, () => newException(rt, type, args));
  type.initialize?.(exception, args.body, null);
  exception.body.subject = thrown.subject;
  exception.body.traceback = thrown.traceback;
  thrown.argument = thrown.args = thrown.subject = thrown.traceback = null;
  thrown.exception = exception;
  if (!thrown.hasNoContext) chainContext(rt, exception);
  return exception;
}

export function newException(rt: Runtime, type: PyType, args: TupleObject | null): ExceptionObject {
  const exception = newContainer(rt, type, new ExceptionBody());
  exception.body.args = args === null ? newTuple(rt, []) : rt.own(args);
  const isPlain = !isUserClass(type) && type.initialize === rt.types.baseException.initialize;
  if (
    rt.profile.machine.exceptionsPrecedeArguments &&
    isPlain &&
    args !== null &&
    isTracked(args)
  ) {
    rt.heap.cycles.untrack(args);
    rt.heap.cycles.track(args);
  }
  return exception;
}

export function isException(object: PyObject): object is ExceptionObject {
  return object.body instanceof ExceptionBody;
}

/** Records the exception being handled as the context of one being raised, without closing a loop. */
export function chainContext(rt: Runtime, exception: ExceptionObject): void {
  const handled = (rt.frame?.handled ?? null) as ExceptionObject | null;
  if (handled === null || handled === exception || !rt.profile.machine.python3Exceptions) return;
  const seen = new Set<PyObject>();
  for (let link = handled; link.body.context !== null && !seen.has(link);) {
    seen.add(link);
    if (link.body.context === exception) replaceField(rt, link.body, 'context', null);
    else link = link.body.context as ExceptionObject;
  }
  replaceField(rt, exception.body, 'context', rt.own(handled));
}

/** Stores an owned reference, or null, in a field, and then drops the one that was there. */
export function replaceField<Field extends string>(
  rt: Runtime,
  body: Record<Field, PyObject | null>,
  field: Field,
  value: PyObject | null,
): void {
  const old = body[field];
  body[field] = value;
  rt.drop(old);
}
