// Which instructions to translate together, and where control can arrive among them.
import { Op } from '../compiler/bytecode';
import type { Code } from '../compiler/code';
import { isJump } from '../compiler/stack-effect';

/** V8 takes too long to optimise more, and then gives up. */
const MOST_INSTRUCTIONS = 400;

/** The instructions from `start` up to `end`. */
export interface Stretch {
  readonly start: number;
  readonly end: number;
}

/** The widest loop around an instruction or, if it is in none, all of the code. Null if too long. */
export function stretchAround({ instructions }: Code, pc: number): Stretch | null {
  const length = instructions.length / 2;
  // Each `continue` is one more way back to a loop's start, so the last of them is its end.
  let widest: Stretch | null = null;
  for (let end = pc + 1; end <= Math.min(length, pc + MOST_INSTRUCTIONS); end++) {
    const start = instructions[2 * end - 1];
    const isLoop = instructions[2 * end - 2] === Op.Loop && start <= (widest?.start ?? pc);
    if (isLoop && end - start <= MOST_INSTRUCTIONS) widest = { start, end };
  }
  return widest ?? (length <= MOST_INSTRUCTIONS ? { start: 0, end: length } : null);
}

/** How control arrives at an instruction, other than from the one before. */
export type Arrival =
  /** With all of the stack in its slots. */
  | 'jump'
  /** From another frame, which has pushed a result. */
  | 'resumption';

const LEAVES_FRAME = [Op.Call, Op.CallMethod, Op.CallSpread, Op.ForNext, Op.Yield];

/** The arrivals in a stretch, in order, by the number of the instruction. */
export function arrivalsIn(
  { instructions, depths }: Code,
  { start, end }: Stretch,
): Map<number, Arrival> {
  const arrivals = new Map<number, Arrival>();
  const opAt = (pc: number): Op => instructions[2 * pc];
  for (let pc = start; pc < end; pc++)
    if (LEAVES_FRAME.includes(opAt(pc))) arrivals.set(pc + 1, 'resumption');
  for (let pc = start; pc < end; pc++) {
    if (isJump(opAt(pc))) arrivals.set(instructions[2 * pc + 1], 'jump');
    // The machine hands over at a loop's end, and once it has made a new frame's cells.
    if (opAt(pc) === Op.Loop) arrivals.set(pc, 'jump');
    if (opAt(pc) === Op.MakeCell) arrivals.set(pc + 1, 'jump');
  }
  arrivals.set(start, 'jump');
  const isInside = ([pc]: [number, Arrival]): boolean => pc >= start && pc < end && depths[pc] >= 0;
  return new Map([...arrivals].filter(isInside).sort(([a], [b]) => a - b));
}
