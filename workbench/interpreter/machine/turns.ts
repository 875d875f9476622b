import { Op } from '../compiler/bytecode';
import { Raised } from '../core/errors';
import type { Runtime } from '../core/runtime';
import type { PyObject } from '../core/types';
import type { Frame } from './frame';
import { cutStack, exitFrame } from './frame-lifetime';
import { runRareInstruction } from './rare-instructions';

// A frame runs in turns, each of which ends at a call, a return, a yield or an exception.

/** The start of a function, the end of a call and the end of a loop's body are the safe points. */
export function beginFrame(rt: Runtime, frame: Frame): void {
  if (frame.hasBegun) return;
  frame.hasBegun = true;
  const { instructions } = frame.code;
  for (; instructions[2 * frame.pc] === Op.MakeCell; frame.pc++)
    runRareInstruction(rt, frame, Op.MakeCell, instructions[2 * frame.pc + 1]);
  if (rt.heap.thresholds.due) rt.heap.thresholds.collectIfDue();
}

/**
 * Ends a frame's turn, and gives what it ended with to the frame that entered it. Returns the
 * exception that the caller must now deal with, if any.
 */
export function returnToCaller(
  rt: Runtime,
  frame: Frame,
  result: PyObject | Raised,
): Raised | null {
  const { returnSp, handBack } = frame;
  endTurn(rt, frame);
  if (handBack !== null) return handBack(rt, result);
  const caller = rt.frame!;
  cutStack(rt, caller, returnSp);
  if (result instanceof Raised) return result;
  caller.push(result);
  return null;
}

export function endTurn(rt: Runtime, frame: Frame): void {
  frame.handBack = null;
  if (frame.state !== 'suspended') exitFrame(rt, frame);
}
