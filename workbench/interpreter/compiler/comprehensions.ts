import type { Expression, Expressions } from '../syntax/ast';
import { Op } from './bytecode';
import { innerUnit, makeFunction, ONE_PARAMETER } from './closures';
import { jumpIf } from './conditions';
import { isStarred, pushIterated } from './displays';
import { accessName } from './names';
import type { Scope } from './scope';
import { store } from './targets';
import { newLabel, type Unit } from './unit';

type Comprehension = Expressions['comprehension'];

const BUILD = { list: Op.BuildList, set: Op.BuildSet, dict: Op.BuildDict } as const;
const ADD = { list: Op.ListAppend, set: Op.SetAdd, dict: Op.DictSet } as const;

export function compileComprehension(unit: Unit, node: Comprehension): void {
  const scope = unit.compilation.scopes.get(node);
  if (!scope) {
    startResult(unit, node);
    pushIterator(unit, node, 0);
    compileLoops(unit, node, 0, 1);
  } else if (scope.frame === scope) {
    compileAsFunction(unit, node, scope);
  } else {
    compileInline(unit, node, scope);
  }
}

/**
 * Emits `node`, and then `consume`, which pops the value or stores it in a local. After an inlined
 * comprehension, that comes before its variables are cleared.
 */
export function evaluateInto(unit: Unit, node: Expression, consume: () => void): void {
  const scope = unit.compilation.scopes.get(node);
  const inlined = node.type === 'comprehension' && scope && scope.frame !== scope;
  if (inlined && unit.rules.reordersLocalStores && node.at.line === unit.at.line) {
    return unit.locate(node.at, () => compileInline(unit, node, scope, consume));
  }
  unit.expression(node);
  consume();
}

function startResult(unit: Unit, { makes }: Comprehension): void {
  if (makes !== 'generator') unit.emit(BUILD[makes], 0);
}

function pushIterator(unit: Unit, node: Comprehension, clause: number): void {
  const { iterable } = node.clauses[clause];
  pushIterated(unit, iterable, 'loop');
  unit.locate(iterable.at, () => unit.emit(Op.GetIterator));
}

/** The outermost iterator is made at once and passed in, so the function does not capture it. */
function compileAsFunction(unit: Unit, node: Comprehension, scope: Scope): void {
  const isGenerator = node.makes === 'generator';
  const inner = innerUnit(unit, scope, isGenerator ? '<genexpr>' : `<${node.makes}comp>`, node.at);
  startResult(inner, node);
  accessName(inner, 'load', '.0');
  compileLoops(inner, node, 0, 1);
  if (isGenerator) inner.expression(null);
  inner.emit(Op.Return);
  makeFunction(unit, inner, ONE_PARAMETER);
  pushIterator(unit, node, 0);
  unit.emitCall(Op.Call, 1);
}

/** The variables get hidden slots in the surrounding frame, which are emptied however it ends. */
function compileInline(unit: Unit, node: Comprehension, scope: Scope, consume?: () => void): void {
  const outer = unit.scope;
  const [failed, end] = [newLabel(), newLabel()];
  const variables = [...scope.bound.values()];
  const clear = (order = variables.toReversed()): void => {
    for (const variable of order) unit.emit(Op.ClearLocal, unit.slot(variable));
  };
  pushIterator(unit, node, 0);
  for (const variable of variables) {
    // CPython borrows the slot of the local with the same name, which fixes that slot's place.
    const namesake = unit.frame.hasNamespace ? undefined : unit.frame.bound.get(variable.name);
    if (namesake) unit.slot(namesake);
    const slot = unit.slot(variable);
    if (variable.captured) unit.emit(Op.MakeCell, slot);
  }
  startResult(unit, node);
  unit.emit(Op.Swap, 2);
  unit.emit(Op.PushHandler, failed);
  unit.scope = scope;
  compileLoops(unit, node, 0, 1);
  unit.scope = outer;
  unit.emit(Op.PopHandler);
  consume?.();
  // The consumer has changed places with the first variable to be cleared.
  clear(consume && [...variables.slice(0, -1).reverse(), ...variables.slice(-1)]);
  unit.emit(Op.Jump, end);

  unit.place(failed);
  for (let dropped = 0; dropped < 2; dropped++) {
    unit.emit(Op.Swap, 2);
    unit.emit(Op.Pop);
  }
  clear();
  unit.emit(Op.Reraise);
  unit.place(end);
}

/** Runs the loops from `clause` inwards. `depth` iterators, its own on top, lie on the result. */
function compileLoops(unit: Unit, node: Comprehension, clause: number, depth: number): void {
  const [start, end] = [newLabel(), newLabel()];
  unit.place(start);
  unit.locate(node.clauses[clause].iterable.at, () => unit.emit(Op.ForNext, end));
  compileRound(unit, node, clause, depth);
  unit.emit(Op.Loop, start);
  unit.place(end);
}

/** Takes one item of a clause from the stack, and does the rest of the comprehension with it. */
function compileRound(unit: Unit, node: Comprehension, clause: number, depth: number): void {
  const { target, conditions } = node.clauses[clause];
  const inner = node.clauses.at(clause + 1)?.iterable;
  const skip = newLabel();
  store(unit, target);
  for (const condition of conditions) jumpIf(unit, condition, false, skip);
  const items = inner?.type === 'list' || inner?.type === 'tuple' ? inner.items : [];
  if (unit.rules.assignsSingleIterables && items.length === 1 && !isStarred(items[0])) {
    unit.expression(items[0]);
    compileRound(unit, node, clause + 1, depth);
  } else if (inner) {
    pushIterator(unit, node, clause + 1);
    compileLoops(unit, node, clause + 1, depth + 1);
  } else {
    compileElement(unit, node, depth);
  }
  unit.place(skip);
}

function compileElement(unit: Unit, { makes, key, value }: Comprehension, depth: number): void {
  const valueFirst = unit.rules.comprehensionValueFirst;
  if (key && !valueFirst) unit.expression(key);
  unit.expression(value);
  if (key && valueFirst) {
    unit.expression(key);
    unit.emit(Op.Swap, 2);
  }
  const at = key
    ? { ...value.at, line: key.at.line, column: key.at.column, anchor: undefined }
    : value.at;
  unit.locate(at, () => {
    if (makes !== 'generator') return unit.emit(ADD[makes], depth + 1);
    unit.emit(Op.Yield);
    unit.emit(Op.Pop);
  });
}
