import type { DictBody, DictObject, Dicts, Entry, Visit } from '#given';
import { fold32, type Hash, low32 } from '../numeric/hash';
import { ClassicBody, ClassicDicts, WideEntry } from './classic-dicts';
import { Raised } from './errors';
import { hashOf } from './protocols';
import type { Runtime } from './runtime';
import {
  addShared,
  clearShared,
  findShared,
  keysOf,
  leaveKeys,
  newTableForDict,
  removeShared,
  reshare,
  sharedSize,
  sharesFreely,
  traverseShared,
  unshare,
} from './shared-keys';
import { nameObject, stringHash, type StringObject } from './strings';
import { type PyObject, type PyType, typeName, typeOf } from './types';

// Every dict is reached through this file, whichever kind of table it has: chapter 13's, Python 2's,
// or one on shared keys. All keep their items in `body.entries`, in order, with null for a gap.

const classicDicts = (rt: Runtime): Dicts => new ClassicDicts(rt.heap);

/** The code behind this version's ordinary dicts. */
export function dictsOf(rt: Runtime): Dicts {
  return rt.profile.containerTypes.classicDicts ? rt.once(classicDicts) : rt.heap.dicts;
}

export function newDict(rt: Runtime, expected = 0): DictObject {
  return dictsOf(rt).create(rt.types.dict, expected);
}

export function isDict(rt: Runtime, object: PyObject): object is DictObject {
  return typeOf(object).layout === rt.types.dict;
}

/** `hash(key)`, with the wording of a dict's error if it has none. */
export function hashOfKey(rt: Runtime, key: PyObject): Hash {
  if (key.type === rt.types.str) return stringHash(rt, key as StringObject);
  try {
    return hashOf(rt, key);
  } catch (thrown) {
    const isTypeError = thrown instanceof Raised && thrown.type.name === 'TypeError';
    if (isTypeError && typeof thrown.argument === 'string') {
      const { messages } = rt.profile.containerTypes;
      thrown.argument = messages.unhashableKey(typeName(key), thrown.argument);
    }
    throw thrown;
  }
}

/** The hash that an entry remembers, which any other dict can use. */
function hashOfEntry(entry: Entry): Hash {
  return entry instanceof WideEntry ? entry.fullHash : entry.hash;
}

/** The position of a key in `body.entries`, or -1. */
export function dictFind(
  rt: Runtime,
  dict: DictObject,
  key: PyObject,
  hash = hashOfKey(rt, key),
): number {
  const { body } = dict;
  if (body instanceof ClassicBody) return body.dicts.find(dict, key, low32(hash), hash);
  if (body.sharedKeys !== null) {
    return typeOf(key).layout === rt.types.str ? findShared(body, key as StringObject) : -1;
  }
  if (
    key.type !== rt.types.str &&
    body.indices.length > 0 &&
    rt.profile.containerTypes.lookupsEndStringKeys
  ) {
    body.onlyStringKeys = false;
  }
  return rt.heap.dicts.find(dict, key, fold32(hash));
}

/** The value for a key, borrowed, or null. */
export function dictGet(rt: Runtime, dict: DictObject, key: PyObject): PyObject | null {
  const position = dictFind(rt, dict, key);
  return position < 0 ? null : dict.body.entries[position]!.value;
}

/** `dict[key] = value`. The key and the value are borrowed. */
export function dictStore(
  rt: Runtime,
  dict: DictObject,
  key: PyObject,
  value: PyObject,
  hash = hashOfKey(rt, key),
): void {
  const { body } = dict;
  if (body instanceof ClassicBody) return body.dicts.set(dict, key, low32(hash), value, hash);
  if (body.sharedKeys !== null) {
    if (key.type === rt.types.str && setShared(rt, dict, key as StringObject, value)) return;
    unshare(rt, dict, body.used * 3);
  }
  rt.heap.dicts.set(dict, key, fold32(hash), value);
}

/** The same. On an instance's dict it counts as setting an attribute, which its class follows. */
export function dictSet(rt: Runtime, dict: DictObject, key: PyObject, value: PyObject): void {
  const keys = keysOf(dict.body);
  dictStore(rt, dict, key, value);
  if (keys !== dict.body.sharedKeys) reshare(rt, dict, keys);
}

function setShared(rt: Runtime, dict: DictObject, key: StringObject, value: PyObject): boolean {
  if (rt.heap.tuples.mayBeTracked(value)) rt.heap.cycles.track(dict);
  const position = findShared(dict.body, key);
  if (position < 0) return addShared(rt, dict.body, key, value);
  rt.counts.assign(dict.body.entries[position]!, value);
  return true;
}

/** Removes the entry at a position, and passes its two references to the caller. */
export function dictRemoveAt(rt: Runtime, dict: DictObject, position: number): Entry {
  const { body } = dict;
  if (body.sharedKeys !== null) {
    if (sharesFreely(rt)) return removeShared(body, position);
    unshare(rt, dict, keysOf(body).slots);
  }
  return dictsOf(rt).remove(dict, position);
}

/** Removes the entry that `popitem` takes from a dict that is not empty. The caller owns it. */
export function dictRemoveLast(rt: Runtime, dict: DictObject): Entry {
  const { body } = dict;
  if (body instanceof ClassicBody) return body.dicts.removeAny(dict);
  if (body.sharedKeys !== null) unshare(rt, dict, keysOf(body).slots);
  while (body.entries.at(-1) === null) body.entries.pop();
  const entry = rt.heap.dicts.remove(dict, body.entries.length - 1);
  body.entries.pop();
  return entry;
}

/** `del dict[key]`. False if the key was not there. */
export function dictDiscard(rt: Runtime, dict: DictObject, key: PyObject): boolean {
  const position = dictFind(rt, dict, key);
  if (position < 0) return false;
  const entry = dictRemoveAt(rt, dict, position);
  rt.drop(entry.key);
  rt.drop(entry.value);
  return true;
}

/** The same. On an instance's dict it counts as deleting an attribute, which ends the sharing. */
export function dictDelete(rt: Runtime, dict: DictObject, key: PyObject): boolean {
  if (dict.body.sharedKeys !== null && !sharesFreely(rt)) keysOf(dict.body).type.sharedKeys = null;
  return dictDiscard(rt, dict, key);
}

export function dictClear(rt: Runtime, dict: DictObject): void {
  const { body } = dict;
  if (body.sharedKeys === null) return dictsOf(rt).clear(dict);
  clearShared(rt, body);
  const mayStay = body.used > 0 || (sharesFreely(rt) && dict.refcount > 0);
  if (body.sharedKeys !== null && !mayStay) leaveKeys(rt, body);
}

export function dictTraverse(rt: Runtime, dict: DictObject, visit: Visit): void {
  if (dict.body.sharedKeys === null) dictsOf(rt).traverse(dict, visit);
  else traverseShared(dict.body, visit);
}

/** Bytes in a dict's head and table, with the collector's header. */
export function dictSize(rt: Runtime, dict: DictObject): number {
  if (dict.body.sharedKeys === null) return dictsOf(rt).sizeOf(dict);
  return dict.size + sharedSize(rt, dict.body);
}

/** The live entries as they are now, borrowed. */
export function dictEntries(dict: DictObject): Entry[] {
  return dict.body.entries.filter((entry) => entry !== null);
}

/** Lends each entry to code that may change the dict. It stops, with false, when `each` does. */
export function forEachEntry(
  rt: Runtime,
  { body }: DictObject,
  each: (key: PyObject, value: PyObject, hash: Hash) => boolean | void,
): boolean {
  for (let position = 0; position < body.entries.length; position++) {
    const entry = body.entries[position];
    if (entry === null) continue;
    const [key, value] = [rt.own(entry.key), rt.own(entry.value)];
    try {
      if (each(key, value, hashOfEntry(entry)) === false) return false;
    } finally {
      rt.drop(key);
      rt.drop(value);
    }
  }
  return true;
}

/** The dict that an instance of `type` gets when it first needs one. */
export function newInstanceDict(rt: Runtime, type: PyType): DictObject {
  return type.sharedKeys === null ? newDict(rt) : dictAround(rt, newTableForDict(rt, type));
}

/** A dict object for a shared table that had none. */
export function dictAround(rt: Runtime, table: DictBody): DictObject {
  const dict = rt.counts.createContainer(rt.types.dict, table);
  if (!rt.profile.tracksDictsLazily) rt.heap.cycles.track(dict);
  return dict;
}

export function getByName(rt: Runtime, dict: DictObject, name: string): PyObject | null {
  return dictGet(rt, dict, nameObject(rt, name));
}

export function setByName(rt: Runtime, dict: DictObject, name: string, value: PyObject): void {
  dictStore(rt, dict, nameObject(rt, name), value);
}

/** The same, but it takes over the caller's reference to the value. */
export function giveByName(rt: Runtime, dict: DictObject, name: string, value: PyObject): void {
  setByName(rt, dict, name, value);
  rt.drop(value);
}
