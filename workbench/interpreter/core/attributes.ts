import { call } from './calls';
import { getByName } from './dicts';
import { error, type Raised, swallow } from './errors';
import { deleteOwnAttribute, getOwnAttribute, setOwnAttribute } from './instances';
import type { Native } from './natives';
import { refuseIfReal } from './real-names';
import type { Runtime } from './runtime';
import { nameObject } from './strings';
import {
  type Arguments,
  isSubtype,
  isTypeObject,
  type Keywords,
  type PyObject,
  type PyType,
  typeName,
  typeOf,
} from './types';

/** An attribute that a class itself defines, borrowed, or null. */
export function ownMember(rt: Runtime, type: PyType, name: string): PyObject | null {
  if (type.members !== null) return type.members().get(name) ?? null;
  return type.dict === null ? null : getByName(rt, type.dict, name);
}

/** The first definition of a name in a class or its bases, borrowed, or null. */
export function lookup(rt: Runtime, type: PyType, name: string): PyObject | null {
  let found = type.lookups.get(name);
  if (found === undefined) {
    found = null;
    for (let index = 0; found === null && index < type.mro.length; index++) {
      found = ownMember(rt, type.mro[index], name);
    }
    if (!type.mro.some(mayChangeUnseen)) type.lookups.set(name, found);
  }
  return found;
}

/** An open dict is closed again once nothing but its class holds it. */
function mayChangeUnseen(type: PyType): boolean {
  return (type.hasOpenDict &&= type.dict !== null && type.dict.refcount > 1);
}

/** The first definition of a name that comes after `start` in the order of `type`, borrowed. */
export function inheritedMember(
  rt: Runtime,
  type: PyType,
  start: PyType,
  name: string,
): PyObject | null {
  for (let index = type.mro.indexOf(start) + 1; index < type.mro.length; index++) {
    const member = ownMember(rt, type.mro[index], name);
    if (member !== null) return member;
  }
  return null;
}

/** What a class attribute becomes when it is read through `instance`, or through the class. */
export function bind(
  rt: Runtime,
  member: PyObject,
  instance: PyObject | null,
  owner: PyType,
): PyObject {
  const { get } = typeOf(member);
  if (get === undefined) return rt.own(member);
  return rt.consume(rt.own(member), () => get(member, instance, owner));
}

/** The usual search: a data descriptor, then the instance's dict, then the class. */
export function genericGetAttribute(rt: Runtime, object: PyObject, name: string): PyObject | null {
  const type = typeOf(object);
  const member = lookup(rt, type, name);
  if (member !== null && isDataDescriptor(member)) return bind(rt, member, object, type);
  const own = type.hasDict ? getOwnAttribute(rt, object, nameObject(rt, name)) : null;
  if (own !== null) return rt.own(own);
  return member === null ? null : bind(rt, member, object, type);
}

export function isDataDescriptor(member: PyObject): boolean {
  const type = typeOf(member);
  return type.set !== undefined && type.get !== undefined;
}

export function genericSetAttribute(
  rt: Runtime,
  object: PyObject,
  name: string,
  value: PyObject | null,
): void {
  const type = typeOf(object);
  const member = lookup(rt, type, name);
  const set = member === null || type.isClassic ? undefined : typeOf(member).set;
  if (set !== undefined) return set(member!, object, value);

  if (!type.hasDict) {
    const { messages } = rt.profile.machine;
    const message =
      member === null
        ? messages.noRoomForAttribute(typeName(object), name)
        : `'${typeName(object)}' object attribute '${name}' is read-only`;
    throw error(rt, 'AttributeError', message);
  }
  if (value !== null) return setOwnAttribute(rt, object, nameObject(rt, name), value);
  if (deleteOwnAttribute(rt, object, nameObject(rt, name))) return;
  const isBare = !type.isClassic && !rt.profile.machine.explainsUnsetAttributes;
  throw isBare ? error(rt, 'AttributeError', name) : missingAttribute(rt, object, name);
}

function readAttribute(rt: Runtime, object: PyObject, name: string): PyObject | null {
  const { getAttribute } = typeOf(object);
  return getAttribute === undefined
    ? genericGetAttribute(rt, object, name)
    : getAttribute(object, name);
}

/** `object.name`, owned. */
export function getAttribute(rt: Runtime, object: PyObject, name: string): PyObject {
  const value = readAttribute(rt, object, name);
  if (value === null) throw missingAttribute(rt, object, name);
  return value;
}

/** The same, but null where that would raise AttributeError. */
export function findAttribute(rt: Runtime, object: PyObject, name: string): PyObject | null {
  try {
    return readAttribute(rt, object, name);
  } catch (thrown) {
    swallow(rt, thrown, 'AttributeError');
    return null;
  }
}

/** A null value deletes the attribute. */
export function setAttribute(
  rt: Runtime,
  object: PyObject,
  name: string,
  value: PyObject | null,
): void {
  const type = typeOf(object);
  if (type.setAttribute === undefined) genericSetAttribute(rt, object, name, value);
  else type.setAttribute(object, name, value);
}

export function missingAttribute(rt: Runtime, object: PyObject, name: string): Raised {
  refuseIfReal(rt, object, name);
  const missing = error(
    rt,
    'AttributeError',
    `${describeOwner(rt, object)} has no attribute '${name}'`,
  );
  if (rt.profile.machine.errorsNameTheirSubject) missing.subject = rt.own(object);
  return missing;
}

function describeOwner(rt: Runtime, object: PyObject): string {
  if (isTypeObject(object)) {
    const { isClassic, name } = object.body;
    return isClassic ? `class ${name}` : `type object '${name}'`;
  }
  const type = typeOf(object);
  if (type === rt.types.module) return rt.profile.machine.messages.module(object.body as string);
  return type.isClassic ? `${type.name} instance` : `'${typeName(object)}' object`;
}

/** `object.name(*args)`. */
export function callMethod(
  rt: Runtime,
  object: PyObject,
  name: string,
  args: Arguments = [],
): PyObject {
  return rt.consume(getAttribute(rt, object, name), (method) => call(rt, method, args));
}

/** Calls a special method, which is looked up on the class alone. Null if there is none. */
export function callSpecial(
  rt: Runtime,
  object: PyObject,
  name: string,
  args: Arguments = [],
  keywords: Keywords = null,
): PyObject | null {
  const type = typeOf(object);
  const member = lookup(rt, type, name);
  if (member === null) return null;
  if (member.type === rt.types.methodDescriptor) {
    const native = member.body as Native;
    if (isSubtype(type, native.owner as PyType)) return native.invoke(object, args, keywords);
  }
  if (member.type === rt.types.function && rt.profile.machine.sparesBoundMethods) {
    return rt.consume(rt.own(member), () => call(rt, member, [object, ...args], keywords));
  }
  return rt.consume(bind(rt, member, object, type), (method) => call(rt, method, args, keywords));
}
