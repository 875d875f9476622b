import type { DictBody, DictObject, Entry } from '#given';
import { low32 } from '../numeric/hash';
import { hashOf } from './protocols';
import type { Runtime } from './runtime';
import { addShared, findShared, newSharedTable, removeShared, unshare } from './shared-keys';
import { nameObject, type StringObject } from './strings';
import { type PyObject, type PyType, typeOf } from './types';

// Every dict is reached through this file, whichever kind of table it has. All kinds keep their
// items in `body.entries`, in iteration order, with null for a gap.

export function newDict(rt: Runtime, expected = 0): DictObject {
  return rt.heap.dicts.create(rt.types.dict, expected);
}

export function isDict(rt: Runtime, object: PyObject): object is DictObject {
  return typeOf(object).layout === rt.types.dict;
}

/** The position of a key in `body.entries`, or -1. */
export function dictFind(rt: Runtime, dict: DictObject, key: PyObject): number {
  const hash = low32(hashOf(rt, key));
  if (dict.body.sharedKeys === null) return rt.heap.dicts.find(dict, key, hash);
  return typeOf(key).layout === rt.types.str ? findShared(dict.body, key as StringObject) : -1;
}

/** The value for a key, borrowed, or null. */
export function dictGet(rt: Runtime, dict: DictObject, key: PyObject): PyObject | null {
  const position = dictFind(rt, dict, key);
  return position < 0 ? null : dict.body.entries[position]!.value;
}

/** The key and the value are borrowed. */
export function dictSet(rt: Runtime, dict: DictObject, key: PyObject, value: PyObject): void {
  if (dict.body.sharedKeys !== null) {
    if (key.type === rt.types.str && setShared(rt, dict, key as StringObject, value)) return;
    unshare(rt, dict);
  }
  rt.heap.dicts.set(dict, key, low32(hashOf(rt, key)), value);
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
  return dict.body.sharedKeys === null
    ? rt.heap.dicts.remove(dict, position)
    : removeShared(dict.body, position);
}

/** False if the key was not there. */
export function dictDelete(rt: Runtime, dict: DictObject, key: PyObject): boolean {
  const position = dictFind(rt, dict, key);
  if (position < 0) return false;
  const entry = dictRemoveAt(rt, dict, position);
  rt.drop(entry.key);
  rt.drop(entry.value);
  return true;
}

/** The live entries as they are now, borrowed. */
export function dictEntries(dict: DictObject): Entry[] {
  return dict.body.entries.filter((entry) => entry !== null);
}

/** The dict that an instance of `type` gets when it first needs one. */
export function newInstanceDict(rt: Runtime, type: PyType): DictObject {
  if (type.sharedKeys === null) return newDict(rt);
  return dictAround(rt, newSharedTable(type));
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
  dictSet(rt, dict, nameObject(rt, name), value);
}

/** The same, but it takes over the caller's reference to the value. */
export function giveByName(rt: Runtime, dict: DictObject, name: string, value: PyObject): void {
  setByName(rt, dict, name, value);
  rt.drop(value);
}
