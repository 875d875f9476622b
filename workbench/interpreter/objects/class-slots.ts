import type { Comparison } from '../compiler/bytecode';
import {
  bind,
  callSpecial,
  genericGetAttribute,
  genericSetAttribute,
  lookup,
} from '../core/attributes';
import { call, slotCall } from '../core/calls';
import { dictEntries } from '../core/dicts';
import { error, ignoringErrors, type Raised, swallow, typeError, valueError } from '../core/errors';
import { isInt } from '../core/numbers';
import { isTrue, satisfies } from '../core/operators';
import { hashOf, toIndex } from '../core/protocols';
import type { Runtime } from '../core/runtime';
import { BINARY_STEMS, COMPARISON_METHODS, UNARY_METHODS } from '../core/special-methods';
import { isStr, nameObject, newStr } from '../core/strings';
import {
  type Arguments,
  builtinBaseOf,
  type Keywords,
  type PyObject,
  type PyType,
  type SlotName,
  typeName,
  typeOf,
  type TypeSlots,
} from '../core/types';

// A program's class gets its behaviour from special methods. Each slot here calls one.

/** The special methods that give a class each slot. */
function methodsBySlot(rt: Runtime): [SlotName, string[]][] {
  const { truthMethod, nextMethod, ordersAnything } = rt.profile.machine;
  const stems = Object.values(BINARY_STEMS);
  const comparisons = [
    ...Object.values(COMPARISON_METHODS),
    ...(ordersAnything ? ['__cmp__'] : []),
  ];
  const slots: Partial<Record<SlotName, string[]>> = {
    finalize: ['__del__'],
    construct: ['__new__'],
    initialize: ['__init__'],
    call: ['__call__'],
    repr: ['__repr__'],
    str: ['__str__'],
    format: ['__format__'],
    hash: ['__hash__'],
    truth: [truthMethod],
    compare: comparisons,
    binary: stems.flatMap((stem) => [`__${stem}__`, `__r${stem}__`]),
    inPlace: stems.map((stem) => `__i${stem}__`),
    unary: Object.values(UNARY_METHODS),
    index: ['__index__'],
    length: ['__len__'],
    getItem: ['__getitem__'],
    setItem: ['__setitem__', '__delitem__'],
    contains: ['__contains__'],
    iterate: ['__iter__'],
    next: [nextMethod],
    getAttribute: ['__getattribute__', '__getattr__'],
    setAttribute: ['__setattr__', '__delattr__'],
    get: ['__get__'],
    set: ['__set__', '__delete__'],
    sizeOf: ['__sizeof__'],
  };
  return Object.entries(slots) as [SlotName, string[]][];
}

/** Points each slot of a program's class at its special method, or at what it inherits. */
export function updateSlots(rt: Runtime, type: PyType): void {
  const defined = new Set<string>();
  for (const { dict } of type.mro) {
    if (dict !== null)
      for (const { key } of dictEntries(dict)) if (isStr(rt, key)) defined.add(key.body.value);
  }
  const builtin = builtinBaseOf(type);
  const dispatchers = rt.once(makeDispatchers);
  for (const [slot, names] of rt.once(methodsBySlot)) {
    Object.assign(type, {
      [slot]: names.some((name) => defined.has(name)) ? dispatchers[slot] : builtin[slot],
    });
  }
  if (defined.has('__hash__') && lookup(rt, type, '__hash__') === rt.none) type.hash = null;
  if (
    type.isClassic &&
    !defined.has('__hash__') &&
    (defined.has('__eq__') || defined.has('__cmp__'))
  )
    type.hash = null;
  type.getSlice = defined.has('__getitem__') ? undefined : builtin.getSlice;
  type.setSlice = type.setItem === builtin.setItem ? builtin.setSlice : undefined;
  type.sizeOf ??= (self): number => typeOf(self).size - typeOf(self).headerSize;
}

function makeDispatchers(rt: Runtime): TypeSlots {
  const { truthMethod, nextMethod } = rt.profile.machine;
  const run = (
    self: PyObject,
    name: string,
    args: Arguments = [],
    keywords: Keywords = null,
  ): PyObject => {
    const result = callSpecial(rt, self, name, args, keywords);
    if (result === null) throw error(rt, 'AttributeError', name);
    return result;
  };
  const operate = (self: PyObject, name: string, args: Arguments): PyObject | undefined => {
    if (lookup(rt, typeOf(self), name) === null) return undefined;
    const result = run(self, name, args);
    if (result !== rt.notImplemented) return result;
    rt.drop(result);
    return undefined;
  };
  const text = (self: PyObject, name: string, args?: Arguments): string =>
    rt.consume(run(self, name, args), (result) => {
      if (isStr(rt, result)) return result.body.value;
      throw typeError(rt, `${name} returned non-string (type ${typeName(result)})`);
    });
  const count = (self: PyObject, name: string): number =>
    rt.consume(run(self, name), (result) => {
      const value = toIndex(rt, result);
      if (value < 0) throw valueError(rt, `${name}() should return >= 0`);
      return value;
    });
  const change = (
    self: PyObject,
    [setter, deleter]: [string, string],
    key: PyObject,
    value: PyObject | null,
  ): void => rt.drop(value === null ? run(self, deleter, [key]) : run(self, setter, [key, value]));
  const threeWay = (self: PyObject, other: PyObject, operator: Comparison): boolean | undefined => {
    const order = rt.profile.machine.ordersAnything ? operate(self, '__cmp__', [other]) : undefined;
    return order && rt.consume(order, () => satisfies(toIndex(rt, order), operator));
  };

  return {
    finalize: (self) => runDel(rt, self),
    construct: (type, args, keywords) =>
      rt.consume(bind(rt, lookup(rt, type, '__new__')!, null, type), (make) =>
        call(rt, make, [type.object, ...args], keywords),
      ),
    initialize(self, args, keywords): void {
      const fault = checkInitialized(rt, run(self, '__init__', args, keywords));
      if (fault !== null) throw fault;
    },
    call: (self, args, keywords) =>
      slotCall(rt, args, keywords, () => run(self, '__call__', args, keywords)),
    repr: (self) => text(self, '__repr__'),
    str: (self) => text(self, '__str__'),
    format: (self, spec) =>
      rt.consume(newStr(rt, spec), (object) => text(self, '__format__', [object])),
    hash: (self) =>
      rt.consume(run(self, '__hash__'), (result) => {
        if (!isInt(rt, result)) throw typeError(rt, '__hash__ method should return an integer');
        const fits =
          typeof result.body === 'number' || BigInt.asIntN(64, result.body) === result.body;
        return fits && result.body !== -1 ? result.body : hashOf(rt, result);
      }),
    truth: (self) =>
      rt.consume(run(self, truthMethod), (result) => {
        if (
          result.type === rt.types.bool ||
          (!rt.profile.machine.python3Objects && isInt(rt, result))
        )
          return isTrue(rt, result);
        throw typeError(rt, `${truthMethod} should return bool, returned ${typeName(result)}`);
      }),
    compare: (self, other, operator) =>
      operate(self, COMPARISON_METHODS[operator], [other]) ?? threeWay(self, other, operator),
    binary: (self, other, operator, reflected) =>
      operate(self, `__${reflected ? 'r' : ''}${BINARY_STEMS[operator]}__`, [other]),
    inPlace: (self, other, operator) => operate(self, `__i${BINARY_STEMS[operator]}__`, [other]),
    unary: (self, operator) => operate(self, UNARY_METHODS[operator], []),
    index: (self) =>
      rt.consume(run(self, '__index__'), (result) => {
        if (isInt(rt, result)) return result.body;
        throw typeError(rt, `__index__ returned non-int (type ${typeName(result)})`);
      }),
    length: (self) => count(self, '__len__'),
    getItem: (self, key) => run(self, '__getitem__', [key]),
    setItem: (self, key, value) => change(self, ['__setitem__', '__delitem__'], key, value),
    contains: (self, item) =>
      rt.consume(run(self, '__contains__', [item]), (result) => isTrue(rt, result)),
    iterate: (self) =>
      rt.consume(run(self, '__iter__'), (iterator) => {
        if (typeOf(iterator).next !== undefined) return rt.own(iterator);
        throw typeError(rt, `iter() returned non-iterator of type '${typeName(iterator)}'`);
      }),
    next(self): PyObject | null {
      try {
        return run(self, nextMethod);
      } catch (thrown) {
        swallow(rt, thrown, 'StopIteration');
        return null;
      }
    },
    getAttribute(self, name): PyObject | null {
      const type = typeOf(self);
      const hasFallback = lookup(rt, type, '__getattr__') !== null;
      const inherited = builtinBaseOf(type).getAttribute;
      const overrides = lookup(rt, type, '__getattribute__')?.type === rt.types.function;
      try {
        const value = overrides
          ? run(self, '__getattribute__', [nameObject(rt, name)])
          : inherited === undefined
            ? genericGetAttribute(rt, self, name)
            : inherited(self, name);
        if (value !== null || !hasFallback) return value;
      } catch (thrown) {
        if (!hasFallback) throw thrown;
        swallow(rt, thrown, 'AttributeError');
      }
      const args = [nameObject(rt, name)];
      const fallback = rt.profile.machine.bindsGetattr ? lookup(rt, type, '__getattr__') : null;
      if (fallback === null) return run(self, '__getattr__', args);
      return rt.consume(bind(rt, fallback, self, type), (hook) => call(rt, hook, args));
    },
    setAttribute(self, name, value): void {
      const hasMethod =
        lookup(rt, typeOf(self), value === null ? '__delattr__' : '__setattr__') !== null;
      if (hasMethod) change(self, ['__setattr__', '__delattr__'], nameObject(rt, name), value);
      else genericSetAttribute(rt, self, name, value);
    },
    get: (self, instance, owner) => run(self, '__get__', [instance ?? rt.none, owner.object]),
    set: (self, instance, value) => change(self, ['__set__', '__delete__'], instance, value),
    sizeOf: (self) => count(self, '__sizeof__'),
  };
}

/** Drops what `__init__` returned, and gives back an error unless that was None. */
export function checkInitialized(rt: Runtime, result: PyObject): Raised | null {
  return rt.consume(result, () =>
    result === rt.none
      ? null
      : typeError(rt, `__init__() should return None, not '${typeName(result)}'`),
  );
}

function runDel(rt: Runtime, self: PyObject): void {
  const type = typeOf(self);
  const member = lookup(rt, type, '__del__');
  if (member === null) return;
  const isPlain = member.type === rt.types.function && rt.profile.machine.sparesBoundMethods;
  rt.consume(isPlain ? rt.own(member) : bind(rt, member, self, type), (del) => {
    ignoringErrors(rt, 'while calling deallocator', del, () =>
      rt.drop(call(rt, del, isPlain ? [self] : [])),
    );
  });
}
