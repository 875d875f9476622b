import { DictBody, type DictObject, Entry, type Visit } from '#given';
import { low32 } from '../numeric/hash';
import type { Runtime } from './runtime';
import { stringHash, type StringObject } from './strings';
import type { PyObject, PyType } from './types';

// The instances of a class usually have the same attributes, so CPython stores the names once, with
// the class. Here each such table has its own entries but no index table and no block of its own.

const MOST_SHARED_KEYS = 30;

export class SharedKeys {
  readonly names = new Set<StringObject>();
}

/** Gives a new class the keys that its instances will share, if the version does that. */
export function shareKeys(rt: Runtime, type: PyType): void {
  if (rt.profile.machine.instanceAttributes !== 'dict') type.sharedKeys = new SharedKeys();
}

/** Bytes that a new instance's block needs for attribute values stored inside it. */
export function inlineValuesSize(rt: Runtime, type: PyType): number {
  return rt.profile.machine.instanceAttributes === 'inline' && type.sharedKeys !== null ? 32 : 0;
}

/** An empty table on a class's shared keys. */
export function newSharedTable(type: PyType): DictBody {
  const table = new DictBody();
  table.sharedKeys = type.sharedKeys;
  return table;
}

/** The position of an attribute in a shared table, or -1. */
export function findShared({ entries }: DictBody, name: StringObject): number {
  for (let position = 0; position < entries.length; position++) {
    const key = entries[position]?.key as StringObject | undefined;
    if (key === name || key?.body.value === name.body.value) return position;
  }
  return -1;
}

/** Adds an attribute that the table lacks. False if the table must stop sharing first. */
export function addShared(
  rt: Runtime,
  table: DictBody,
  name: StringObject,
  value: PyObject,
): boolean {
  const { names } = table.sharedKeys as SharedKeys;
  if (table.entries.length >= MOST_SHARED_KEYS) return false;
  if (names.size < MOST_SHARED_KEYS) names.add(name);
  table.entries.push(new Entry(low32(stringHash(rt, name)), rt.own(name), rt.own(value)));
  table.used += 1;
  return true;
}

/** Removes an entry, and passes its two references to the caller. */
export function removeShared(table: DictBody, position: number): Entry {
  table.used -= 1;
  return table.entries.splice(position, 1)[0]!;
}

export function traverseShared({ entries }: DictBody, visit: Visit): void {
  for (const entry of entries) if (entry !== null) visit(entry.value);
}

export function clearShared(rt: Runtime, table: DictBody): void {
  const { entries } = table;
  table.entries = [];
  table.used = 0;
  for (const entry of entries) {
    rt.drop(entry?.key);
    rt.drop(entry?.value);
  }
}

/** Turns a dict on shared keys into an ordinary one. */
export function unshare(rt: Runtime, dict: DictObject): void {
  const { entries } = dict.body;
  Object.assign(dict.body, new DictBody());
  for (const entry of entries) {
    if (entry === null) continue;
    rt.heap.dicts.set(dict, entry.key, entry.hash, entry.value);
    rt.dropAll([entry.key, entry.value]);
  }
}
