import { OutOfMemoryError } from '#given';
import { Op } from '../compiler/bytecode';
import { stackEffect } from '../compiler/stack-effect';
import { newContainer } from '../core/allocation';
import { call } from '../core/calls';
import { builtinType } from '../core/define';
import {
  chainContext,
  discard,
  error,
  type ExceptionObject,
  exceptionOf,
  isException,
  payForMatching,
  Raised,
  raised,
  replaceField,
  settleError,
  typeError,
  unsupported,
} from '../core/errors';
import { repr } from '../core/protocols';
import { isStackOverflow, recursionError } from '../core/recursion';
import type { Runtime } from '../core/runtime';
import { isTuple } from '../core/sequences';
import { explainSize } from '../core/sizes';
import {
  isInstance,
  isSubtype,
  isTypeObject,
  type PyObject,
  typeName,
  typeOf,
} from '../core/types';
import { Refusal } from '../refusal';
import type { TracebackBody } from './bodies';
import type { Frame } from './frame';
import { cutStack, dropTop, findHandled, frameObject } from './frame-lifetime';

/** What was thrown, as a Python exception. Anything that is no such thing is thrown on. */
export function asRaised(rt: Runtime, frame: Frame | null, thrown: unknown): Raised {
  if (thrown instanceof Raised) return thrown;
  if (thrown instanceof OutOfMemoryError) return error(rt, 'MemoryError');
  if (isStackOverflow(thrown)) return recursionError(rt);
  const explained = explainSize(rt, thrown);
  if (explained instanceof Raised) return explained;
  if (explained instanceof Refusal && explained.line === 0)
    explained.line = frame?.position().line ?? 0;
  throw explained;
}

/** The instructions that leave their operands on the stack when they fail. */
const PEEKING = [Op.LoadItem, Op.StoreItem, Op.LoadAttribute, Op.Binary, Op.InPlace, Op.Compare];

/** Drops the operands of the instruction that has just failed, in versions that do so at once. */
export function dropOperands(rt: Runtime, frame: Frame): void {
  const { code, pc } = frame;
  const [op, arg] = [code.instructions[2 * pc - 2], code.instructions[2 * pc - 1]];
  if (!rt.profile.machine.dropsFailedOperands || !PEEKING.includes(op)) return;
  const base =
    code.localNames.length + code.depths[pc - 1] - stackEffect(op, arg, code, false).pops;
  dropTop(rt, frame, frame.sp - base);
}

/** Takes an exception to the frame's innermost handler. False if the frame has none. */
export function unwind(rt: Runtime, frame: Frame, thrown: Raised): boolean {
  settleError(rt, thrown);
  if (!thrown.isReraise) extendTraceback(rt, frame, thrown.exception?.body ?? thrown);
  thrown.isReraise = false;

  while (frame.block !== null) {
    const block = frame.block;
    if (block.target < 0) {
      cutStack(rt, frame, block.sp);
      leaveExcept(rt, frame);
      continue;
    }
    frame.block = block.outer;
    cutStack(rt, frame, block.sp);
    frame.push(forHandler(rt, thrown, frame.code.instructions[2 * block.target]));
    frame.pc = block.target;
    return true;
  }
  cutStack(rt, frame, frame.code.localNames.length);
  return false;
}

/** An error that waits on the stack for a `finally` clause to end, and has no object yet. */
const waitingErrorType = builtinType<Raised>((rt) => ({
  name: 'error',
  size: 24,
  dealloc: ({ body }) => discard(rt, body),
}));

/** What a handler that starts with the instruction `first` finds on the stack. */
function forHandler(rt: Runtime, thrown: Raised, first: Op): PyObject {
  if (first !== Op.EnterExcept && !rt.profile.machine.python3Exceptions) {
    if (thrown.exception === null) return rt.counts.create(rt.once(waitingErrorType), thrown);
  } else if (thrown.exception !== null) payForMatching(rt);
  return exceptionOf(rt, thrown);
}

function extendTraceback(rt: Runtime, frame: Frame, owner: { traceback: PyObject | null }): void {
  const { thresholds } = rt.heap;
  const { enabled } = thresholds;
  const next = owner.traceback as PyObject<TracebackBody> | null;
  const body = { next, frame: rt.own(frameObject(rt, frame)), pc: frame.pc };
  // No collection starts while an error is pending, and Python 2 does not set it aside for this.
  thresholds.enabled &&= rt.profile.machine.python3Exceptions;
  owner.traceback = newContainer(rt, rt.types.traceback, body);
  thresholds.enabled = enabled;
}

/** Links an exception that is thrown into a running generator to the one that it is handling. */
export function chainThrown(rt: Runtime, frame: Frame, thrown: Raised): void {
  const handlesOne = frame.handled !== (frame.back?.handled ?? null);
  if (handlesOne && rt.profile.machine.chainsThrownErrors)
    chainContext(rt, exceptionOf(rt, thrown));
}

export function pushHandler(frame: Frame, target: number): void {
  frame.block = { target, sp: frame.sp, exception: null, outer: frame.block };
}

export function enterExcept(rt: Runtime, frame: Frame): void {
  const exception = frame.peek(1) as ExceptionObject;
  const keeps = rt.profile.machine.python3Exceptions;
  frame.block = {
    target: -1,
    sp: frame.sp - 1,
    exception: keeps ? rt.own(exception) : null,
    outer: frame.block,
  };
  frame.handled = exception;
  if (keeps) return;

  const earlier = frame.caught;
  frame.handledTraceback = exception.body.traceback;
  frame.caught = [rt.own(exception), exception.body.traceback];
  exception.body.traceback = null;
  if (earlier !== null) rt.dropAll(earlier);
}

export function leaveExcept(rt: Runtime, frame: Frame): void {
  const { exception, outer } = frame.block!;
  frame.block = outer;
  if (exception === null) return;
  findHandled(frame);
  rt.drop(exception);
}

/** The traceback of the exception that a frame is handling, borrowed. */
export function handledTraceback(frame: Frame): PyObject | null {
  return (
    frame.handledTraceback ?? (frame.handled as ExceptionObject | null)?.body.traceback ?? null
  );
}

export function matchesClause(rt: Runtime, exception: PyObject, clause: PyObject): boolean {
  if (isTuple(rt, clause)) return clause.body.some((item) => matchesClause(rt, exception, item));
  payForMatching(rt);
  if (isExceptionClass(rt, clause)) return isInstance(exception, clause.body as never);
  if (!rt.profile.machine.python3Exceptions) return false;
  throw typeError(rt, 'catching classes that do not inherit from BaseException is not allowed');
}

function isExceptionClass(rt: Runtime, object: PyObject): boolean {
  return isTypeObject(object) && isSubtype(object.body, rt.types.baseException);
}

/** Throws an owned exception on, as if it had never been caught. */
export function reraised(rt: Runtime, frame: Frame, exception: PyObject): Raised {
  if (!isException(exception)) {
    const waiting = exception.body as Raised;
    exception.body = new Raised(waiting.type, null);
    rt.drop(exception);
    return Object.assign(waiting, { isReraise: true });
  }
  const traceback = frame.handled === exception ? frame.handledTraceback : null;
  if (traceback !== null && exception.body.traceback === null)
    exception.body.traceback = rt.own(traceback);
  const thrown = raised(exception);
  thrown.isReraise = true;
  return thrown;
}

/** What a `raise` statement with these borrowed operands throws. */
export function raiseStatement(
  rt: Runtime,
  frame: Frame,
  [subject, second, third]: PyObject[],
): Raised {
  const { python3Exceptions, messages } = rt.profile.machine;
  if (subject === undefined) {
    if (frame.handled !== null)
      return reraised(rt, frame, rt.own(frame.handled as ExceptionObject));
    if (python3Exceptions) return error(rt, 'RuntimeError', 'No active exception to reraise');
    return typeError(rt, messages.notRaisable('NoneType'));
  }
  if (!python3Exceptions) {
    const thrown = raiseWithValue(rt, subject, second, third);
    thrown.isReraise = third !== undefined && third !== rt.none;
    return thrown;
  }

  if (
    second !== undefined &&
    second !== rt.none &&
    !isException(second) &&
    !isExceptionClass(rt, second)
  ) {
    return typeError(rt, 'exception causes must derive from BaseException');
  }
  const exception = instantiate(rt, subject, []);
  if (second !== undefined) {
    replaceField(
      rt,
      exception.body,
      'cause',
      second === rt.none ? null : instantiate(rt, second, []),
    );
    exception.body.suppressContext = true;
  }
  chainContext(rt, exception);
  return raised(exception);
}

/** Python 2's `raise E, value, traceback`, whose rules `generator.throw` keeps in every version. */
export function raiseWithValue(
  rt: Runtime,
  subject: PyObject,
  value?: PyObject,
  traceback?: PyObject,
): Raised {
  const isReady = value !== undefined && isTypeObject(subject) && isInstance(value, subject.body);
  const args =
    value === undefined || value === rt.none ? [] : isTuple(rt, value) ? value.body : [value];
  const exception = instantiate(rt, isReady ? value : subject, args);
  if (traceback?.type === rt.types.traceback)
    replaceField(rt, exception.body, 'traceback', rt.own(traceback));
  return raised(exception);
}

function instantiate(rt: Runtime, subject: PyObject, args: readonly PyObject[]): ExceptionObject {
  if (isException(subject)) return rt.own(subject);
  if (isExceptionClass(rt, subject)) {
    const made = call(rt, subject, args);
    if (isException(made)) return made;
    const wanted = 'should have returned an instance of BaseException';
    throw rt.consume(made, () =>
      typeError(rt, `calling ${repr(rt, subject)} ${wanted}, not ${typeName(made)}`),
    );
  }
  if ((isTypeObject(subject) ? subject.body : typeOf(subject)).isClassic)
    throw unsupported('raising an old-style class');
  throw typeError(rt, rt.profile.machine.messages.notRaisable(typeName(subject)));
}
