import type { WeakMapping } from '#given';
import { callMethod, findAttribute } from '../../core/attributes';
import { call, splitArguments } from '../../core/calls';
import { isDict } from '../../core/dicts';
import { type Raised, swallow, typeError, unsupported, valueError } from '../../core/errors';
import { forEach, withItems } from '../../core/iteration';
import type { FixedMethod, VariadicMethod } from '../../core/natives';
import { compare } from '../../core/operators';
import { idOf, type Runtime, shownAddress } from '../../core/runtime';
import { newStr } from '../../core/strings';
import { isInstance, type PyObject, type PyType, typeName, typeOf } from '../../core/types';
import { tableOf } from './container';
import { libraryClass, type Methods, withAttribute } from './library-class';
import { callOn } from './parts';
import { ITEMS, KEYS, newWalk, VALUES, type View } from './walk';

/** What sets one of the two weak dictionaries apart from the other. */
export interface MappingSpec {
  readonly name: string;
  readonly table: 'WeakKeyTable' | 'WeakValueTable';
  readonly weakSide: 'key' | 'value';
  /** Sets the attributes of a new, empty dictionary. */
  prepare(self: PyObject): void;
  has(self: PyObject, key: PyObject): boolean;
  /** The KeyError for a key. */
  missing(key: PyObject): Raised;
  popItem(self: PyObject): PyObject;
  /** A list of the weak references in `data`. */
  references(self: PyObject): PyObject;
}

/** The weak dictionary classes of one runtime. */
const mappingClasses = (): PyType[] => [];

export function mappingClass(rt: Runtime, spec: MappingSpec): PyType {
  const { classicDictionaries, mergesDictionaries } = rt.profile.weakrefModule;
  const update = updateMethod(rt, spec);
  const type = libraryClass(rt, {
    name: spec.name,
    base: classicDictionaries ? undefined : rt.types.object,
    methods: {
      ...itemMethods(rt, spec),
      ...(classicDictionaries ? classicMethods(rt, spec) : modernMethods(rt, spec)),
      ...(mergesDictionaries && mergeMethods(rt)),
    },
    variadic: {
      __init__(self, args, keywords): void {
        spec.prepare(self);
        update(self, args, keywords);
      },
      update,
    },
    values: { __hash__: rt.none },
  });
  rt.once(mappingClasses).push(type);
  return type;
}

function isWeakMapping(rt: Runtime, object: PyObject): boolean {
  return rt.once(mappingClasses).some((type) => isInstance(object, type));
}

function isMapping(rt: Runtime, object: PyObject): boolean {
  return isDict(rt, object) || isWeakMapping(rt, object);
}

function updateMethod(rt: Runtime, spec: MappingSpec): VariadicMethod<PyObject> {
  return (self, args, keywords): void => {
    const { positional, named } = splitArguments(args, keywords);
    if (positional.length > 1) {
      throw typeError(rt, `expected at most 1 arguments, got ${positional.length}`);
    }
    const table = tableOf(rt, spec.table, self);
    const [other = rt.none] = positional;
    if (other !== rt.none) {
      rt.consume(itemsOf(rt, other), (items) =>
        forEach(rt, items, (item) => withItems(rt, item, (pair) => setPair(rt, table, pair))),
      );
    }
    for (const [name, value] of named) rt.consume(newStr(rt, name), (key) => table.set(key, value));
  };
}

/** `other.items()`, where anything that lacks the method is first made into a dict. */
function itemsOf(rt: Runtime, other: PyObject): PyObject {
  const items = findAttribute(rt, other, 'items');
  if (items !== null) return rt.consume(items, (method) => call(rt, method));
  return rt.consume(call(rt, rt.types.dict.object, [other]), (dict) =>
    callMethod(rt, dict, 'items'),
  );
}

function setPair(rt: Runtime, table: WeakMapping, pair: PyObject[]): void {
  if (pair.length !== 2) throw valueError(rt, `expected 2 values to unpack, got ${pair.length}`);
  table.set(pair[0], pair[1]);
}

function itemMethods(rt: Runtime, spec: MappingSpec): Methods {
  const tableFor = (self: PyObject): WeakMapping => tableOf(rt, spec.table, self);
  const ownOrRaise = (value: PyObject | null | undefined, key: PyObject): PyObject => {
    if (value) return rt.own(value);
    throw spec.missing(key);
  };
  const copy = (self: PyObject): PyObject => {
    const type = rt.once(mappingClasses).find((each) => isInstance(self, each));
    if (type === undefined) throw unsupported(`copying a ${typeName(self)} as a weak dictionary`);
    return call(rt, type.object, [self]);
  };
  return {
    '__len__()': (self) => tableFor(self).size(),
    '__contains__(key)': (self, key) => spec.has(self, key),
    '__getitem__(key)': (self, key) => ownOrRaise(tableFor(self).get(key), key),
    '__setitem__(key, value)': (self, key, value) => tableFor(self).set(key, value),
    '__delitem__(key)'(self, key): void {
      if (!tableFor(self).delete(key)) throw spec.missing(key);
    },
    'get(key!, default=)': (self, key, fallback = rt.none) =>
      rt.own(tableFor(self).get(key) ?? fallback),
    'setdefault(key!, default=)'(self, key, fallback = rt.none): PyObject {
      const value = tableFor(self).get(key);
      if (value === null) tableFor(self).set(key, fallback);
      return rt.own(value ?? fallback);
    },
    'pop(key!, default?)'(self, key, fallback?: PyObject): PyObject {
      const value = tableFor(self).get(key);
      if (value === null) return ownOrRaise(fallback, key);
      return rt.consume(rt.own(value), () => {
        tableFor(self).delete(key);
        return rt.own(value);
      });
    },
    'popitem()': (self) => spec.popItem(self),
    'copy()': copy,
    '__copy__()': copy,
    [`${spec.weakSide}refs()`]: (self) => spec.references(self),
  };
}

function walker(rt: Runtime, spec: MappingSpec, view: View, name: string): FixedMethod<PyObject> {
  return (self) => newWalk(rt, spec.table, self, view, name);
}

function referenceIterator(rt: Runtime, spec: MappingSpec): Methods {
  return {
    [`iter${spec.weakSide}refs()`]: (self) =>
      rt.consume(spec.references(self), (list) => callMethod(rt, list, '__iter__')),
  };
}

/** `==` and `!=` between mappings, which compare as the owned dicts that `asDict` makes of them. */
function equalityMethods(rt: Runtime, asDict: (mapping: PyObject) => PyObject): Methods {
  const method =
    (operator: '==' | '!='): FixedMethod<PyObject> =>
    (self, other) => {
      if (!isMapping(rt, other)) return rt.own(rt.notImplemented);
      return rt.consume(asDict(self), (left) =>
        rt.consume(asDict(other), (right) => compare(rt, left, right, operator)),
      );
    };
  return { '__eq__(other)': method('=='), '__ne__(other)': method('!=') };
}

function modernMethods(rt: Runtime, spec: MappingSpec): Methods {
  const keys = walker(rt, spec, KEYS, `${spec.name}.keys`);
  return {
    '__repr__()': (self) => `<${typeOf(self).name} at ${shownAddress(self)}>`,
    '__iter__()': keys,
    'keys()': keys,
    'values()': walker(rt, spec, VALUES, `${spec.name}.values`),
    'items()': walker(rt, spec, ITEMS, `${spec.name}.items`),
    'clear()'(self): void {
      try {
        for (;;) rt.drop(spec.popItem(self));
      } catch (thrown) {
        swallow(rt, thrown, 'KeyError');
      }
    },
    ...(spec.weakSide === 'value' && referenceIterator(rt, spec)),
    ...equalityMethods(rt, (mapping) =>
      rt.consume(itemsOf(rt, mapping), (items) => call(rt, rt.types.dict.object, [items])),
    ),
  };
}

function classicMethods(rt: Runtime, spec: MappingSpec): Methods {
  const views = (name: string, view: View): Methods => ({
    [`iter${name}()`]: walker(rt, spec, view, `iter${name}`),
    [`${name}()`]: (self) =>
      rt.consume(newWalk(rt, spec.table, self, view, name), (walk) =>
        call(rt, rt.types.list.object, [walk]),
      ),
  });
  return {
    '__repr__()': (self) => `<${spec.name} at ${idOf(self)}>`,
    '__iter__()': walker(rt, spec, KEYS, 'iterkeys'),
    ...views('keys', KEYS),
    ...views('values', VALUES),
    ...views('items', ITEMS),
    'has_key(key!)': (self, key) => spec.has(self, key),
    'clear()': (self) => callOn(rt, self, 'data', 'clear'),
    ...referenceIterator(rt, spec),
    ...equalityMethods(rt, (mapping) =>
      isDict(rt, mapping)
        ? rt.own(mapping)
        : withAttribute(rt, mapping, 'data', (data) => rt.own(data)),
    ),
  };
}

function mergeMethods(rt: Runtime): Methods {
  /** Updates an owned dictionary from each source in turn, and returns it. */
  const merged = (owned: PyObject, ...sources: PyObject[]): PyObject =>
    rt.consume(owned, (target) => {
      for (const source of sources) rt.drop(callMethod(rt, target, 'update', [source]));
      return rt.own(target);
    });
  return {
    '__ior__(other)': (self, other) => merged(rt.own(self), other),
    '__or__(other)': (self, other) =>
      isMapping(rt, other)
        ? merged(callMethod(rt, self, 'copy'), other)
        : rt.own(rt.notImplemented),
    '__ror__(other)': (self, other) =>
      isMapping(rt, other)
        ? merged(call(rt, typeOf(self).object), other, self)
        : rt.own(rt.notImplemented),
  };
}
