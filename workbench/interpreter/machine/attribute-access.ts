import { getAttribute, isDataDescriptor, lookup, setAttribute } from '../core/attributes';
import { dictFind } from '../core/dicts';
import { setOwnAttribute, storedAttributes } from '../core/instances';
import type { Runtime } from '../core/runtime';
import { findShared } from '../core/shared-keys';
import { type PyObject, type PyType, typeOf } from '../core/types';
import type { NameSite } from './code-objects';
import type { Frame } from './frame';
import { replaceTop } from './frame-lifetime';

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
  const guess = site.hint < table.entries.length ? table.entries[site.hint] : null;
  if (guess !== null && guess.key === site.key) return guess.value;
  const position = dict === null ? findShared(table, site.key) : dictFind(rt, dict, site.key);
  if (position < 0) return null;
  site.hint = position;
  return table.entries[position]!.value;
}

export function loadAttribute(rt: Runtime, owner: PyObject, site: NameSite): PyObject {
  const type = typeOf(owner);
  if (type.hasDict && type.getAttribute === undefined) {
    const member = classMember(rt, type, site);
    const value =
      member !== null && isDataDescriptor(member) ? null : ownAttribute(rt, owner, site);
    if (value !== null) return rt.own(value);
  }
  return getAttribute(rt, owner, site.name);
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
    setOwnAttribute(rt, owner, site.key, value);
  } else {
    setAttribute(rt, owner, site.name, value);
  }
}

export function loadMethod(rt: Runtime, frame: Frame, site: NameSite): void {
  const owner = frame.peek(1);
  const type = typeOf(owner);
  const member = type.getAttribute === undefined ? classMember(rt, type, site) : null;
  const isMethod =
    member !== null &&
    (member.type === rt.types.function || member.type === rt.types.methodDescriptor);
  if (isMethod && !(type.hasDict && ownAttribute(rt, owner, site) !== null)) {
    frame.slots[frame.sp - 1] = rt.own(member);
    frame.push(owner);
  } else {
    replaceTop(rt, frame, 1, loadAttribute(rt, owner, site));
    frame.push(null);
  }
}
