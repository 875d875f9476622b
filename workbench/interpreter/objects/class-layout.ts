import { type Container, POINTER_SIZE } from '#given';
import { attach } from '../../heap/attach';
import { newContainer } from '../core/allocation';
import { builtinType, withAttributes } from '../core/define';
import { getByName, giveByName, isDict } from '../core/dicts';
import { error, typeError, unsupported, valueError } from '../core/errors';
import {
  instanceDict,
  replaceInstanceDict,
  slotOf,
  slotOrderOf,
  traverseAttributes,
} from '../core/instances';
import { withItems } from '../core/iteration';
import type { Accessor } from '../core/natives';
import { DIGIT_SIZE } from '../core/numbers';
import type { Runtime } from '../core/runtime';
import { shareKeys } from '../core/shared-keys';
import { isStr } from '../core/strings';
import {
  builtinBaseOf,
  isSubtype,
  type PyObject,
  type PyType,
  typeName,
  typeOf,
} from '../core/types';
import { describeAttributeDescriptor } from './descriptors';

// What the instances of a program's class look like: their size, `__slots__`, dict and references.

const memberDescriptorType = builtinType(describeAttributeDescriptor('member_descriptor'));

/** The base whose instances the new class's must extend. */
export function bestBase(rt: Runtime, bases: readonly PyType[]): PyType {
  const modern = bases.filter((base) => !base.isClassic);
  let best = modern[0] ?? rt.types.object;
  for (const base of modern) {
    if (!base.subclassable)
      throw typeError(rt, `type '${base.name}' is not an acceptable base type`);
    if (isSubtype(solidBase(best), solidBase(base))) continue;
    if (!isSubtype(solidBase(base), solidBase(best)))
      throw typeError(rt, 'multiple bases have instance lay-out conflict');
    best = base;
  }
  return best;
}

/** The nearest class that adds storage of its own, a dict apart. */
function solidBase(type: PyType): PyType {
  const withSlots = type.mro.filter((base) => base.slotCount === type.slotCount);
  return type.slotCount > 0 ? withSlots[withSlots.length - 1] : type.layout;
}

/** The names in a class body's `__slots__`, or null if it has none. */
function declaredSlots(rt: Runtime, type: PyType): string[] | null {
  const declared = type.isClassic ? null : getByName(rt, type.dict!, '__slots__');
  if (declared === null) return null;
  const nameOf = (item: PyObject): string => {
    if (!isStr(rt, item))
      throw typeError(rt, `__slots__ items must be strings, not '${typeName(item)}'`);
    const { value } = item.body;
    return value.startsWith('__') && !value.endsWith('__')
      ? `_${type.name.replace(/^_+/, '')}${value}`
      : value;
  };
  return isStr(rt, declared)
    ? [nameOf(declared)]
    : withItems(rt, declared, (items) => items.map(nameOf));
}

export function layOut(rt: Runtime, type: PyType, base: PyType): void {
  const declared = declaredSlots(rt, type);
  const slots = (declared ?? [])
    .filter((name) => name !== '__dict__' && name !== '__weakref__')
    .sort();
  const { layout } = base;
  const hasItems = [rt.types.tuple, rt.types.bytes, rt.types.long].includes(layout);
  if (hasItems && slots.length > 0)
    throw typeError(rt, `nonempty __slots__ not supported for subtype of '${base.name}'`);
  const wants = (name: string, has: (other: PyType) => boolean): boolean =>
    (declared?.includes(name) ?? true) || type.bases.some(has);

  type.layout = layout;
  type.slotCount = base.slotCount + slots.length;
  // A class deals with its own slots before those of its base.
  type.slotOrder = [...slots.map((_, index) => base.slotCount + index), ...slotOrderOf(base)];
  type.hasDict =
    layout !== rt.types.type && (base.hasDict || wants('__dict__', (other) => other.hasDict));
  type.weakReferenceable =
    base.weakReferenceable ||
    (!hasItems && wants('__weakref__', (other) => other.weakReferenceable));
  const addsDict = type.hasDict && !base.hasDict && !type.isClassic;
  const addsWeakList = type.weakReferenceable && !base.weakReferenceable && !type.isClassic;
  measure(rt, type, base, slots.length, Number(addsDict) + Number(addsWeakList));
  manageInstances(rt, type);

  slots.forEach((name, index) => {
    if (getByName(rt, type.dict!, name) !== null)
      throw valueError(rt, `'${name}' in __slots__ conflicts with class variable`);
    addDescriptor(
      rt,
      type,
      rt.once(memberDescriptorType),
      name,
      slotAccessor(rt, name, base.slotCount + index),
    );
  });
  if (addsDict) addDescriptor(rt, type, rt.types.attributeDescriptor, '__dict__', dictAccessor(rt));
  if (addsWeakList) {
    const get = (self: PyObject): PyObject => rt.own((self as Container).firstWeakRef ?? rt.none);
    addDescriptor(rt, type, rt.types.attributeDescriptor, '__weakref__', { get });
  }
  if (type.hasDict && !type.layout.hasDict) shareKeys(rt, type);
}

/** `pointers` counts the dict and the list of weak references, which 3.14 keeps in front of the object. */
function measure(rt: Runtime, type: PyType, base: PyType, slots: number, pointers: number): void {
  const { gcHeaderSize, machine } = rt.profile;
  const inFront = machine.instanceAttributes === 'inline';
  const added = POINTER_SIZE * (slots + (inFront ? 0 : pointers));
  const hasPreHeader = (inFront && pointers > 0) || base.headerSize > gcHeaderSize;
  type.isContainer = base.isContainer || added > 0 || machine.tracksEveryInstance;
  type.headerSize = (type.isContainer ? gcHeaderSize : 0) + (hasPreHeader ? 2 * POINTER_SIZE : 0);
  type.size = base.size - base.headerSize + added + type.headerSize;
}

/** `__itemsize__`: the bytes that each item adds to an instance's own block. */
export function itemSizeOf(rt: Runtime, { layout, name }: PyType): number {
  const { types } = rt;
  if (layout === types.tuple) return POINTER_SIZE;
  if (layout === types.long || (layout === types.bool && types.int === types.long))
    return DIGIT_SIZE;
  if (layout === types.bytes) return 1;
  const hasOtherItems = /^(type|frame|code|generator|memoryview)$/.test(layout.name);
  if (hasOtherItems) throw unsupported(`${name}.__itemsize__`);
  return 0;
}

/** An instance owns its attributes, what its builtin base holds, and its class. */
function manageInstances(rt: Runtime, type: PyType): void {
  const builtin = builtinBaseOf(type);
  const { clear, dealloc } = builtin.hasDict ? builtin : withAttributes(rt, builtin);
  attach(type, {
    clear,
    traverse(self, visit): void {
      if (type.isClassic) visit(typeOf(self).object);
      if (!builtin.hasDict) traverseAttributes(self, visit);
      if (!type.isClassic) visit(typeOf(self).object);
      builtin.traverse?.(self, visit);
    },
    dealloc(self): void {
      if (type.isClassic) rt.counts.decref(typeOf(self).object);
      dealloc!(self);
      if (!type.isClassic) rt.counts.decref(typeOf(self).object);
    },
  });
}

function addDescriptor(
  rt: Runtime,
  owner: PyType,
  kind: PyType,
  name: string,
  accessor: Accessor,
): void {
  rt.own(owner.object);
  giveByName(rt, owner.dict!, name, newContainer(rt, kind, { name, owner, accessor }));
}

function slotAccessor(rt: Runtime, name: string, index: number): Accessor {
  return {
    get(self): PyObject {
      const { value } = slotOf(self, index);
      if (value !== null) return rt.own(value);
      const { explainsUnsetAttributes } = rt.profile.machine;
      throw error(
        rt,
        'AttributeError',
        explainsUnsetAttributes ? `'${typeName(self)}' object has no attribute '${name}'` : name,
      );
    },
    set(self, value): void {
      const slot = slotOf(self, index);
      if (value === null && slot.value === null) throw error(rt, 'AttributeError', name);
      rt.counts.assign(slot, value);
    },
  };
}

function dictAccessor(rt: Runtime): Accessor {
  return {
    get: (self) => rt.own(instanceDict(rt, self)),
    set(self, value): void {
      if (value !== null && !isDict(rt, value))
        throw typeError(rt, `__dict__ must be set to a dictionary, not a '${typeName(value)}'`);
      replaceInstanceDict(rt, self, value);
    },
  };
}
