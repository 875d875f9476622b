import { getAttribute, isDataDescriptor, lookup, setAttribute } from '../core/attributes';
import { dictFind } from '../core/dicts';
import { setOwnAttribute, storedAttributes } from '../core/instances';
import type { Runtime } from '../core/runtime';
import { findShared } from '../core/shared-keys';
import { type PyObject, type PyType, typeOf } from '../core/types';
import type { NameSite } from './code-objects';
import type { Frame } from './frame';
import { replaceTop } from './frame-lifetime';
import { hintedEntry } from './variables';

// Short cuts for the commonest cases of `core/attributes.ts`, which remains the rule.

function classMember(rt: Runtime, type: PyType, site: NameSite): PyObject | null {
  if (site.type !== type || site.epoch !== rt.classEpoch) {
    site.member = lookup(rt, type, site.name);
    site.type = type.lookups.has(site.name) ? type : null;
    site.epoch = rt.classEpoch;
  }
  return site.member;
}

function ownAttribute(rt: Runtime, owner: PyObject, site: NameSite): PyObject | null {
  const attributes = storedAttributes(owner);
  if (attributes === null || attributes.table === null) return null;
  const { table, dict } = attributes;
  const guess = hintedEntry(table, site);
  if (guess !== null) return guess.value;
  const position = dict === null ? findShared(table, site.key) : dictFind(rt, dict, site.key);
  if (position < 0) return null;
  site.hint = position;
  return table.entries[position]!.value;
}

/** Whether an instance's own attribute would win over anything in its class. */
function prefersOwn(rt: Runtime, type: PyType, site: NameSite): boolean {
  if (!type.hasDict || type.getAttribute !== undefined) return false;
  const member = classMember(rt, type, site);
  return member === null || !isDataDescriptor(member);
}

/** An instance's own attribute, owned, if it is where it was last time. It runs no Python code. */
export function quickAttribute(rt: Runtime, owner: PyObject, site: NameSite): PyObject | null {
  const table = prefersOwn(rt, typeOf(owner), site) ? storedAttributes(owner)?.table : null;
  const entry = table ? hintedEntry(table, site) : null;
  return entry && rt.own(entry.value);
}

export function loadAttribute(rt: Runtime, owner: PyObject, site: NameSite): PyObject {
  const value = prefersOwn(rt, typeOf(owner), site) ? ownAttribute(rt, owner, site) : null;
  return value === null ? getAttribute(rt, owner, site.name) : rt.own(value);
}

/** The value is borrowed. */
export function storeAttribute(
  rt: Runtime,
  owner: PyObject,
  site: NameSite,
  value: PyObject,
): void {
  const type = typeOf(owner);
  if (type.hasDict && type.setAttribute === undefined && classMember(rt, type, site) === null) {
    const attributes = storedAttributes(owner);
    // A dict object may have to be tracked for its new value.
    const table = attributes?.dict === null ? attributes.table : null;
    const entry = table && hintedEntry(table, site);
    if (entry) rt.counts.assign(entry, value);
    else setOwnAttribute(rt, owner, site.key, value);
  } else {
    setAttribute(rt, owner, site.name, value);
  }
}

/** The function in an object's class that a name would call, borrowed, unless the object hides it. */
function methodOf(rt: Runtime, owner: PyObject, site: NameSite): PyObject | null {
  const type = typeOf(owner);
  const member = type.getAttribute === undefined ? classMember(rt, type, site) : null;
  const isMethod =
    member !== null &&
    (member.type === rt.types.function || member.type === rt.types.methodDescriptor);
  return isMethod && !(type.hasDict && ownAttribute(rt, owner, site) !== null) ? member : null;
}

/** The same, owned, where looking runs no Python code, as the `==` of an odd key would. */
export function quickMethod(rt: Runtime, owner: PyObject, site: NameSite): PyObject | null {
  const hasOddKeys = storedAttributes(owner)?.table?.onlyStringKeys === false;
  const member = hasOddKeys ? null : methodOf(rt, owner, site);
  return member && rt.own(member);
}

export function loadMethod(rt: Runtime, frame: Frame, site: NameSite): void {
  const owner = frame.peek(1);
  const member = methodOf(rt, owner, site);
  if (member !== null) {
    frame.slots[frame.sp - 1] = rt.own(member);
    frame.push(owner);
  } else {
    replaceTop(rt, frame, 1, loadAttribute(rt, owner, site));
    frame.push(null);
  }
}
