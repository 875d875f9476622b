import type { DictObject, TupleObject } from '#given';
import { FunctionPart } from '../compiler/bytecode';
import { newContainer } from '../core/allocation';
import { newDict } from '../core/dicts';
import { isShallow } from '../core/recursion';
import type { Runtime } from '../core/runtime';
import type { Arguments, Keywords, PyObject } from '../core/types';
import { bindArguments } from './arguments';
import {
  type FunctionObject,
  type GeneratorBody,
  type GeneratorObject,
  newCell,
  newFunction,
} from './bodies';
import type { CodeObject } from './code-objects';
import type { Frame } from './frame';
import { checkDepth, newFrame, releaseFrame } from './frame-lifetime';

// Making a Python function, and a frame for a call of one.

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

export function emptyFrame(
  rt: Runtime,
  callee: FunctionObject,
  namespace: PyObject | null = null,
): Frame {
  checkDepth(rt);
  const { code, globals } = callee.body;
  const isClass = code.body.code.kind === 'class';
  return newFrame(rt, code, globals, isClass ? (namespace ?? newDict(rt)) : null, callee);
}

/** Whether a frame is no object, and takes over the references to its arguments. */
export function hasQuickFrames({ profile: { machine } }: Runtime): boolean {
  return machine.frameObjects === 'lazy' && machine.callsMoveArguments;
}

/**
 * In such a version, the frame for a call that lacks only its `count` arguments. Null if there could
 * be more to do, so this allocates nothing and cannot fail.
 */
export function quickFrame(rt: Runtime, callable: PyObject, count: number): Frame | null {
  if (callable.type !== rt.types.function) return null;
  const callee = callable as FunctionObject;
  const { code, globals } = callee.body;
  if (code.body.quickParameters !== count || !isShallow(rt)) return null;
  const frame = newFrame(rt, code, globals, null, callee);
  shareClosure(rt, frame, callee);
  return frame;
}

export function setUpCells(rt: Runtime, frame: Frame, callee: FunctionObject): void {
  const { slots } = frame;
  const { cellSlots } = frame.code;
  for (let index = 0; index < cellSlots.length; index++)
    slots[cellSlots[index]] = newCell(rt, slots[cellSlots[index]]);
  shareClosure(rt, frame, callee);
}

function shareClosure(rt: Runtime, { code, slots }: Frame, callee: FunctionObject): void {
  const { freeSlots } = code;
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
