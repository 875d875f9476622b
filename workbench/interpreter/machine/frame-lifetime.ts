import type { Container, DictObject, FreeList, Visit } from '#given';
import { Op } from '../compiler/bytecode';
import { checkStack, recursionError } from '../core/recursion';
import type { Runtime } from '../core/runtime';
import type { PyObject } from '../core/types';
import { type FunctionObject, newFunction } from './bodies';
import type { CodeBody, CodeObject } from './code-objects';
import { Frame } from './frame';

/** Each code keeps its last frame's block for its next call. Other blocks share one free list. */
export class FrameFreeList implements FreeList {
  /** The code that the next frame is for. */
  wanted: CodeBody | null = null;

  constructor(private readonly shared: FreeList) {}

  take(size: number): number | undefined {
    const zombie = this.wanted?.zombie;
    if (!zombie) return this.shared.take(size);
    this.wanted!.zombie = null;
    return zombie.address;
  }

  park(object: PyObject): boolean {
    const { codeObject } = object.body as Frame;
    const { zombie } = codeObject.body;
    if (zombie !== null && zombie !== object) return this.shared.park(object);
    // A code that has died has no next call.
    if (codeObject.refcount === 0) return false;
    codeObject.body.zombie = object;
    return true;
  }
}

/** A frame that is ready for its arguments. It takes over the caller's reference to `namespace`. */
export function newFrame(
  rt: Runtime,
  code: CodeObject,
  globals: DictObject,
  namespace: PyObject | null,
  callee: FunctionObject | null,
): Frame {
  const frame = new Frame(code, globals, namespace);
  rt.counts.incref(code);
  const { frameObjects } = rt.profile.machine;
  if (frameObjects === 'lazy') {
    // Such a frame holds its globals through its function, which even a module's code is given.
    frame.function = callee === null ? newFunction(rt, rt.own(code), globals) : rt.own(callee);
    return frame;
  }

  rt.counts.incref(globals);

  (rt.types.frame.freeList as FrameFreeList).wanted = code.body;
  const object = frameObject(rt, frame);
  frame.belongsToObject = true;
  if (frameObjects === 'tracked') rt.heap.cycles.track(object);
  return frame;
}

/** The frame as Python sees it, borrowed. */
export function frameObject(rt: Runtime, frame: Frame): Container<Frame> {
  return (frame.object ??= rt.counts.createContainer(rt.types.frame, frame));
}

/** Makes a frame the running one. */
export function enterFrame(rt: Runtime, frame: Frame): void {
  const back = rt.frame;
  frame.back = back;
  frame.state = 'running';
  if (frame.belongsToObject && back !== null) frame.backObject = rt.own(back.object!);
  findHandled(frame);
  rt.frame = frame;
  rt.depth += levelsOf(frame);
}

/** A generator that goes on after a plain `yield` is at a safe point. */
export function passYield(rt: Runtime, { pc, code }: Frame): void {
  if (pc > 0 && code.instructions[2 * pc] !== Op.YieldFrom) rt.heap.thresholds.collectIfDue();
}

/** CPython puts a hidden frame under an `__init__` that it enters directly. */
function levelsOf(frame: Frame): number {
  return frame.initializes ? 2 : 1;
}

/** Refuses a call that would go too deep. */
export function checkDepth(rt: Runtime): void {
  if (rt.depth >= rt.recursionLimit) throw recursionError(rt);
  checkStack(rt);
}

/** Sets `handled` from the frame's innermost `except` clause or, if it is in none, from its caller. */
export function findHandled(frame: Frame): void {
  let { block } = frame;
  while (block !== null && block.exception === null) block = block.outer;
  frame.handled = block?.exception ?? frame.back?.handled ?? null;
  frame.handledTraceback = frame.back?.handledTraceback ?? null;
}

function leaveFrame(rt: Runtime, frame: Frame): void {
  const { caught } = frame;
  if (caught !== null) {
    frame.caught = null;
    findHandled(frame);
    rt.dropAll(caught);
  }
  rt.frame = frame.back;
  rt.depth -= levelsOf(frame);
}

/** Pauses a generator's frame, which must not keep the frame that resumed it alive. */
export function suspendFrame(rt: Runtime, frame: Frame): void {
  leaveFrame(rt, frame);
  frame.state = 'suspended';
  forgetCaller(rt, frame);
}

function forgetCaller(rt: Runtime, frame: Frame): void {
  const { backObject } = frame;
  frame.back = frame.backObject = null;
  rt.drop(backObject);
}

/** Ends the running frame. */
export function exitFrame(rt: Runtime, frame: Frame): void {
  leaveFrame(rt, frame);
  if (frame.code.isGenerator) forgetCaller(rt, frame);
  releaseFrame(rt, frame);
}

/** Lets go of a frame. Its variables die now, unless a traceback or the program has its object. */
export function releaseFrame(rt: Runtime, frame: Frame): void {
  const { object, back } = frame;
  frame.state = 'finished';
  frame.back = null;
  if (object === null) return destroyFrame(rt, frame);
  if (object.refcount > 1) {
    if (!frame.belongsToObject && back !== null) frame.backObject = rt.own(frameObject(rt, back));
    rt.heap.cycles.track(object);
  }
  frame.belongsToObject = true;
  rt.counts.decref(object);
}

/** Drops the variables, the stack, and the exceptions that a paused frame was handling. */
export function clearFrame(rt: Runtime, frame: Frame): void {
  const { slots, sp } = frame;
  const backwards = rt.profile.machine.dropsLocalsBackwards;
  frame.sp = frame.code.localNames.length;
  for (let count = 0; count < sp; count++) {
    const index = backwards ? sp - 1 - count : count;
    const value = slots[index];
    if (value === null) continue;
    slots[index] = null;
    rt.counts.decref(value);
  }
  while (frame.block !== null) {
    const { exception, outer } = frame.block;
    frame.block = outer;
    rt.drop(exception);
  }
}

export function destroyFrame(rt: Runtime, frame: Frame): void {
  clearFrame(rt, frame);
  rt.drop(frame.backObject);
  rt.drop(frame.function ?? frame.globals);
  rt.drop(frame.namespace);
  rt.counts.decref(frame.codeObject);
}

export function traverseFrame(frame: Frame, visit: Visit): void {
  for (const part of [
    frame.backObject,
    frame.function ?? frame.globals,
    frame.codeObject,
    frame.namespace,
  ]) {
    if (part !== null) visit(part);
  }
  // What a running frame has on its stack counts as held from outside.
  const end = frame.state === 'running' ? frame.code.localNames.length : frame.sp;
  for (let index = 0; index < end; index++) {
    const value = frame.slots[index];
    if (value !== null) visit(value);
  }
  for (let { block } = frame; block !== null; block = block.outer)
    if (block.exception !== null) visit(block.exception);
}

/** Drops the stack's items from the top down to `sp`. */
export function cutStack(rt: Runtime, frame: Frame, sp: number): void {
  while (frame.sp > sp) {
    const value = frame.slots[--frame.sp];
    if (value !== null) rt.counts.decref(value);
  }
}

/** Drops the top `count` items, deepest first, and pushes `result` in their place. */
export function replaceTop(rt: Runtime, frame: Frame, count: number, result: PyObject): void {
  dropTop(rt, frame, count);
  frame.push(result);
}

export function dropTop(rt: Runtime, frame: Frame, count: number): void {
  const end = frame.sp;
  frame.sp -= count;
  for (let index = end - count; index < end; index++) rt.counts.decref(frame.slots[index]!);
}
