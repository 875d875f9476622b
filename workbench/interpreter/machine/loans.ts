import { Op } from '../compiler/bytecode';
import type { Code } from '../compiler/code';
import { fallsThrough, isJump, stackEffect } from '../compiler/stack-effect';
import type { Runtime } from '../core/runtime';
import type { PyObject } from '../core/types';
import type { Frame } from './frame';

// From 3.14, a local that is loaded and used up before the next jump is lent to the stack, not
// counted, and a call passes the loan on. No object dies sooner for it: only `sys.getrefcount` can
// tell. So the machine counts every reference, and this file works out which were loans.

/** A local's value on the stack, `depth` from the top. */
interface Load {
  readonly slot: number;
  depth: number;
  /** Whether the compiler lends it. If not, it is a loan only when the local itself holds one. */
  isLent: boolean;
}

/** How many of the references to an object CPython would not have counted. */
export function countLoans(rt: Runtime, object: PyObject): number {
  const frames: Frame[] = [];
  for (let frame = rt.frame; frame !== null; frame = frame.back) frames.push(frame);

  let loans = 0;
  let passed = 0;
  for (let frame = frames.pop(); frame !== undefined; frame = frames.pop()) {
    const { code, slots, sp, pc } = frame;
    const borrowers = borrowersIn(frame, object, passed);
    const lent = (slots.includes(object) ? loadsAt(code, pc - 1) : []).filter(
      ({ slot, isLent }) => slots[slot] === object && (isLent || borrowers.includes(slot)),
    );
    // A call of a Python function has moved its operands off the stack, into the callee.
    const moved = (frames.at(-1)?.returnSp ?? -1) >= 0 ? operandsAt(code, pc - 1) : 0;
    const waiting = lent.filter(
      ({ depth }) => depth > moved && slots[sp + moved - depth] === object,
    );
    loans += borrowers.length + waiting.length;
    passed = lent.filter(({ depth }) => depth <= moved).length;
  }
  return loans;
}

/** The slots that hold lent arguments: their parameters, and any local that they are copied to. */
function borrowersIn({ code, slots, pc }: Frame, object: PyObject, passed: number): number[] {
  if (passed === 0) return [];
  const parameters = code.signature.positional + code.signature.keywordOnly;
  const assigned = new Set<number>();
  for (let at = 0; at < pc; at++) {
    if (code.instructions[2 * at] === Op.StoreLocal) assigned.add(code.instructions[2 * at + 1]);
  }
  const isCopy = (slot: number): boolean => slot >= parameters || assigned.has(slot);
  const holders = [...code.localNames.keys()].filter((slot) => slots[slot] === object);
  return [...holders.filter((slot) => !isCopy(slot)).slice(0, passed), ...holders.filter(isCopy)];
}

function operandsAt(code: Code, pc: number): number {
  return stackEffect(code.instructions[2 * pc], code.instructions[2 * pc + 1], code, false).pops;
}

/** The locals that are on the stack as the instruction at `pc` begins. Depth 1 is the top. */
function loadsAt(code: Code, pc: number): Load[] {
  const { instructions } = code;
  const isLent = isReachedWithoutError(code, pc);
  const [start, end] = straightRunAround(code, pc);
  const stack: (Load | null)[] = [];
  const counted = new Set<Load | null | undefined>();
  let loads: Load[] = [];

  for (let at = start; at < end; at++) {
    const op: Op = instructions[2 * at];
    const arg = instructions[2 * at + 1];
    if (at === pc)
      loads = stack.flatMap((load, index) =>
        load ? [Object.assign(load, { depth: stack.length - index })] : [],
      );
    if (op === Op.LoadLocal) stack.push({ slot: arg, depth: 0, isLent });
    else if (op === Op.LoadMethod) stack.push(null, stack.pop() ?? null);
    else {
      if (op === Op.StoreLocal) counted.add(stack.at(-1));
      if (op === Op.StoreLocal || op === Op.DeleteLocal || op === Op.ClearLocal) {
        for (const load of stack) if (load?.slot === arg) counted.add(load);
      }
      const { pops, pushes } = stackEffect(op, arg, code, false);
      stack.length = Math.max(0, stack.length - pops);
      for (let count = 0; count < pushes; count++) stack.push(null);
    }
  }
  for (const load of loads) if (counted.has(load) || stack.includes(load)) load.isLent = false;
  return loads;
}

/** The longest run of instructions around `pc` that is only entered at its start and left at its end. */
function straightRunAround({ instructions }: Code, pc: number): [number, number] {
  let start = 0;
  let end = instructions.length / 2;
  for (let at = 0; at < instructions.length / 2; at++) {
    if (!isJump(instructions[2 * at])) continue;
    for (const border of [at + 1, instructions[2 * at + 1]]) {
      if (border <= pc) start = Math.max(start, border);
      else end = Math.min(end, border);
    }
  }
  return [start, end];
}

/** The compiler looks for loans only in code that can run with no exception having been raised. */
function isReachedWithoutError({ instructions }: Code, pc: number): boolean {
  const reached = new Set([0]);
  for (const at of reached) {
    const op: Op = instructions[2 * at];
    if (fallsThrough(op) && op !== Op.Gap) reached.add(at + 1);
    if (isJump(op) && op !== Op.PushHandler && op !== Op.EnterWith)
      reached.add(instructions[2 * at + 1]);
  }
  return reached.has(pc);
}
