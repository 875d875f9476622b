import type { Container, DictObject } from '#given';
import { filled, newContainer } from '../core/allocation';
import { dictFind } from '../core/dicts';
import { discard, isError, typeError } from '../core/errors';
import { forEach } from '../core/iteration';
import { equal } from '../core/operators';
import { hashOf } from '../core/protocols';
import type { Runtime } from '../core/runtime';
import { type PyObject, type PyType, typeName, typeOf } from '../core/types';
import type { Hash } from '../numeric/hash';
import { type SetContext, SetTable } from './set-table';

// Each operation adds members in CPython's order, since that decides where they land in the table.

export type SetObject = Container<SetTable>;

function setContext(rt: Runtime): SetContext {
  return {
    rules: rt.profile.library.sets,
    storage: rt.heap.storage,
    equal: (stored, wanted) => rt.consume(rt.own(stored), () => equal(rt, stored, wanted)),
  };
}

/** A set, a frozenset or an instance of a subclass. */
export function isAnySet(object: PyObject): object is SetObject {
  return object.body instanceof SetTable;
}

function isPlainDict(rt: Runtime, object: PyObject): object is DictObject {
  return object.type === rt.types.dict;
}

/** A set or frozenset of borrowed items. */
export function newSet(rt: Runtime, type: PyType, items: readonly PyObject[] = []): SetObject {
  const set = newContainer(rt, type, new SetTable(rt.once(setContext)));
  return filled(rt, set, () => items.forEach((item) => setAdd(rt, set, item)));
}

export function setFrom(rt: Runtime, type: PyType, iterable: PyObject): SetObject {
  return filled(rt, newSet(rt, type), (set) => setUpdate(rt, set, iterable));
}

export function memberHash(rt: Runtime, key: PyObject): Hash {
  try {
    return hashOf(rt, key);
  } catch (thrown) {
    if (!rt.profile.library.sets.explainsUnhashable) throw thrown;
    if (!isError(rt, thrown, 'TypeError') || typeof thrown.argument !== 'string') throw thrown;
    discard(rt, thrown);
    throw typeError(rt, `cannot use '${typeName(key)}' as a set element (${thrown.argument})`);
  }
}

export function setAdd(
  rt: Runtime,
  set: PyObject,
  key: PyObject,
  hash = memberHash(rt, key),
): void {
  if ((set as SetObject).body.add(key, hash)) rt.own(key);
}

/** False if the key was no member. */
export function setDiscard(rt: Runtime, set: SetObject, key: PyObject, hash: Hash): boolean {
  const member = set.body.remove(key, hash);
  rt.drop(member);
  return member !== null;
}

export function setClear(rt: Runtime, set: SetObject): void {
  set.body.clear((member) => rt.drop(member));
}

/** Lends each item of an iterable to `use`, with its hash. A set knows those already. */
function forEachHashed(
  rt: Runtime,
  iterable: PyObject,
  use: (key: PyObject, hash: Hash) => unknown,
): void {
  if (isAnySet(iterable)) {
    iterable.body.forEach((key, hash) => rt.consume(rt.own(key), () => use(key, hash)));
  } else forEach(rt, iterable, (key) => void use(key, memberHash(rt, key)));
}

export function setUpdate(rt: Runtime, set: PyObject, iterable: PyObject): void {
  const table = (set as SetObject).body;
  if (isAnySet(iterable)) {
    if (iterable === set || iterable.body.used === 0) return;
    table.reserve(iterable.body.used);
    if (table.isPristine) {
      table.copyFrom(iterable.body);
      return table.forEach((key) => rt.own(key));
    }
  } else if (isPlainDict(rt, iterable)) table.reserve(iterable.body.used);
  forEachHashed(rt, iterable, (key, hash) => setAdd(rt, set, key, hash));
}

/** The type of what an operation on `set` returns. */
function resultType(rt: Runtime, set: SetObject): PyType {
  return rt.profile.library.sets.resultsKeepSubclass ? typeOf(set) : typeOf(set).layout;
}

export function copy(rt: Runtime, set: SetObject): SetObject {
  return setFrom(rt, resultType(rt, set), set);
}

export function union(rt: Runtime, set: SetObject, others: readonly PyObject[]): SetObject {
  return filled(rt, copy(rt, set), (result) => {
    for (const other of others) if (other !== set) setUpdate(rt, result, other);
  });
}

/** The members of `source` that `wanted` likes, in a new set of the kind that suits `set`. */
function select(
  rt: Runtime,
  set: SetObject,
  source: PyObject,
  wanted: (key: PyObject, hash: Hash) => boolean,
): SetObject {
  return filled(rt, newSet(rt, resultType(rt, set)), (result) =>
    forEachHashed(rt, source, (key, hash) => wanted(key, hash) && setAdd(rt, result, key, hash)),
  );
}

export function intersection(rt: Runtime, set: SetObject, other: PyObject): SetObject {
  if (other === set) return copy(rt, set);
  if (!isAnySet(other) && rt.profile.library.sets.stopsOnceAllAreFound) {
    return filled(rt, newSet(rt, resultType(rt, set)), (result) =>
      forEach(rt, other, (key) => {
        const hash = memberHash(rt, key);
        if (!set.body.has(key, hash)) return true;
        setAdd(rt, result, key, hash);
        return result.body.used < set.body.used;
      }),
    );
  }
  const otherIsLarger = isAnySet(other) && other.body.used > set.body.used;
  const [walked, searched] = otherIsLarger ? [set, other] : [other, set];
  return select(rt, set, walked, (key, hash) => searched.body.has(key, hash));
}

/** Gives `set` the table of an owned result, and drops the result with the old table in it. */
export function adoptTable(rt: Runtime, set: SetObject, result: SetObject): void {
  result.body.finger = set.body.finger;
  [set.body, result.body] = [result.body, set.body];
  rt.drop(result);
}

export function differenceUpdate(rt: Runtime, set: SetObject, other: PyObject): void {
  if (other === set) return setClear(rt, set);
  forEachHashed(rt, other, (key, hash) => setDiscard(rt, set, key, hash));
  set.body.compact();
}

export function difference(rt: Runtime, set: SetObject, other: PyObject): SetObject {
  if (isAnySet(other) || isPlainDict(rt, other)) {
    const isMuchLarger = set.body.used >> 2 > other.body.used;
    if (!(isMuchLarger && rt.profile.library.sets.subtractsFromCopy)) {
      return select(rt, set, set, (key, hash) =>
        isAnySet(other) ? !other.body.has(key, hash) : dictFind(rt, other, key) < 0,
      );
    }
  }
  return filled(rt, copy(rt, set), (result) => differenceUpdate(rt, result, other));
}

export function symmetricDifferenceUpdate(rt: Runtime, set: SetObject, other: PyObject): void {
  if (other === set) return setClear(rt, set);
  const toggleAll = (distinct: PyObject): void =>
    forEachHashed(rt, distinct, (key, hash) => {
      if (!setDiscard(rt, set, key, hash)) setAdd(rt, set, key, hash);
    });
  if (isAnySet(other) || isPlainDict(rt, other)) toggleAll(other);
  else rt.consume(setFrom(rt, resultType(rt, set), other), toggleAll);
}

export function symmetricDifference(rt: Runtime, set: SetObject, other: PyObject): SetObject {
  return filled(rt, setFrom(rt, resultType(rt, set), other), (result) =>
    symmetricDifferenceUpdate(rt, result, set),
  );
}

export function isSubset(set: SetObject, other: SetObject): boolean {
  const table = set.body;
  if (table.used > other.body.used) return false;
  for (let slot = table.nextMember(0); slot >= 0; slot = table.nextMember(slot + 1)) {
    if (!other.body.has(table.keys[slot]!, table.hashes[slot])) return false;
  }
  return true;
}

export function isDisjoint(rt: Runtime, set: SetObject, other: PyObject): boolean {
  return forEach(rt, other, (key) => !set.body.has(key, memberHash(rt, key)));
}
