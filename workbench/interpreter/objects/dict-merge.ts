import {
  DictBody,
  type DictObject,
  Entry,
  ENTRY_SIZE,
  isTracked,
  MINIMUM_TABLE_SIZE,
} from '#given';
import { filled } from '../core/allocation';
import { callMethod, findAttribute } from '../core/attributes';
import { splitArguments } from '../core/calls';
import { ClassicBody } from '../core/classic-dicts';
import {
  dictAround,
  dictsOf,
  dictStore,
  forEachEntry,
  hashOfKey,
  isDict,
  newDict,
  setByName,
} from '../core/dicts';
import { error, typeError, valueError } from '../core/errors';
import { forEach } from '../core/iteration';
import { getItem, lengthOf, setItem } from '../core/protocols';
import type { Runtime } from '../core/runtime';
import { allocateValues, keysOf, unshare } from '../core/shared-keys';
import { type Arguments, type Keywords, type PyObject, typeName, typeOf } from '../core/types';
import { type Hash, low32 } from '../numeric/hash';
import { listFrom, withSequence } from './list-extend';

// Filling a dict from something else. Each way of doing it sizes the table by a rule of its own.

const entriesThatFit = (slots: number): number => Math.floor((slots * 2) / 3);
const slotsThatHold = (entries: number): number => Math.ceil(entries * 1.5);

/** The dict of a display, from its borrowed keys and values in turn. */
export function dictOfPairs(rt: Runtime, items: readonly PyObject[]): DictObject {
  const count = items.length / 2;
  const isStringKey = (item: PyObject, at: number): boolean =>
    at % 2 === 1 || item.type === rt.types.str;
  const needsLongEntries =
    rt.profile.stringEntrySize < ENTRY_SIZE &&
    count > entriesThatFit(MINIMUM_TABLE_SIZE) &&
    !items.every(isStringKey);
  return filled(rt, newDict(rt, needsLongEntries ? 0 : count), (dict) => {
    if (needsLongEntries) reserve(rt, dict, count, false);
    for (let at = 0; at < items.length; at += 2) dictStore(rt, dict, items[at], items[at + 1]);
  });
}

/** `{**mapping}`: adds the items of anything that has `keys`. */
export function updateDict(rt: Runtime, dict: DictObject, mapping: PyObject): void {
  if (isDict(rt, mapping) || hasKeys(rt, mapping)) return mergeMapping(rt, dict, mapping);
  throw typeError(rt, `'${typeName(mapping)}' object is not a mapping`);
}

/** `dict.update(source)`, for a mapping or for pairs. */
export function updateFromAny(rt: Runtime, dict: DictObject, source: PyObject): void {
  const isKnown = source.type === rt.types.dict && !rt.profile.containerTypes.asksDictsForKeys;
  if (isKnown || hasKeys(rt, source)) mergeMapping(rt, dict, source);
  else forEachPair(rt, source, (key, value) => dictStore(rt, dict, key, value));
}

export function hasKeys(rt: Runtime, object: PyObject): boolean {
  const method = findAttribute(rt, object, 'keys');
  rt.drop(method);
  return method !== null;
}

/** `dict.update(*args, **keywords)`. `name` is the caller's, for errors. */
export function updateFromArguments(
  rt: Runtime,
  dict: DictObject,
  name: 'dict' | 'update',
  args: Arguments,
  keywords: Keywords,
): void {
  const { positional, named } = splitArguments(args, keywords);
  if (positional.length > 1) {
    const noun = rt.profile.machine.saysOneArgument ? 'argument' : 'arguments';
    throw typeError(rt, `${name} expected at most 1 ${noun}, got ${positional.length}`);
  }
  if (positional.length === 1) updateFromAny(rt, dict, positional[0]);
  const gathered = rt.packing?.args === args ? rt.packing.dict : null;
  if (gathered !== null) mergeDict(rt, dict, gathered);
  else named.forEach((value, key) => setByName(rt, dict, key, value));
}

/** Lends each pair of an iterable of pairs to `each`. */
export function forEachPair(
  rt: Runtime,
  pairs: PyObject,
  each: (key: PyObject, value: PyObject) => void,
): void {
  let position = 0;
  forEach(rt, pairs, (pair) => {
    withSequence(rt, pair, rt.profile.containerTypes.messages.notAPair(position), (items) => {
      if (items.length === 2) return each(items[0], items[1]);
      const element = `dictionary update sequence element #${position}`;
      throw valueError(rt, `${element} has length ${items.length}; 2 is required`);
    });
    position += 1;
  });
}

/** Lends each item of anything that has `keys` to `each`. */
export function forEachMapped(
  rt: Runtime,
  mapping: PyObject,
  each: (key: PyObject, value: PyObject) => void,
): void {
  const keys = rt.consume(callMethod(rt, mapping, 'keys'), (result) =>
    result.type === rt.types.list ? rt.own(result) : listFrom(rt, result),
  );
  rt.consume(keys, () =>
    forEach(rt, keys, (key) => rt.consume(getItem(rt, mapping, key), (value) => each(key, value))),
  );
}

/** Whether `**` reads an object's table. It asks any other mapping for its keys. */
export function isReadAsTable(rt: Runtime, object: PyObject): object is DictObject {
  if (!isDict(rt, object)) return false;
  return typeOf(object).iterate === rt.types.dict.iterate || rt.profile.containerTypes.classicDicts;
}

function mergeMapping(rt: Runtime, dict: DictObject, mapping: PyObject): void {
  if (isReadAsTable(rt, mapping)) mergeDict(rt, dict, mapping);
  else forEachMapped(rt, mapping, (key, value) => dictStore(rt, dict, key, value));
}

function mergeDict(rt: Runtime, dict: DictObject, other: DictObject): void {
  const { body } = dict;
  const { used } = other.body;
  if (other === dict || used === 0) return;
  if (rt.profile.containerTypes.mergesByCloning && isEmpty(dict) && isTight(other)) {
    return cloneTable(rt, dict, other);
  }
  if (body instanceof ClassicBody) body.dicts.prepareToMerge(dict, used);
  else {
    const slots = body.sharedKeys === null ? body.indices.length : keysOf(body).slots;
    if (entriesThatFit(slots) < used)
      reserve(rt, dict, body.used + used, other.body.onlyStringKeys);
  }
  forEachEntry(rt, other, (key, value, hash) => {
    storeReserved(rt, dict, key, value, hash);
    if (other.body.used !== used) throw error(rt, 'RuntimeError', 'dict mutated during update');
  });
}

function isEmpty({ body }: DictObject): boolean {
  return body.used === 0 && body.sharedKeys === null;
}

/** Whether a table has no gaps, and would not fit in half the slots. */
function isTight({ body: { sharedKeys, entries, indices, used } }: DictObject): boolean {
  if (sharedKeys !== null || entries.length !== used) return false;
  return indices.length === MINIMUM_TABLE_SIZE || entriesThatFit(indices.length / 2) < used;
}

function reserve(rt: Runtime, dict: DictObject, entries: number, onlyStrings: boolean): void {
  dict.body.onlyStringKeys &&= onlyStrings;
  if (dict.body.sharedKeys === null) rt.heap.dicts.resize(dict, slotsThatHold(entries));
  else unshare(rt, dict, slotsThatHold(entries));
}

/** Stores into a table that has been sized already. A classic one must not grow meanwhile. */
function storeReserved(
  rt: Runtime,
  dict: DictObject,
  key: PyObject,
  value: PyObject,
  hash: Hash,
): void {
  const { body } = dict;
  if (body instanceof ClassicBody) body.dicts.store(dict, key, low32(hash), value, hash);
  else dictStore(rt, dict, key, value, hash);
}

function copyEntries(rt: Runtime, dict: DictObject, original: DictObject): void {
  dict.body.entries = original.body.entries.map(
    (entry) => entry && new Entry(entry.hash, rt.own(entry.key), rt.own(entry.value)),
  );
  dict.body.used = original.body.used;
  if (isTracked(original)) rt.heap.cycles.track(dict);
}

/** Gives an empty dict an exact copy of another's table, gaps and all. */
function cloneTable(rt: Runtime, dict: DictObject, original: DictObject): void {
  const { indices, usable, onlyStringKeys } = original.body;
  dict.body.onlyStringKeys = onlyStringKeys;
  rt.heap.dicts.resize(dict, indices.length);
  dict.body.indices.set(indices);
  dict.body.usable = usable;
  copyEntries(rt, dict, original);
}

/** `dict.copy()`. */
export function copyDict(rt: Runtime, original: DictObject): DictObject {
  const { used, entries, sharedKeys } = original.body;
  if (used > 0 && sharedKeys !== null) {
    const copy = dictAround(rt, new DictBody());
    allocateValues(rt, copy.body, keysOf(original.body));
    copyEntries(rt, copy, original);
    return copy;
  }
  return rt.consume(newDict(rt), (copy) => {
    const hasFewGaps = used > 0 && used >= entriesThatFit(entries.length);
    const mayClone = original.type === rt.types.dict && !rt.profile.containerTypes.classicDicts;
    if (mayClone && hasFewGaps) cloneTable(rt, copy, original);
    else mergeMapping(rt, copy, original);
    return rt.own(copy);
  });
}

/** The rest of `dict.fromkeys`, once the class has made `target`. */
export function fillFromKeys(rt: Runtime, target: PyObject, keys: PyObject, value: PyObject): void {
  const { dict: dictType, set, frozenset } = rt.types;
  const isHashed = [dictType, set, frozenset].includes(typeOf(keys));
  if (!isHashed || !isDict(rt, target) || target.type !== dictType || !isEmpty(target)) {
    return void forEach(rt, keys, (key) => setItem(rt, target, key, value));
  }
  const count = lengthOf(rt, keys);
  if (rt.profile.containerTypes.classicDicts) dictsOf(rt).resize(target, (count >> 1) * 3 + 1);
  else reserve(rt, target, count, isDict(rt, keys) && keys.body.onlyStringKeys);
  const store = (key: PyObject, hash: Hash): void => storeReserved(rt, target, key, value, hash);
  if (isDict(rt, keys)) forEachEntry(rt, keys, (key, _value, hash) => store(key, hash));
  else forEach(rt, keys, (key) => store(key, hashOfKey(rt, key)));
}
