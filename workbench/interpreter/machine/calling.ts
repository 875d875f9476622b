import type { DictObject, TupleObject } from '#given';
import { FunctionPart } from '../compiler/bytecode';
import type { CallShape } from '../compiler/code';
import { newContainer } from '../core/allocation';
import { call } from '../core/calls';
import { dictEntries, isDict, newDict } from '../core/dicts';
import { Raised, typeError } from '../core/errors';
import { isIterable, withItems } from '../core/iteration';
import { type BuiltinBody } from '../core/natives';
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
import { updateDict } from '../objects/dict';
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
    for (let index = 0; index < count; index++) inner.slots[index] = rt.own(slots[first + index]!);
    setUpCells(rt, inner, callee);
  } else {
    inner = frameForCall(rt, callee, slots.slice(first, frame.sp) as PyObject[], keywords);
  }

  return startCall(rt, frame, base, callee, inner);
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
  const args = frame.slots.slice(first, frame.sp) as PyObject[];
  if (callable.type === rt.types.type && keywords === null) {
    const type = callable.body as PyType;
    const initializer = isUserClass(type) ? directInitializer(rt, frame, type) : null;
    if (initializer !== null) return startInitializer(rt, frame, base, initializer, args);
    if (type === rt.once(superType) && loadThroughSuper(rt, frame, base, args)) return null;
  }

  const isSimple =
    callable.type === rt.types.builtin && !(callable.body as BuiltinBody).native.takesTuple;
  const result =
    !rt.profile.machine.tuplesTakeArguments || isSimple
      ? call(rt, callable, args, keywords)
      : packed(rt, args, keywords, () => {
          cutStack(rt, frame, first);
          return call(rt, callable, args, keywords);
        });
  const isMidInstruction = attributeFollows(frame) && callable === rt.once(superType).object;
  const isSafePoint = !isMidInstruction && endsAtSafePoint(rt, frame, callable, keywords);
  cutStack(rt, frame, base);
  frame.push(result);
  if (isSafePoint) rt.heap.thresholds.collectIfDue();
  return null;
}

/** Makes an instance of the class at `base`, and a frame for `__init__` that will return it. */
function startInitializer(
  rt: Runtime,
  frame: Frame,
  base: number,
  initializer: FunctionObject,
  args: Arguments,
): Frame {
  const type = frame.slots[base]!.body as PyType;
  const instance = type.construct!(type, [], null);
  frame.slots[base] = instance;
  rt.drop(type.object);
  const inner = frameForCall(rt, initializer, [instance, ...args], null);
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
