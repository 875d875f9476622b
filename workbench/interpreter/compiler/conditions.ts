import type { ComparisonOperator, Expression, Expressions } from '../syntax/ast';
import { isTrue } from './arithmetic';
import { COMPARISONS, Op } from './bytecode';
import { pushIterated } from './displays';
import { newLabel, type Label, type Unit } from './unit';

/** Whether a test is always `truth`, in a version that then leaves out the code it rules out. */
export function isSettled(unit: Unit, test: Expression, truth: boolean): boolean {
  const { skipsDeadCode, folding } = unit.rules;
  // A peephole pass folds only what has been compiled already.
  const isKnown = skipsDeadCode && (folding !== 'peephole' || isPlain(test));
  const constant = isKnown ? unit.compilation.constants.of(test) : null;
  return constant !== null && isTrue(constant) === truth;
}

function isPlain(node: Expression): boolean {
  return node.type === 'literal' || (node.type === 'name' && node.name === '__debug__');
}

/** Jumps if the truth of `node` is `wanted`. No operand's truth is asked for twice. */
export function jumpIf(unit: Unit, node: Expression, wanted: boolean, target: Label): void {
  const constant = unit.compilation.constants.of(node);
  if (constant) {
    if (isTrue(constant) === wanted) unit.emit(Op.Jump, target);
  } else if (node.type === 'not') {
    jumpIf(unit, node.operand, !wanted, target);
  } else if (node.type === 'logical') {
    const decisive = node.operator === 'or';
    const next = newLabel();
    jumpIf(unit, node.left, decisive, decisive === wanted ? target : next);
    jumpIf(unit, node.right, wanted, target);
    unit.place(next);
  } else if (node.type === 'compare' && node.operators.length > 1 && unit.rules.branchesOnChains) {
    unit.locate(node.at, () => jumpOnChain(unit, node, wanted, target));
  } else {
    unit.expression(node);
    unit.locate(node.at, () => unit.emit(wanted ? Op.JumpIfTrue : Op.JumpIfFalse, target));
  }
}

export function compileLogical(unit: Unit, node: Expressions['logical']): void {
  const end = newLabel();
  keepIf(unit, node.left, node.operator === 'or', end);
  unit.expression(node.right);
  unit.place(end);
}

/** Jumps with the value of `node` on the stack if its truth is `wanted`, and drops it otherwise. */
function keepIf(unit: Unit, node: Expression, wanted: boolean, target: Label): void {
  if (node.type !== 'logical') {
    unit.expression(node);
    return unit.emit(wanted ? Op.JumpIfTrueOrPop : Op.JumpIfFalseOrPop, target);
  }
  const decisive = node.operator === 'or';
  const next = newLabel();
  if (decisive === wanted) keepIf(unit, node.left, wanted, target);
  else jumpIf(unit, node.left, decisive, next);
  keepIf(unit, node.right, wanted, target);
  unit.place(next);
}

export function compileConditional(unit: Unit, node: Expressions['conditional']): void {
  const [otherwise, end] = [newLabel(), newLabel()];
  jumpIf(unit, node.test, false, otherwise);
  unit.expression(node.then);
  unit.emit(Op.Jump, end);
  unit.place(otherwise);
  unit.expression(node.otherwise);
  unit.place(end);
}

function emitComparison(unit: Unit, operator: ComparisonOperator): void {
  if (operator === 'is' || operator === 'is not') unit.emit(Op.Is, Number(operator !== 'is'));
  else if (operator === 'in' || operator === 'not in')
    unit.emit(Op.Contains, Number(operator !== 'in'));
  else unit.emit(Op.Compare, COMPARISONS.indexOf(operator));
}

/** Pushes the last link's result. If an earlier link fails, jumps with its right operand left over. */
function compareLinks(unit: Unit, node: Expressions['compare'], jump: Op, failed: Label): void {
  const { operators, operands } = node;
  const last = operators.length - 1;
  unit.expression(operands[0]);
  for (let index = 0; index < last; index++) {
    unit.expression(operands[index + 1]);
    unit.emit(Op.Swap, 2);
    unit.emit(Op.Copy, 2);
    emitComparison(unit, operators[index]);
    unit.emit(jump, failed);
  }
  if (operators[last].endsWith('in')) pushIterated(unit, operands[last + 1], 'test');
  else unit.expression(operands[last + 1]);
  emitComparison(unit, operators[last]);
}

export function compileComparison(unit: Unit, node: Expressions['compare']): void {
  const [failed, end] = [newLabel(), newLabel()];
  compareLinks(unit, node, Op.JumpIfFalseOrPop, failed);
  if (node.operators.length === 1) return;
  unit.emit(Op.Jump, end);
  unit.place(failed);
  unit.emit(Op.Swap, 2);
  unit.emit(Op.Pop);
  unit.place(end);
}

function jumpOnChain(
  unit: Unit,
  node: Expressions['compare'],
  wanted: boolean,
  target: Label,
): void {
  const [failed, end] = [newLabel(), newLabel()];
  compareLinks(unit, node, Op.JumpIfFalse, failed);
  unit.emit(wanted ? Op.JumpIfTrue : Op.JumpIfFalse, target);
  unit.emit(Op.Jump, end);
  unit.place(failed);
  unit.emit(Op.Pop);
  if (!wanted) unit.emit(Op.Jump, target);
  unit.place(end);
}
