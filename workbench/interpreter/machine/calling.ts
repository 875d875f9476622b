import type { CallShape } from '../compiler/code';
import { call, toObject } from '../core/calls';
import { Raised } from '../core/errors';
import type { BuiltinBody, Native } from '../core/natives';
import { packed } from '../core/packing';
import type { Runtime } from '../core/runtime';
import { isUserClass, type Keywords, type PyObject, type PyType } from '../core/types';
import { checkInitialized } from '../objects/class-slots';
import type { FunctionObject } from './bodies';
import type { MethodObject } from '../core/methods';
import type { Frame } from './frame';
import { cutStack } from './frame-lifetime';
import { noteCallee } from './translations';
import { directInitializer, endsAtSafePoint } from './specializing';
import { attributeFollows, loadThroughSuper } from './super-calls';
import { superType } from '../objects/super';
import { emptyFrame, frameForCall, newGenerator, setUpCells } from './functions';

/**
 * Makes the call that is on top of the stack. A Python function's frame is returned, for the
 * machine to run without recursion. Anything else is called here, and its result is pushed.
 */
export function callFromStack(
  rt: Runtime,
  frame: Frame,
  { argumentCount, keywords }: CallShape,
  afterLoadMethod: boolean,
): Frame | null {
  const { slots } = frame;
  const base = frame.sp - argumentCount - (afterLoadMethod ? 2 : 1);
  if (slots[base]!.type === rt.types.method) unpackMethod(rt, frame, base);
  const callable = slots[base]!;
  const first = base + 1 < frame.sp && slots[base + 1] === null ? base + 2 : base + 1;
  if (callable.type !== rt.types.function) return callOther(rt, frame, base, first, keywords);

  const callee = callable as FunctionObject;
  const count = frame.sp - first;
  let inner: Frame;
  if (keywords === null && count === callee.body.code.body.plainParameters) {
    inner = emptyFrame(rt, callee);
    passArguments(rt, frame, inner, 0, count);
    setUpCells(rt, inner, callee);
  } else {
    inner = frameForCall(rt, callee, frame.peekAll(count), keywords);
  }
  return startCall(rt, frame, base, callee, inner);
}

/** Gives a new frame the top `count` items of its caller's stack, in its slots from `start`. */
function passArguments(
  rt: Runtime,
  frame: Frame,
  inner: Frame,
  start: number,
  count: number,
): void {
  const moves = rt.profile.machine.callsMoveArguments;
  for (let index = 0; index < count; index++) {
    const value = frame.peek(count - index);
    inner.slots[start + index] = moves ? value : rt.own(value);
  }
  if (moves) frame.sp -= count;
}

/** Calls what is no Python function. Its arguments start at the slot `first`. */
function callOther(
  rt: Runtime,
  frame: Frame,
  base: number,
  first: number,
  keywords: Keywords,
): Frame | null {
  const callable = frame.slots[base]!;
  const count = frame.sp - first;
  if (callable.type === rt.types.type && keywords === null) {
    const type = callable.body as PyType;
    const initializer = isUserClass(type) ? directInitializer(rt, frame, type) : null;
    if (initializer !== null) return startInitializer(rt, frame, base, initializer, count);
    if (type === rt.once(superType) && loadThroughSuper(rt, frame, base, frame.peekAll(count)))
      return null;
  }

  if (rt.translator !== null) noteCallee(frame, callable);
  const result = rt.profile.machine.tuplesTakeArguments
    ? callWithTuple(rt, frame, callable, count, keywords)
    : callInPlace(rt, frame, callable, count, keywords);
  const isMidInstruction =
    callable.type === rt.types.type &&
    attributeFollows(frame) &&
    callable.body === rt.once(superType);
  const isSafePoint = !isMidInstruction && endsAtSafePoint(rt, frame, callable, keywords);
  cutStack(rt, frame, base);
  frame.push(result);
  if (isSafePoint) rt.heap.thresholds.collectIfDue();
  return null;
}

function callInPlace(
  rt: Runtime,
  frame: Frame,
  callable: PyObject,
  count: number,
  keywords: Keywords,
): PyObject {
  if (callable.type === rt.types.methodDescriptor && keywords === null && count > 0) {
    const native = callable.body as Native;
    const self = frame.peek(count);
    if (self.type === native.owner) {
      // The commonest call of all needs no array.
      const body = count === 2 ? native.directBody(1) : null;
      if (body !== null) return toObject(rt, body(self, frame.peek(1)));
      return native.invoke(self, frame.peekAll(count - 1), null);
    }
  }
  return call(rt, callable, frame.peekAll(count), keywords);
}

/** Python 2 moves the arguments off its stack into a tuple, for all but the simplest builtins. */
function callWithTuple(
  rt: Runtime,
  frame: Frame,
  callable: PyObject,
  count: number,
  keywords: Keywords,
): PyObject {
  const args = frame.peekAll(count);
  if (
    callable.type === rt.types.builtin &&
    !(callable.body as BuiltinBody).native.convention.takesTuple
  )
    return call(rt, callable, args, keywords);
  return packed(rt, args, keywords, () => {
    cutStack(rt, frame, frame.sp - count);
    return call(rt, callable, args, keywords);
  });
}

/** Makes an instance of the class at `base`, and a frame for `__init__` that will return it. */
function startInitializer(
  rt: Runtime,
  frame: Frame,
  base: number,
  initializer: FunctionObject,
  count: number,
): Frame {
  const type = frame.slots[base]!.body as PyType;
  const instance = type.construct!(type, [], null);
  frame.slots[base] = instance;
  rt.drop(type.object);
  let inner: Frame;
  if (count + 1 === initializer.body.code.body.plainParameters) {
    inner = emptyFrame(rt, initializer);
    inner.slots[0] = rt.own(instance);
    passArguments(rt, frame, inner, 1, count);
    setUpCells(rt, inner, initializer);
  } else {
    inner = frameForCall(rt, initializer, [instance, ...frame.peekAll(count)], null);
  }
  cutStack(rt, frame, base + 1);
  inner.returnSp = base + 1;
  inner.initializes = true;
  // The instance waits on the stack, where it is the call's result.
  inner.handBack = afterInitializer;
  return inner;
}

function afterInitializer(rt: Runtime, outcome: PyObject | Raised): Raised | null {
  return outcome instanceof Raised ? outcome : checkInitialized(rt, outcome);
}

export function startCall(
  rt: Runtime,
  frame: Frame,
  base: number,
  callee: FunctionObject,
  inner: Frame,
): Frame | null {
  if (inner.code.isGenerator) {
    const generator = newGenerator(rt, inner, callee);
    cutStack(rt, frame, base);
    frame.push(generator);
    return null;
  }
  if (rt.profile.machine.callsMoveArguments) cutStack(rt, frame, base);
  inner.returnSp = base;
  return inner;
}

/** Replaces a bound method on the stack with its function and `self`. */
function unpackMethod(rt: Runtime, frame: Frame, base: number): void {
  const { slots } = frame;
  const method = slots[base] as MethodObject;
  const { callable, self } = method.body;
  if (self === null || !rt.profile.machine.unpacksBoundMethods) return;
  if (base + 1 === frame.sp || slots[base + 1] !== null) {
    for (let index = frame.sp++; index > base + 1; index--) slots[index] = slots[index - 1];
  }
  slots[base] = rt.own(callable);
  slots[base + 1] = rt.own(self);
  rt.drop(method);
}
