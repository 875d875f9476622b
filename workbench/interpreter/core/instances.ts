import type { Container, DictBody, DictObject, Holder, Visit } from '#given';
import { dictAround, dictDelete, dictGet, dictSet, newInstanceDict } from './dicts';
import type { Runtime } from './runtime';
import {
  addShared,
  clearShared,
  findShared,
  newSharedTable,
  removeShared,
  traverseShared,
} from './shared-keys';
import type { StringObject } from './strings';
import { type PyObject, type PyType, typeOf } from './types';

/** What an instance stores beside its body. It is made when the first attribute is set. */
class Attributes {
  /** The entries of `dict` or, while there is no dict, values stored inside the instance. */
  table: DictBody | null = null;
  dict: DictObject | null = null;
  slots: Holder[] | null = null;
}

/** An object's attributes, if it has any. */
export function storedAttributes(object: PyObject): Attributes | null {
  return ((object as Container).attributes as Attributes | null | undefined) ?? null;
}

function attributesOf(object: PyObject): Attributes {
  return ((object as Container).attributes ??= new Attributes()) as Attributes;
}

/** The holder for one of an instance's `__slots__`. */
export function slotOf(object: PyObject, index: number): Holder {
  const attributes = attributesOf(object);
  attributes.slots ??= slotOrderOf(typeOf(object)).map(() => ({ value: null }));
  return attributes.slots[index];
}

/** `object.__dict__`, borrowed. Asking for it makes it. */
export function instanceDict(rt: Runtime, object: PyObject): DictObject {
  const attributes = attributesOf(object);
  if (attributes.dict === null) {
    const { table } = attributes;
    const dict = table === null ? newInstanceDict(rt, typeOf(object)) : dictAround(rt, table);
    attributes.dict = dict;
    attributes.table = dict.body;
  }
  return attributes.dict;
}

/** `object.__dict__ = dict`, borrowed, or null to drop all the attributes in it. */
export function replaceInstanceDict(rt: Runtime, object: PyObject, dict: DictObject | null): void {
  const attributes = attributesOf(object);
  const { dict: oldDict, table: oldTable } = attributes;
  attributes.dict = dict === null ? null : rt.own(dict);
  attributes.table = dict?.body ?? null;
  if (oldDict !== null) rt.drop(oldDict);
  else if (oldTable !== null) clearShared(rt, oldTable);
}

/** An attribute from the instance's own dict, borrowed, or null. */
export function getOwnAttribute(
  rt: Runtime,
  object: PyObject,
  name: StringObject,
): PyObject | null {
  const attributes = storedAttributes(object);
  if (attributes === null || attributes.table === null) return null;
  if (attributes.dict !== null) return dictGet(rt, attributes.dict, name);
  const position = findShared(attributes.table, name);
  return position < 0 ? null : attributes.table.entries[position]!.value;
}

export function setOwnAttribute(
  rt: Runtime,
  object: PyObject,
  name: StringObject,
  value: PyObject,
): void {
  const attributes = attributesOf(object);
  const type = typeOf(object);
  if (attributes.dict === null && storesInline(rt, object)) {
    const table = (attributes.table ??= newSharedTable(type));
    const position = findShared(table, name);
    if (position >= 0) return rt.counts.assign(table.entries[position]!, value);
    if (addShared(rt, table, name, value)) return;
  }
  dictSet(rt, instanceDict(rt, object), name, value);
}

function storesInline(rt: Runtime, object: PyObject): boolean {
  const { sharedKeys, layout } = typeOf(object);
  return (
    rt.profile.machine.instanceAttributes === 'inline' &&
    sharedKeys !== null &&
    layout === rt.types.object
  );
}

/** False if there was no such attribute. */
export function deleteOwnAttribute(rt: Runtime, object: PyObject, name: StringObject): boolean {
  const attributes = storedAttributes(object);
  if (attributes === null || attributes.table === null) return false;
  if (attributes.dict !== null) return dictDelete(rt, attributes.dict, name);
  const position = findShared(attributes.table, name);
  if (position < 0) return false;
  const entry = removeShared(attributes.table, position);
  rt.dropAll([entry.key, entry.value]);
  return true;
}

export function slotOrderOf({ slotOrder, slotCount }: PyType): readonly number[] {
  return slotOrder ?? Array.from({ length: slotCount }, (_, index) => index);
}

export function traverseAttributes(object: PyObject, visit: Visit): void {
  const attributes = storedAttributes(object);
  if (attributes === null) return;
  const { slots } = attributes;
  if (slots !== null) {
    for (const index of slotOrderOf(typeOf(object))) {
      const { value } = slots[index];
      if (value !== null) visit(value);
    }
  }
  if (attributes.dict !== null) visit(attributes.dict);
  else if (attributes.table !== null) traverseShared(attributes.table, visit);
}

export function clearAttributes(rt: Runtime, object: PyObject): void {
  const attributes = storedAttributes(object);
  if (attributes === null) return;
  const { slots } = attributes;
  if (slots !== null)
    for (const index of slotOrderOf(typeOf(object))) rt.counts.assign(slots[index], null);
  replaceInstanceDict(rt, object, null);
}
