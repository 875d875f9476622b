// What a builtin can learn of the Python code that has called it.
import type { CellObject } from '../machine/bodies';
import type { Frame } from '../machine/frame';
import { unsupported } from './errors';
import type { Runtime } from './runtime';
import type { PyObject } from './types';

/** The value of the variable in a slot, borrowed, looking inside its cell if it has one. */
export function variableAt({ code, slots }: Frame, slot: number): PyObject | null {
  const inCell = code.cellSlots.includes(slot) || code.freeSlots.includes(slot);
  return inCell ? ((slots[slot] as CellObject | null)?.body.value ?? null) : slots[slot];
}

/** The frame that has called a builtin. A finalizer or an exit handler may be called by none. */
export function callingFrame(rt: Runtime): Frame {
  if (rt.frame === null)
    throw unsupported("a builtin that reads its caller's frame, with no caller");
  return rt.frame;
}
