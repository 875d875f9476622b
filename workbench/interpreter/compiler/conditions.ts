import type { ComparisonOperator, Expression, Expressions } from '../syntax/ast';
import { isTrue } from './arithmetic';
import { COMPARISONS, Op } from './bytecode';
import { pushIterated } from './displays';
import { newLabel, type Label, type Unit } from './unit';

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

export function compileComparison(
  unit: Unit,
  { operators, operands }: Expressions['compare'],
): void {
  const [failed, end] = [newLabel(), newLabel()];
  const last = operators.length - 1;
  unit.expression(operands[0]);
  for (let index = 0; index < last; index++) {
    unit.expression(operands[index + 1]);
    unit.emit(Op.Swap, 2);
    unit.emit(Op.Copy, 2);
    emitComparison(unit, operators[index]);
    unit.emit(Op.JumpIfFalseOrPop, failed);
  }
  if (operators[last].endsWith('in')) pushIterated(unit, operands[last + 1], 'test');
  else unit.expression(operands[last + 1]);
  emitComparison(unit, operators[last]);
  if (last === 0) return;
  unit.emit(Op.Jump, end);
  unit.place(failed);
  unit.emit(Op.Swap, 2);
  unit.emit(Op.Pop);
  unit.place(end);
}
