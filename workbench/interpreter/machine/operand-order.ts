// The order in which an instruction lets go of its operands, which their finalizers show.
import { Op } from '../compiler/bytecode';
import type { Runtime } from '../core/runtime';
import type { PyObject } from '../core/types';
import type { Frame } from './frame';
import { cutStack, dropTop } from './frame-lifetime';

/** Whether an instruction drops the top of the stack first. Most start with the deepest. */
export function dropsTopFirst({ profile: { machine } }: Runtime, op: Op): boolean {
  switch (op) {
    case Op.BuildDict:
      return true;
    case Op.StoreAttribute:
      return machine.dropsOwnerFirst;
    case Op.Compare:
    case Op.Is:
    case Op.Contains:
    case Op.StoreItem:
    case Op.DeleteItem:
      return machine.dropsOperandsBackwards;
    default:
      return false;
  }
}

/** Drops the operands of one of those instructions, and pushes its result, if it has one. */
export function finish(rt: Runtime, frame: Frame, op: Op, count: number, result?: PyObject): void {
  if (!dropsTopFirst(rt, op)) dropTop(rt, frame, count);
  else {
    frame.sp -= count;
    for (let index = frame.sp + count - 1; index >= frame.sp; index--)
      rt.counts.decref(frame.slots[index]!);
  }
  if (result !== undefined) frame.push(result);
}

/** The same for a slice, whose two bounds die together, as the slice object's would. */
export function finishSlice(rt: Runtime, frame: Frame, count: number, result?: PyObject): void {
  const base = frame.sp - count;
  dropTop(rt, frame, rt.profile.machine.dropsOperandsBackwards ? 2 : count);
  cutStack(rt, frame, base);
  if (result !== undefined) frame.push(result);
}
