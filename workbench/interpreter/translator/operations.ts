// The shapes that most instructions have.
import { dropsTopFirst } from '../machine/operand-order';
import { dropping, type Operand, storing, variableFor } from './operands';
import type { Script } from './script';

/** Writes an expression, given one for each operand. */
type Expression = (...operands: string[]) => string;

/** Moves `pc` on, as the machine does before anything that could fail or run Python code. */
export function start(script: Script): void {
  script.write(`frame.pc = ${script.pc + 1};`);
}

/** Runs a statement that finds its operands on the frame's stack, and leaves its results there. */
export function runStored(script: Script, statement: string): void {
  script.stack.storeAll();
  start(script);
  script.write(`${statement};`);
  script.stack.reset(script.spAt(script.pc + 1));
}

/**
 * Sets `result` from the top `count` items, and then drops them. `quick` is tried first. It must run no
 * Python code, as its operands are neither stored nor counted, and it gives null if it does not apply.
 */
export function perform(
  script: Script,
  count: number,
  general: Expression,
  quick?: Expression,
): void {
  const operands = script.stack.take(count);
  const texts = operands.map(({ text }) => text);
  const { sp } = script.stack;
  const op = script.code.instructions[2 * script.pc];
  const dying = dropsTopFirst(script.rt, op) ? operands.toReversed() : operands;
  start(script);
  if (quick)
    script.write(`if ((result = ${quick(...texts)}) !== null) { ${dropping(dying)} } else`);
  script.write(`{ ${storing(operands)} frame.sp = ${sp + count};`);
  script.write(`result = ${general(...texts)};`);
  script.write(`frame.sp = ${sp}; ${dropping(dying.map(asStored))} }`);
}

/** The same, and it pushes the result. */
export function operate(
  script: Script,
  count: number,
  general: Expression,
  quick?: Expression,
): void {
  perform(script, count, general, quick);
  script.write(`${variableFor(script.stack.sp)} = result;`);
  script.stack.push('owned');
}

function asStored(operand: Operand): Operand {
  return { ...operand, place: 'stored' };
}
