import { error, typeError } from './errors';
import type { FixedMethod, VariadicMethod } from './natives';
import { missingAttribute } from './attributes';
import { isRealName } from './real-names';
import type { Runtime } from './runtime';
import { BINARY_STEMS, COMPARISON_METHODS, entriesOf, UNARY_METHODS } from './special-methods';
import { isStr } from './strings';
import {
  isTypeObject,
  type PyObject,
  type PyType,
  type Result,
  typeName,
  typeOf,
  type TypeSlots,
} from './types';

type Wrapper = [declaration: string, body: FixedMethod<PyObject> | VariadicMethod<PyObject>];

/** A builtin type's slots as the special methods that Python code sees, such as `list.__len__`. */
export function slotWrappers(rt: Runtime, type: PyType, slots: TypeSlots): Wrapper[] {
  const wrappers: Wrapper[] = [];
  const add = (slot: unknown, declaration: string, body: FixedMethod<PyObject>): void => {
    if (slot) wrappers.push([declaration, body]);
  };
  const text = (object: PyObject): string => {
    if (isStr(rt, object)) return object.body.value;
    throw typeError(rt, `attribute name must be string, not '${typeName(object)}'`);
  };
  const { initialize, call, hash, truth, length, getItem, setItem, get, set, next } = slots;
  const { getAttribute, setAttribute } = slots;
  const { truthMethod, nextMethod } = rt.profile.machine;

  if (initialize) wrappers.push(['__init__', initialize]);
  if (call) wrappers.push(['__call__', call]);
  add(slots.repr, '__repr__()', slots.repr!);
  add(slots.str, '__str__()', slots.str!);
  add(slots.format, '__format__(spec)', (self, spec) => slots.format!(self, text(spec)));
  add(hash, '__hash__()', hash!);
  add(truth, `${truthMethod}()`, truth!);
  add(slots.index, '__index__()', slots.index!);
  add(slots.sizeOf, '__sizeof__()', slots.sizeOf!);
  add(length, '__len__()', length!);
  add(getItem, '__getitem__(key)', getItem!);
  add(setItem, '__setitem__(key, value)', setItem!);
  add(setItem, '__delitem__(key)', (self, key) => setItem!(self, key, null));
  add(slots.contains, '__contains__(item)', slots.contains!);
  add(slots.iterate, '__iter__()', slots.iterate!);
  add(next, `${nextMethod}()`, (self) => next!(self) ?? fail(error(rt, 'StopIteration')));
  add(getAttribute, '__getattribute__(name)', (self, name) => {
    return getAttribute!(self, text(name)) ?? fail(missingAttribute(rt, self, text(name)));
  });
  add(setAttribute, '__setattr__(name, value)', (self, name, value) =>
    setAttribute!(self, text(name), value),
  );
  add(setAttribute, '__delattr__(name)', (self, name) => setAttribute!(self, text(name), null));
  add(get, '__get__(instance, owner?)', (self, instance, owner?: PyObject) => {
    const ownerType = owner !== undefined && isTypeObject(owner) ? owner.body : typeOf(instance);
    return get!(self, instance === rt.none ? null : instance, ownerType);
  });
  add(set, '__set__(instance, value)', set!);
  add(set, '__delete__(instance)', (self, instance) => set!(self, instance, null));
  return [...wrappers, ...operatorWrappers(rt, type, slots)];
}

/** One slot serves many operators, so only CPython's own list says which a type has. */
function operatorWrappers(
  rt: Runtime,
  type: PyType,
  { compare, binary, inPlace, unary }: TypeSlots,
): Wrapper[] {
  const wrappers: Wrapper[] = [];
  const add = (
    name: string,
    parameter: string,
    body: (self: PyObject, other: PyObject) => Result,
  ): void => {
    if (!isRealName(rt, type.name, name)) return;
    const method: FixedMethod<PyObject> = (self, other) =>
      body(self, other) ?? rt.own(rt.notImplemented);
    wrappers.push([`${name}(${parameter})`, method]);
  };
  for (const [operator, name] of entriesOf(COMPARISON_METHODS)) {
    if (compare) add(name, 'other', (self, other) => compare(self, other, operator));
  }
  for (const [operator, stem] of entriesOf(BINARY_STEMS)) {
    if (binary) add(`__${stem}__`, 'other', (self, other) => binary(self, other, operator, false));
    if (binary) add(`__r${stem}__`, 'other', (self, other) => binary(self, other, operator, true));
    if (inPlace) add(`__i${stem}__`, 'other', (self, other) => inPlace(self, other, operator));
  }
  for (const [operator, name] of entriesOf(UNARY_METHODS)) {
    if (unary) add(name, '', (self) => unary(self, operator));
  }
  return wrappers;
}

function fail(thrown: unknown): never {
  throw thrown;
}
