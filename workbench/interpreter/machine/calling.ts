import type { DictObject, TupleObject } from '#given';
import { FunctionPart } from '../compiler/bytecode';
import type { CallShape } from '../compiler/code';
import { newContainer } from '../core/allocation';
import { call } from '../core/calls';
import { dictEntries, isDict, newDict } from '../core/dicts';
import { Raised, typeError } from '../core/errors';
import { isIterable, withItems } from '../core/iteration';
import type { BuiltinBody, Native } from '../core/natives';
import { packed, spreadKeywords, withPacking } from '../core/packing';
import type { Runtime } from '../core/runtime';
import { newTuple } from '../core/sequences';
import { isStr } from '../core/strings';
import {
  type Arguments,
  isUserClass,
  type Keywords,
  type PyObject,
  type PyType,
  typeName,
} from '../core/types';
import { checkInitialized } from '../objects/class-slots';
import { updateDict } from '../objects/dict-merge';
import { bindArguments } from './arguments';
import {
  type FunctionObject,
  type GeneratorBody,
  type GeneratorObject,
  type MethodObject,
  newCell,
  newFunction,
} from './bodies';
import type { CodeObject } from './code-objects';
import type { Frame } from './frame';
import { checkDepth, cutStack, newFrame, releaseFrame, replaceTop } from './frame-lifetime';
import { directInitializer, endsAtSafePoint } from './specializing';
import { attributeFollows, loadThroughSuper, superType } from './types/super';

export function makeFunction(rt: Runtime, frame: Frame, parts: number): void {
  const code = frame.pop() as CodeObject;
  const take = <Part extends PyObject>(part: FunctionPart): Part | null =>
    parts & part ? (frame.pop() as Part) : null;
  const closure = take<TupleObject>(FunctionPart.Closure);
  const annotations = take(FunctionPart.Annotations);
  const keywordDefaults = take<DictObject>(FunctionPart.KeywordDefaults);
  const defaults = take<TupleObject>(FunctionPart.Defaults);
  frame.push(
    newFunction(rt, code, frame.globals, { defaults, keywordDefaults, closure, annotations }),
  );
}

/** A frame for a call of a Python function, with its borrowed arguments in place. */
export function frameForCall(
  rt: Runtime,
  callee: FunctionObject,
  args: Arguments,
  keywords: Keywords,
): Frame {
  const frame = emptyFrame(rt, callee);
  try {
    bindArguments(rt, frame, callee.body, args, keywords);
  } catch (thrown) {
    releaseFrame(rt, frame);
    throw thrown;
  }
  setUpCells(rt, frame, callee);
  return frame;
}

/** A frame for a class's body, which keeps its variables in a borrowed namespace. */
export function frameForClass(rt: Runtime, body: FunctionObject, namespace: PyObject): Frame {
  const frame = emptyFrame(rt, body, rt.own(namespace));
  setUpCells(rt, frame, body);
  return frame;
}

function emptyFrame(rt: Runtime, callee: FunctionObject, namespace: PyObject | null = null): Frame {
  checkDepth(rt);
  const { code, globals } = callee.body;
  const isClass = code.body.code.kind === 'class';
  return newFrame(rt, code, globals, isClass ? (namespace ?? newDict(rt)) : null, callee);
}

function setUpCells(rt: Runtime, { code, slots }: Frame, callee: FunctionObject): void {
  const { cellSlots, freeSlots } = code;
  for (let index = 0; index < cellSlots.length; index++)
    slots[cellSlots[index]] = newCell(rt, slots[cellSlots[index]]);
  for (let index = 0; index < freeSlots.length; index++)
    slots[freeSlots[index]] = rt.own(callee.body.closure!.body[index]);
}

export function newGenerator(rt: Runtime, frame: Frame, { body }: FunctionObject): GeneratorObject {
  const { name, qualifiedName } = body;
  const code = rt.own(frame.codeObject);
  const generator = newContainer<GeneratorBody>(rt, rt.types.generator, {
    frame,
    code,
    name,
    qualifiedName,
    running: false,
    returned: null,
  });
  if (frame.object !== null) rt.heap.cycles.track(frame.object);
  return generator;
}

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
      if (count === 2) return native.invokeWith(self, frame.peek(1));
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
  inner.handBack = (outcome): Raised | null =>
    outcome instanceof Raised ? outcome : checkInitialized(rt, outcome);
  return inner;
}

function startCall(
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

/** `callable(*iterable, **mapping)`. Returns as `callFromStack` does. */
export function callSpread(rt: Runtime, frame: Frame, hasMapping: boolean): Frame | null {
  const base = frame.sp - (hasMapping ? 3 : 2);
  const { slots } = frame;
  const convert = (index: number, converted: PyObject): void => {
    const original = slots[index];
    slots[index] = converted;
    rt.drop(original);
  };
  const iterable = slots[base + 1]!;
  if (!isIterable(rt, iterable)) {
    throw typeError(
      rt,
      `${calleeName(rt, slots[base]!)} argument after * must be an iterable, not ${typeName(iterable)}`,
    );
  }
  if (iterable.type !== rt.types.tuple)
    convert(
      base + 1,
      withItems(rt, iterable, (items) => newTuple(rt, items)),
    );
  if (hasMapping && !isDict(rt, slots[base + 2]!)) {
    const dict = newDict(rt);
    frame.push(dict);
    updateDict(rt, dict, slots[base + 2]!);
    convert(base + 2, frame.pop());
  }

  const entries = hasMapping ? dictEntries(slots[base + 2] as DictObject) : [];
  const keywords = entries.map(({ key }) => {
    if (isStr(rt, key)) return key.body.value;
    throw typeError(rt, 'keywords must be strings');
  });
  const args = [...(slots[base + 1] as TupleObject).body, ...entries.map(({ value }) => value)];
  const names = keywords.length > 0 ? keywords : null;
  const callee = slots[base] as FunctionObject;
  const [tuple, dict] = [slots[base + 1] as TupleObject, names && (slots[base + 2] as DictObject)];
  // Python 2 copies the tuple, so the callee finds none that it can use.
  const copies = rt.profile.machine.tuplesTakeArguments;
  return withPacking(rt, { args: copies ? [] : args, keywords: names, tuple, dict }, () => {
    if (
      callee.type === rt.types.function &&
      !copies &&
      (names === null || rt.profile.machine.callsMoveArguments)
    ) {
      const spread = spreadKeywords(rt, args, names);
      try {
        return startCall(rt, frame, base, callee, frameForCall(rt, callee, args, names));
      } finally {
        rt.drop(spread);
      }
    }
    replaceTop(rt, frame, frame.sp - base, call(rt, callee, args, names));
    rt.heap.thresholds.collectIfDue();
    return null;
  });
}

/** How an error about a call's `*` or `**` names the callable. */
export function calleeName(rt: Runtime, callable: PyObject): string {
  if (callable.type === rt.types.method)
    return calleeName(rt, (callable as MethodObject).body.callable);
  if (callable.type !== rt.types.function) return `${typeName(callable)} object`;
  const { name, qualifiedName, module } = (callable as FunctionObject).body;
  const qualified = rt.profile.machine.qualifiesBuiltins && module !== null && isStr(rt, module);
  return qualified ? `${module.body.value}.${qualifiedName}()` : `${name}()`;
}
