import { Op } from '../compiler/bytecode';
import type { Code } from '../compiler/code';
import { fallsThrough, isJump, stackEffect } from '../compiler/stack-effect';
import type { Runtime } from '../core/runtime';
import type { PyObject } from '../core/types';
import type { Frame } from './frame';

// From 3.14, a local that is loaded and used up before the next jump is lent to the stack, not
// counted, and a call passes the loan on. No object dies sooner for it: only `sys.getrefcount` can
// tell. So the machine counts every reference, and this file works out which were loans.

/** A local's value on the stack, `depth` slots above or below where the stack stands at `pc`. */
interface Loan {
  readonly slot: number;
  depth: number;
}

/** How many of the references to an object CPython would not have counted. */
export function countLoans(rt: Runtime, object: PyObject): number {
  let loans = 0;
  let callee: Frame | null = null;
  for (let frame = rt.frame; frame !== null; callee = frame, frame = frame.back) {
    const { slots } = frame;
    const lent = loansAt(frame.code, frame.pc - 1).filter(({ slot }) => slots[slot] === object);
    // A call of a Python function has moved its operands off the stack, into the callee.
    const calledInline = callee !== null && callee.returnSp >= 0;
    const moved = calledInline ? operandsAt(frame.code, frame.pc - 1) : 0;
    for (const { depth } of lent)
      if (depth > moved && slots[frame.sp + moved - depth] === object) loans += 1;
    if (calledInline)
      loans += loansIn(callee!, object, lent.filter(({ depth }) => depth <= moved).length);
  }
  return loans;
}

/** A lent argument stays a loan in its parameter, and in any local that it is copied to. */
function loansIn({ code, slots }: Frame, object: PyObject, passed: number): number {
  const parameters = code.signature.positional + code.signature.keywordOnly;
  const holding = (start: number, end: number): number =>
    slots.slice(start, end).filter((value) => value === object).length;
  return passed === 0
    ? 0
    : Math.min(passed, holding(0, parameters)) + holding(parameters, code.localNames.length);
}

function operandsAt(code: Code, pc: number): number {
  return stackEffect(code.instructions[2 * pc], code.instructions[2 * pc + 1], code, false).pops;
}

/** The loans that are on the stack as the instruction at `pc` begins. Depth 1 is the top. */
function loansAt(code: Code, pc: number): Loan[] {
  const { instructions } = code;
  if (!isReachedWithoutError(code, pc)) return [];
  const [start, end] = straightRunAround(code, pc);
  const stack: (Loan | null)[] = [];
  const counted = new Set<Loan | null | undefined>();
  let loans: Loan[] = [];

  for (let at = start; at < end; at++) {
    const op: Op = instructions[2 * at];
    const arg = instructions[2 * at + 1];
    if (at === pc)
      loans = stack.flatMap((loan, index) =>
        loan ? [Object.assign(loan, { depth: stack.length - index })] : [],
      );
    if (op === Op.LoadLocal) stack.push({ slot: arg, depth: 0 });
    else if (op === Op.LoadMethod) stack.push(null, stack.pop() ?? null);
    else {
      if (op === Op.StoreLocal) counted.add(stack.at(-1));
      if (op === Op.StoreLocal || op === Op.DeleteLocal || op === Op.ClearLocal) {
        for (const loan of stack) if (loan?.slot === arg) counted.add(loan);
      }
      const { pops, pushes } = stackEffect(op, arg, code, false);
      stack.length = Math.max(0, stack.length - pops);
      for (let count = 0; count < pushes; count++) stack.push(null);
    }
  }
  return loans.filter((loan) => !counted.has(loan) && !stack.includes(loan));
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
