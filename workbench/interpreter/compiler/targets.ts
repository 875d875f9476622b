import type { Expression, Expressions, Statements } from '../syntax/ast';
import { syntaxError } from '../syntax/source';
import { BINARY_OPERATORS, Op } from './bytecode';
import type { Position } from './code';
import { accessName, type Access } from './names';
import type { Variable } from './scope';
import type { Unit } from './unit';

/** Something that can be loaded, stored and deleted. */
export type Place = Expressions['name' | 'attribute' | 'subscript'];

const PLACE_OPS = {
  attribute: { load: Op.LoadAttribute, store: Op.StoreAttribute, delete: Op.DeleteAttribute },
  item: { load: Op.LoadItem, store: Op.StoreItem, delete: Op.DeleteItem },
  slice: { load: Op.LoadSlice, store: Op.StoreSlice, delete: Op.DeleteSlice },
} as const;

/** In a chain of calls over several lines, some versions point at the attribute's own line. */
export function attributePosition(
  unit: Unit,
  node: Expressions['attribute'],
  at: Position,
): Position {
  const { endLine, endColumn } = node.at;
  if (unit.rules.lineNumbers !== 'attribute' || at.line === endLine) return at;
  return {
    ...at,
    line: endLine,
    column: Math.max(0, endColumn - node.name.length),
    unmarked: false,
  };
}

/** Pushes the operands that identify a place, and returns how many there are. */
function pushOperands(unit: Unit, node: Place, access: Access): number {
  if (node.type === 'name') return 0;
  unit.expression(node.owner);
  if (node.type === 'attribute') return 1;
  const { key } = node;
  const { bareSlices } = unit.rules;
  const bare = bareSlices === 'all' || (bareSlices === 'loads and stores' && access !== 'delete');
  if (bare && key.type === 'slice' && !key.step && !unit.compilation.constants.of(key)) {
    unit.expression(key.start);
    unit.expression(key.stop);
    return 3;
  }
  unit.expression(key);
  return 2;
}

function emitAccess(unit: Unit, node: Place, access: Access, operands: number): void {
  const at = node.type === 'attribute' ? attributePosition(unit, node, node.at) : node.at;
  unit.locate(at, () => {
    if (node.type === 'name') accessName(unit, access, node.name);
    else if (node.type === 'subscript')
      unit.emit(PLACE_OPS[operands === 3 ? 'slice' : 'item'][access]);
    else unit.emitNamed(PLACE_OPS.attribute[access], unit.scope.mangle(node.name));
  });
}

export function accessPlace(unit: Unit, node: Place, access: Access): void {
  emitAccess(unit, node, access, pushOperands(unit, node, access));
}

/** Pops the top of the stack into a target. `next` is the target that is stored straight after. */
export function store(unit: Unit, target: Expression, next?: Expression): void {
  if (next && isOverwritten(unit, target, next)) return unit.emit(Op.Pop);
  if (target.type === 'starred') {
    throw syntaxError('starred assignment target must be in a list or tuple', target.at);
  }
  if (target.type !== 'tuple' && target.type !== 'list') {
    return accessPlace(unit, target as Place, 'store');
  }
  const { items, at } = target;
  const star = items.findIndex(({ type }) => type === 'starred');
  if (star !== items.findLastIndex(({ type }) => type === 'starred')) {
    const amount = unit.compilation.source.word('two', 'multiple');
    throw syntaxError(`${amount} starred expressions in assignment`, at);
  }
  if (star > 255) throw syntaxError('too many expressions in star-unpacking assignment', at);
  unit.locate(at, () => {
    if (star < 0) unit.emit(Op.Unpack, items.length);
    else unit.emit(Op.UnpackStar, star + 256 * (items.length - star - 1));
  });
  const targets = items.map((item) => (item.type === 'starred' ? item.value : item));
  targets.forEach((item, index) => store(unit, item, targets[index + 1] ?? next));
}

function isOverwritten(unit: Unit, target: Expression, next: Expression): boolean {
  if (!unit.rules.skipsOverwrittenStores || target.at.line !== next.at.line) return false;
  const local = plainLocal(unit, target);
  return local !== null && local === plainLocal(unit, next);
}

export function remove(unit: Unit, target: Expression): void {
  if (target.type === 'starred') throw syntaxError("can't use starred expression here", target.at);
  if (target.type === 'tuple' || target.type === 'list') {
    for (const item of target.items) remove(unit, item);
  } else {
    accessPlace(unit, target as Place, 'delete');
  }
}

export function assign(unit: Unit, { targets, value }: Statements['assign']): void {
  if (targets.length === 1 && assignInParallel(unit, targets[0], value)) return;
  unit.expression(value);
  targets.forEach((target, index) => {
    if (index < targets.length - 1) unit.emit(Op.Copy, 1);
    store(unit, target);
  });
}

/** `a, b = b, a` builds no tuple, for up to three items. */
function assignInParallel(unit: Unit, target: Expression, value: Expression): boolean {
  const { folding, reordersLocalStores } = unit.rules;
  if (target.type !== 'tuple' && target.type !== 'list') return false;
  if (value.type !== 'tuple' && !(value.type === 'list' && folding === 'peephole')) return false;
  const count = value.items.length;
  if (count !== target.items.length || count < 1 || count > 3) return false;
  if ([...target.items, ...value.items].some(({ type }) => type === 'starred')) return false;
  if (folding !== 'flow graph' && unit.compilation.constants.of(value)) return false;

  for (const item of value.items) unit.expression(item);
  const locals = new Set(target.items.flatMap((item) => plainLocal(unit, item) ?? []));
  const oneLine = target.items.every(({ at }) => at.line === target.at.line);
  const reversed = reordersLocalStores && locals.size === count && oneLine;
  // The slots still follow the order of the source.
  if (reversed) for (const variable of locals) unit.slot(variable);
  if (!reversed && count > 1) unit.emit(Op.Swap, count);
  const targets = reversed ? target.items.toReversed() : target.items;
  // Where a name's store is skipped, the swap is spared too, which restores the order of drops.
  targets.forEach((item, index) =>
    store(unit, item, item.type === 'name' ? undefined : targets[index + 1]),
  );
  return true;
}

/** The variable that `target` names, if it is a local that needs no cell. */
export function plainLocal(unit: Unit, target: Expression): Variable | null {
  if (target.type !== 'name') return null;
  const binding = unit.scope.resolve(unit.scope.mangle(target.name));
  return typeof binding === 'string' || binding.captured ? null : binding;
}

export function assignAugmented(unit: Unit, node: Statements['augmented']): void {
  const place = node.target as Place;
  const operands = pushOperands(unit, place, 'store');
  for (let copied = 0; copied < operands; copied++) unit.emit(Op.Copy, operands);
  emitAccess(unit, place, 'load', operands);
  unit.expression(node.value);
  unit.emit(Op.InPlace, BINARY_OPERATORS.indexOf(node.operator));
  // Sinks the result below the operands.
  for (let depth = operands + 1; depth > 1; depth--) unit.emit(Op.Swap, depth);
  emitAccess(unit, place, 'store', operands);
}
