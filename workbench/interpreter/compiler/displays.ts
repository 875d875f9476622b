import type { Entry, Expression, Expressions } from '../syntax/ast';
import { Op } from './bytecode';
import type { Constant } from './code';
import type { Unit } from './unit';

const LIST_OPS = { build: Op.BuildList, add: Op.ListAppend, extend: Op.ListExtend } as const;
const SET_OPS = { build: Op.BuildSet, add: Op.SetAdd, extend: Op.SetUpdate } as const;
const MIN_EXTENDED_ITEMS = 3;

export function isStarred({ type }: Expression): boolean {
  return type === 'starred';
}

/** Splits items into runs of at most `limit`, with each unpacked item in a run of its own. */
function runsOf<Item>(
  items: readonly Item[],
  unpacks: (item: Item) => boolean,
  limit: number,
): Item[][] {
  const runs: Item[][] = [];
  for (const item of items) {
    const last = runs.at(-1);
    if (last && last.length < limit && !unpacks(last[0]) && !unpacks(item)) last.push(item);
    else runs.push([item]);
  }
  return runs;
}

/** Builds a tuple, list or set. `pushed` of its items are on the stack already. */
export function buildSequence(
  unit: Unit,
  kind: 'tuple' | 'list' | 'set',
  items: readonly Expression[],
  pushed = 0,
): void {
  const { rules, compilation } = unit;
  const ops = kind === 'set' ? SET_OPS : LIST_OPS;
  const long = items.length + pushed > rules.maxDisplayItems;
  const constants = pushed === 0 ? compilation.constants.ofAll(items) : null;
  if (constants && kind === 'tuple') {
    // This tuple is not in the source, so only a peephole pass can fold it, which keeps the items.
    const kept =
      rules.folding === 'syntax tree' ? constants.map((item) => unit.keep(item)) : constants;
    return unit.loadFolded({ kind, items: kept }, items);
  }
  if (constants && rules.extendsByConstant && items.length >= MIN_EXTENDED_ITEMS && !long) {
    unit.emit(ops.build, 0);
    unit.loadFolded({ kind: kind === 'set' ? 'frozenset' : 'tuple', items: constants }, items);
    return unit.emit(ops.extend, 1);
  }
  const star = items.findIndex(isStarred);
  if (star < 0 && !long) {
    for (const item of items) unit.expression(item);
    return unit.emit(kind === 'tuple' ? Op.BuildTuple : ops.build, items.length + pushed);
  }
  if (rules.unpacksInGroups && pushed === 0) return joinGroups(unit, kind, items);
  const leading = long ? 0 : star;
  for (const item of items.slice(0, leading)) unit.expression(item);
  unit.emit(ops.build, leading + pushed);
  for (const item of items.slice(leading)) {
    unit.expression(item.type === 'starred' ? item.value : item);
    unit.emit(item.type === 'starred' ? ops.extend : ops.add, 1);
  }
  if (kind === 'tuple') unit.emit(Op.ListToTuple);
}

/** Evaluates the starred items, and a tuple for each run between them, before it joins any. */
function joinGroups(
  unit: Unit,
  kind: 'tuple' | 'list' | 'set',
  items: readonly Expression[],
): void {
  const ops = kind === 'set' ? SET_OPS : LIST_OPS;
  const runs = runsOf(items, isStarred, Infinity);
  for (const run of runs) {
    if (run[0].type === 'starred') unit.expression(run[0].value);
    else buildSequence(unit, 'tuple', run);
  }
  gather(unit, runs.length, ops.build, ops.extend);
  if (kind === 'tuple') unit.emit(Op.ListToTuple);
  dropGroups(unit, runs.length);
}

/** Pushes a new container, filled from the `count` groups on top of the stack. */
function gather(unit: Unit, count: number, build: Op, extend: Op): void {
  unit.emit(build, 0);
  for (let depth = count + 1; depth > 1; depth--) {
    unit.emit(Op.Copy, depth);
    unit.emit(extend, 1);
  }
}

/** Drops the `count` groups under the top of the stack. */
function dropGroups(unit: Unit, count: number): void {
  for (let left = count; left > 0; left--) {
    unit.emit(Op.Swap, 2);
    unit.emit(Op.Pop);
  }
}

/** Pushes a value that is only looped over or searched, so that a display need not be mutable. */
export function pushIterated(unit: Unit, node: Expression, use: 'loop' | 'test'): void {
  const { constants } = unit.compilation;
  const { iteratedDisplays, maxDisplayItems } = unit.rules;
  if ((node.type !== 'list' && node.type !== 'set') || node.items.length > maxDisplayItems) {
    return unit.expression(node);
  }
  const items = constants.ofAll(node.items);
  const isList = node.type === 'list';
  if (items && (iteratedDisplays !== 'constant lists in tests' || (isList && use === 'test'))) {
    const frozen: Constant = constants.result({ kind: isList ? 'tuple' : 'frozenset', items });
    unit.loadFolded(frozen, node.items);
  } else if (isList && iteratedDisplays === 'all' && !node.items.some(isStarred)) {
    unit.expression({ ...node, type: 'tuple' });
  } else {
    unit.expression(node);
  }
}

export function buildDict(unit: Unit, { entries }: Expressions['dict']): void {
  if (!unit.rules.fillsDictDisplays) {
    // A run ends one pair after the one that takes it over the limit.
    return buildMapping(unit, entries, Op.DictUpdate, unit.rules.maxDisplayItems / 2 + 2);
  }
  unit.emit(Op.NewDict, Math.min(entries.length, 0xffff));
  for (const { key, value } of entries) {
    unit.expression(value);
    unit.expression(key);
    unit.emit(Op.Swap, 2);
    unit.emit(Op.DictSet, 1);
  }
}

/** Builds a dict from runs of pairs and from `**mappings`, joining them with `merge`. */
export function buildMapping(
  unit: Unit,
  entries: readonly Entry[],
  merge: Op,
  runLimit = Infinity,
): void {
  const runs = runsOf(entries, ({ key }) => !key, runLimit);
  const push = (run: Entry[]): void =>
    run[0].key ? buildPairs(unit, run) : unit.expression(run[0].value);
  const startsEmpty = !entries[0]?.key || (unit.rules.unpacksInGroups && runs.length > 1);
  if (startsEmpty && unit.rules.unpacksInGroups && merge === Op.DictUpdate) {
    runs.forEach(push);
    gather(unit, runs.length, Op.BuildDict, merge);
    return dropGroups(unit, runs.length);
  }
  if (startsEmpty) unit.emit(Op.BuildDict, 0);
  runs.forEach((run, index) => {
    push(run);
    if (startsEmpty || index > 0) unit.emit(merge, 1);
  });
}

export function buildPairs(unit: Unit, entries: readonly Entry[]): void {
  const long = 2 * entries.length > unit.rules.maxDisplayItems;
  if (long) unit.emit(Op.BuildDict, 0);
  for (const { key, value } of entries) {
    unit.expression(key);
    unit.expression(value);
    if (long) unit.emit(Op.DictSet, 1);
  }
  if (!long) unit.emit(Op.BuildDict, entries.length);
}
