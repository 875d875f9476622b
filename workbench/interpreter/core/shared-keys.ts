import {
  DictBody,
  type DictObject,
  Entry,
  MINIMUM_TABLE_SIZE,
  NO_ADDRESS,
  NO_INDICES,
  POINTER_SIZE,
  type TupleObject,
  type Visit,
} from '#given';
import { fold32 } from '../numeric/hash';
import type { Runtime } from './runtime';
import { stringHash, type StringObject } from './strings';
import type { PyObject, PyType } from './types';

// The instances of a class usually have the same attributes, so CPython stores the names once, with
// the class, and gives each instance an array of values: in a block of its own or, where values are
// inline, in the instance's block. Here such a *shared table* has entries but no index table.

/** Where values are inline, shared keys never grow: they have this many slots, and this much room. */
const INLINE_SLOTS = 64;
const MOST_INLINE_KEYS = 30;

class SharedKeys {
  /** Each name's place in an array of values. */
  readonly positions = new Map<string, number>();
  /** The keys of the table that was last put in order of place, and the positions in that order. */
  private lastOrdered: { keys: PyObject[]; order: number[] } = { keys: [], order: [] };
  /** How many dicts with a block of values use these keys. */
  users = 0;

  constructor(
    readonly type: PyType,
    /** The size of their hash table. */
    readonly slots: number,
    /** How many values an instance has room for. */
    public capacity: number,
  ) {}

  /** A name's place, which a new name is given if there is room. */
  place(name: string): number | undefined {
    const { positions } = this;
    const place = positions.get(name);
    if (place !== undefined || positions.size >= this.capacity) return place;
    return positions.set(name, positions.size).size - 1;
  }

  /** The positions of a table's entries, in order of place. Most tables repeat the last answer. */
  orderOf(entries: readonly Entry[]): readonly number[] {
    const { keys, order } = this.lastOrdered;
    let alike = 0;
    while (alike < keys.length && alike < entries.length && keys[alike] === entries[alike].key)
      alike++;
    return alike === keys.length && alike === entries.length ? order : this.reorder(entries);
  }

  private reorder(entries: readonly Entry[]): readonly number[] {
    const keys = entries.map(({ key }) => key as StringObject);
    const places = keys.map(({ body }) => this.positions.get(body.value)!);
    const order = [...places.keys()].sort((a, b) => places[a] - places[b]);
    this.lastOrdered = { keys, order };
    return order;
  }

  /** Each new instance gives up one spare place, until a single one is left. */
  tighten(): void {
    if (this.capacity > this.positions.size + 1) this.capacity -= 1;
  }
}

export function keysOf(table: DictBody): SharedKeys {
  return table.sharedKeys as SharedKeys;
}

/** Whether instances may share keys in any order and with gaps, as inline values can. */
export function sharesFreely(rt: Runtime): boolean {
  return rt.profile.machine.instanceAttributes === 'inline';
}

function hasInlineValues(rt: Runtime, type: PyType): boolean {
  return sharesFreely(rt) && type.sharedKeys !== null && type.layout === rt.types.object;
}

/** Gives a new class the keys that its instances will share, if the version does that. */
export function shareKeys(rt: Runtime, type: PyType): void {
  if (rt.profile.machine.instanceAttributes === 'dict') return;
  const keys = sharesFreely(rt)
    ? new SharedKeys(type, INLINE_SLOTS, MOST_INLINE_KEYS)
    : new SharedKeys(type, MINIMUM_TABLE_SIZE, Math.floor((MINIMUM_TABLE_SIZE * 2) / 3));
  if (sharesFreely(rt)) for (const name of staticAttributes(rt, type)) keys.place(name);
  type.sharedKeys = keys;
}

/** The attributes that the compiler saw the class's methods assign to `self`. */
function staticAttributes(rt: Runtime, { dict }: PyType): string[] {
  const textOf = (object?: PyObject): string | null =>
    object?.type === rt.types.str ? (object as StringObject).body.value : null;
  const names = dict?.body.entries.find((entry) => textOf(entry?.key) === '__static_attributes__');
  if (names?.value.type !== rt.types.tuple) return [];
  return (names.value as TupleObject).body.flatMap((name) => textOf(name) ?? []);
}

/** Bytes that a new instance's block needs for the values inside it. Ask once for each instance. */
export function inlineValuesSize(rt: Runtime, type: PyType): number {
  if (!hasInlineValues(rt, type)) return 0;
  const keys = type.sharedKeys as SharedKeys;
  const size = freeValuesSize(keys.capacity);
  keys.tighten();
  return size;
}

/** Values in any order need a header, and a byte each to record that order. */
function freeValuesSize(capacity: number): number {
  return (1 + capacity + Math.ceil(capacity / POINTER_SIZE)) * POINTER_SIZE;
}

/** An empty table on a class's shared keys, with no block. */
export function newSharedTable(type: PyType): DictBody {
  const table = new DictBody();
  table.sharedKeys = type.sharedKeys;
  return table;
}

/** The same for an instance's new dict, with a block unless the values are inside the instance. */
export function newTableForDict(rt: Runtime, type: PyType): DictBody {
  const table = newSharedTable(type);
  if (hasInlineValues(rt, type)) return table;
  if (sharesFreely(rt)) keysOf(table).tighten();
  allocateValues(rt, table, keysOf(table));
  return table;
}

/** Puts a table that has no block on these keys, with a block for its values. */
export function allocateValues(rt: Runtime, table: DictBody, keys: SharedKeys): void {
  const size = sharesFreely(rt) ? freeValuesSize(keys.capacity) : keys.capacity * POINTER_SIZE;
  table.address = rt.heap.storage.allocate(size);
  table.sharedKeys = keys;
  keys.users += 1;
}

/** Takes a table off its keys, and frees its block of values. */
export function leaveKeys(rt: Runtime, table: DictBody): void {
  if (table.address !== NO_ADDRESS) {
    keysOf(table).users -= 1;
    rt.heap.storage.free(table.address);
  }
  table.address = NO_ADDRESS;
  table.sharedKeys = null;
}

/** What a shared table adds to `sys.getsizeof`. The keys count only for their sole owner. */
export function sharedSize(rt: Runtime, table: DictBody): number {
  const keys = keysOf(table);
  const valuesSize = keys.capacity * POINTER_SIZE;
  if (keys.users > 1 || keys.type.sharedKeys === keys) return valuesSize;
  return valuesSize + rt.heap.dicts.blockSize(keys.slots, true);
}

/** What the keys that a class keeps for its instances add to the class's `sys.getsizeof`. */
export function sharedKeysSize(rt: Runtime, { sharedKeys }: PyType): number {
  return sharedKeys === null ? 0 : rt.heap.dicts.blockSize((sharedKeys as SharedKeys).slots, true);
}

/** The position of an attribute in a shared table, or -1. */
export function findShared(table: DictBody, name: StringObject): number {
  const { entries } = table;
  if (entries.length > MOST_INLINE_KEYS) {
    // Only a table that follows the order of its keys can be this long.
    const position = keysOf(table).positions.get(name.body.value) ?? -1;
    return position < entries.length ? position : -1;
  }
  for (let position = 0; position < entries.length; position++) {
    const key = entries[position]!.key as StringObject;
    if (key === name) return position;
    if (!(key.body.interned && name.body.interned) && key.body.value === name.body.value)
      return position;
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
  const keys = keysOf(table);
  const text = name.body.value;
  const fits = sharesFreely(rt) || (keys.positions.get(text) ?? keys.positions.size) === table.used;
  if (!fits || keys.place(text) === undefined) return false;
  const entry = new Entry(fold32(stringHash(rt, name)), rt.own(name), rt.own(value));
  // Pushing would grow a short array to 17 places, and most instances have few attributes.
  const { entries } = table;
  if (entries.length === 0) table.entries = [entry];
  else if (entries.length === 1) table.entries = [entries[0], entry];
  else entries.push(entry);
  table.used += 1;
  return true;
}

/** Removes an entry, and passes its two references to the caller. */
export function removeShared(table: DictBody, position: number): Entry {
  table.used -= 1;
  return table.entries.splice(position, 1)[0]!;
}

const ONLY_ENTRY = [0];

/** The entries' positions in the order of the array of values, which is that of the class's keys. */
function storedOrder(table: DictBody): readonly number[] {
  return table.used === 1 ? ONLY_ENTRY : keysOf(table).orderOf(table.entries as Entry[]);
}

export function traverseShared(table: DictBody, visit: Visit): void {
  if (table.used > 0)
    for (const position of storedOrder(table)) visit(table.entries[position]!.value);
}

/** Drops the entries. The table stays on its keys. */
export function clearShared(rt: Runtime, table: DictBody): void {
  if (table.used === 0) return;
  const { entries } = table;
  const order = storedOrder(table);
  table.entries = [];
  table.used = 0;
  for (const position of order) {
    rt.counts.decref(entries[position]!.key);
    rt.counts.decref(entries[position]!.value);
  }
}

/** Turns a dict on shared keys into an ordinary one. Its entries keep their positions. */
export function unshare(rt: Runtime, dict: DictObject, minimumSlots: number): void {
  leaveKeys(rt, dict.body);
  rt.heap.dicts.resize(dict, minimumSlots);
}

/**
 * Follows an attribute that did not fit `keys`, and so made an ordinary dict of `dict`. If no other
 * instance uses them, the class takes that dict's keys in their place. Otherwise it stops sharing.
 */
export function reshare(rt: Runtime, { body }: DictObject, keys: SharedKeys): void {
  const { type } = keys;
  if (sharesFreely(rt) || type.sharedKeys !== keys) return;
  type.sharedKeys = null;
  const isFit = body.onlyStringKeys && body.used > 0 && body.used === body.entries.length;
  if (keys.users > 0 || !isFit) return;
  const larger = new SharedKeys(type, body.indices.length, body.used + body.usable);
  for (const entry of body.entries) larger.place((entry!.key as StringObject).body.value);
  rt.heap.storage.free(body.address);
  body.indices = NO_INDICES;
  allocateValues(rt, body, larger);
  type.sharedKeys = larger;
}
