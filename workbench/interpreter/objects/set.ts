import type { BinaryOperator, Comparison } from '../compiler/bytecode';
import { filled } from '../core/allocation';
import { containerType, type Members, type TypeSpec } from '../core/define';
import { error } from '../core/errors';
import { withItems } from '../core/iteration';
import type { VariadicMethod } from '../core/natives';
import { repr, showOnce } from '../core/protocols';
import type { Runtime } from '../core/runtime';
import { NativeSignature, refuseKeywords } from '../core/signature';
import { type Arguments, type PyObject, type Result, typeOf } from '../core/types';
import type { Hash } from '../numeric/hash';
import { normalize } from '../numeric/integer';
import { containerFreeList } from './free-lists';
import { newSetIterator } from './set-iterator';
import * as sets from './set-operations';
import type { SetObject } from './set-operations';
import type { SetTable } from './set-table';

const SIZE = 200;
const SET = new NativeSignature('set(iterable?)');
const FROZENSET = new NativeSignature('frozenset(iterable?)');

export const setType = containerType<SetTable>((rt) => ({
  ...commonSpec(rt, 'set'),
  hash: null,
  construct: (type) => sets.newSet(rt, type),
  initialize(self, args, keywords): void {
    const iterable = SET.bind(rt, args, keywords).at(0);
    if (!self.body.isPristine) sets.setClear(rt, self);
    if (iterable !== undefined) sets.setUpdate(rt, self, iterable);
  },
  inPlace(self, other, operator): PyObject | undefined {
    if (!sets.isAnySet(other)) return undefined;
    if (operator === '|') sets.setUpdate(rt, self, other);
    else if (operator === '&') sets.adoptTable(rt, self, sets.intersection(rt, self, other));
    else if (operator === '-') sets.differenceUpdate(rt, self, other);
    else if (operator === '^') sets.symmetricDifferenceUpdate(rt, self, other);
    else return undefined;
    return rt.own(self);
  },
  members(): Members<SetObject> {
    const [reading, changing] = [readingMembers(rt), changingMembers(rt)];
    return {
      methods: { ...reading.methods, ...changing.methods },
      variadic: { ...reading.variadic, ...changing.variadic },
    };
  },
}));

export const frozensetType = containerType<SetTable>((rt) => ({
  ...commonSpec(rt, 'frozenset'),
  hash: ({ body }) => (body.hash ??= hashMembers(rt, body)),
  construct(type, args, keywords): PyObject {
    const isExact = type === rt.types.frozenset;
    const iterable = FROZENSET.bind(rt, args, keywords).at(0);
    if (isExact && iterable?.type === type) return rt.own(iterable);
    if (isExact && rt.profile.library.sets.sharesEmptyFrozenset) {
      const made = iterable && sets.setFrom(rt, type, iterable);
      if (made !== undefined && made.body.used > 0) return made;
      rt.drop(made);
      return rt.own(rt.once(emptyFrozenset));
    }
    return iterable === undefined ? sets.newSet(rt, type) : sets.setFrom(rt, type, iterable);
  },
  members: () => readingMembers(rt),
}));

function emptyFrozenset(rt: Runtime): SetObject {
  return sets.newSet(rt, rt.types.frozenset);
}

/** Sets and frozensets share one free list, where there is one. */
function setFreeList(rt: Runtime): TypeSpec<SetTable>['freeList'] {
  const { freeListLimit } = rt.profile.library.sets;
  if (freeListLimit === 0) return undefined;
  return containerFreeList(rt, freeListLimit, SIZE, { lasting: true });
}

function commonSpec(rt: Runtime, name: string): TypeSpec<SetTable, SetObject> {
  return {
    name,
    size: SIZE,
    subclassable: true,
    weakReferenceable: true,
    freeList: rt.once(setFreeList),
    dealloc: (self) => sets.setClear(rt, self),
    clear: (self) => sets.setClear(rt, self),
    traverse: ({ body }, visit) => body.forEach((member) => visit(member)),
    sizeOf: (self) => self.size - typeOf(self).headerSize + self.body.extraBytes,
    repr: (self) => showOnce(rt, self, `${typeOf(self).name}(...)`, () => show(rt, self)),
    length: ({ body }) => body.used,
    contains: (self, key) => withHashable(rt, key, (member, hash) => self.body.has(member, hash)),
    iterate: (self) => newSetIterator(rt, self),
    compare: (self, other, operator) =>
      sets.isAnySet(other) ? compareSets(self, other, operator) : undefined,
    binary(self, other, operator, reflected): PyObject | undefined {
      if (!sets.isAnySet(other)) return undefined;
      return reflected ? combine(rt, other, self, operator) : combine(rt, self, other, operator);
    },
  };
}

function readingMembers(rt: Runtime): Members<SetObject> {
  const asSet = (other: PyObject): SetObject =>
    sets.isAnySet(other) ? rt.own(other) : sets.setFrom(rt, rt.types.set, other);
  return {
    methods: {
      'copy()': (self) => (self.type === rt.types.frozenset ? rt.own(self) : sets.copy(rt, self)),
      'isdisjoint(other)': (self, other) => sets.isDisjoint(rt, self, other),
      'issubset(other)': (self, other) =>
        rt.consume(
          rt.profile.library.sets.stopsOnceAllAreFound && !sets.isAnySet(other)
            ? sets.intersection(rt, self, other)
            : asSet(other),
          (it) => sets.isSubset(self, it),
        ),
      'issuperset(other)': (self, other) =>
        rt.consume(asSet(other), (it) => sets.isSubset(it, self)),
      'symmetric_difference(other)': (self, other) => sets.symmetricDifference(rt, self, other),
    },
    variadic: {
      union: byPosition(rt, 'union', (self, others) => sets.union(rt, self, others)),
      intersection: byPosition(rt, 'intersection', (self, others) =>
        intersectAll(rt, self, others),
      ),
      difference: byPosition(rt, 'difference', (self, [first, ...rest]) =>
        first === undefined
          ? sets.copy(rt, self)
          : filled(rt, sets.difference(rt, self, first), (result) =>
              rest.forEach((other) => sets.differenceUpdate(rt, result, other)),
            ),
      ),
    },
  };
}

function changingMembers(rt: Runtime): Members<SetObject> {
  const discard = (self: SetObject, key: PyObject): boolean =>
    withHashable(rt, key, (member, hash) => sets.setDiscard(rt, self, member, hash));
  return {
    methods: {
      'add(item)': (self, item) => sets.setAdd(rt, self, item),
      'clear()': (self) => sets.setClear(rt, self),
      'discard(item)': (self, item) => void discard(self, item),
      'remove(item)'(self, item): void {
        if (!discard(self, item)) throw error(rt, 'KeyError', item);
      },
      'pop()'({ body }): PyObject {
        if (body.used === 0) throw error(rt, 'KeyError', 'pop from an empty set');
        return body.pop();
      },
      'symmetric_difference_update(other)': (self, other) =>
        sets.symmetricDifferenceUpdate(rt, self, other),
    },
    variadic: {
      update: byPosition(rt, 'update', (self, others) =>
        others.forEach((other) => sets.setUpdate(rt, self, other)),
      ),
      intersection_update: byPosition(rt, 'intersection_update', (self, others) =>
        sets.adoptTable(rt, self, intersectAll(rt, self, others)),
      ),
      difference_update: byPosition(rt, 'difference_update', (self, others) =>
        others.forEach((other) => sets.differenceUpdate(rt, self, other)),
      ),
    },
  };
}

function byPosition(
  rt: Runtime,
  name: string,
  run: (self: SetObject, others: Arguments) => Result,
): VariadicMethod<SetObject> {
  return (self, args, keywords) => {
    refuseKeywords(rt, name, keywords);
    return run(self, args);
  };
}

function intersectAll(rt: Runtime, set: SetObject, others: Arguments): SetObject {
  if (others.length === 0) return sets.copy(rt, set);
  return others.reduce<SetObject>(
    (soFar, other) => rt.consume(soFar, () => sets.intersection(rt, soFar, other)),
    rt.own(set),
  );
}

/** A set may be looked up, though it cannot be hashed: a frozenset stands in for it. */
function withHashable(
  rt: Runtime,
  key: PyObject,
  use: (member: PyObject, hash: Hash) => boolean,
): boolean {
  if (!sets.isAnySet(key) || typeOf(key).hash !== null) return use(key, sets.memberHash(rt, key));
  return rt.consume(sets.setFrom(rt, rt.types.frozenset, key), (it) => withHashable(rt, it, use));
}

function combine(
  rt: Runtime,
  left: SetObject,
  right: SetObject,
  operator: BinaryOperator,
): PyObject | undefined {
  if (operator === '|') return sets.union(rt, left, [right]);
  if (operator === '&') return sets.intersection(rt, left, right);
  if (operator === '-') return sets.difference(rt, left, right);
  return operator === '^' ? sets.symmetricDifference(rt, left, right) : undefined;
}

function compareSets(left: SetObject, right: SetObject, operator: Comparison): boolean {
  const sameSize = left.body.used === right.body.used;
  if (operator === '==' || operator === '!=') {
    return (sameSize && sets.isSubset(left, right)) === (operator === '==');
  }
  if (sameSize && !operator.endsWith('=')) return false;
  return operator.startsWith('<') ? sets.isSubset(left, right) : sets.isSubset(right, left);
}

function show(rt: Runtime, set: SetObject): string {
  const { name } = typeOf(set);
  const members = withItems(rt, set, (items) => items.map((item) => repr(rt, item)).join(', '));
  if (!rt.profile.library.sets.printsBraces) return `${name}([${members}])`;
  if (set.body.used === 0) return `${name}()`;
  return set.type === rt.types.set ? `{${members}}` : `${name}({${members}})`;
}

/** Combines the members' hashes with exclusive or, so that their order does not matter. */
function hashMembers(rt: Runtime, table: SetTable): Hash {
  let state = BigInt(table.used + 1) * 1927868237n;
  table.forEach((_member, hash) => {
    state ^= (BigInt(hash) ^ 89869747n ^ (BigInt(hash) << 16n)) * 3644798167n;
  });
  state = BigInt.asUintN(64, state);
  if (rt.profile.library.sets.dispersesHash) state ^= (state >> 11n) ^ (state >> 25n);
  const hash = normalize(BigInt.asIntN(64, state * 69069n + 907133923n));
  return hash === -1 ? 590923713 : hash;
}
