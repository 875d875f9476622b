import { callMethod, lookup, setAttribute } from '../core/attributes';
import { call } from '../core/calls';
import { newDict } from '../core/dicts';
import { error, swallow } from '../core/errors';
import { contains, iterate, next } from '../core/iteration';
import { compare } from '../core/operators';
import { getItem, lengthOf, repr, setItem } from '../core/protocols';
import type { Runtime } from '../core/runtime';
import { newTuple, tupleOfOwned } from '../core/sequences';
import { type PyObject, type PyType, typeOf } from '../core/types';
import type { DictPart } from '../objects/dict-iterators';
import { hasKeys } from '../objects/dict-merge';
import { mapType } from '../objects/iterators-lazy';
import { updateByItems } from './collections-ordered';
import { withLocals } from './python-written';
import {
  type ClassSpec,
  giveAttribute,
  libraryClass,
  newClosure,
  withAttribute,
} from './weakref/library-class';

// The methods that `Mapping` and `MutableMapping` build from a subclass's five special methods.

export type Mixins = Pick<ClassSpec, 'methods' | 'variadic'>;

/** `mapping[key]`, or null for a KeyError. */
function find(rt: Runtime, mapping: PyObject, key: PyObject): PyObject | null {
  try {
    return getItem(rt, mapping, key);
  } catch (thrown) {
    swallow(rt, thrown, 'KeyError');
    return null;
  }
}

export function mappingMixins(rt: Runtime): Mixins {
  const asDict = (mapping: PyObject): PyObject => call(rt, rt.types.dict.object, [mapping]);
  const view = (part: DictPart, name: string): ((self: PyObject) => PyObject) => {
    const type = viewType(rt, part, name);
    return (self) => {
      const made = call(rt, type.object, [self]);
      if (!rt.profile.containerTypes.classicDicts) return made;
      return rt.consume(made, () => call(rt, rt.types.list.object, [made]));
    };
  };
  return {
    methods: {
      'get(key!, default=)': (self, key, fallback = rt.none) =>
        find(rt, self, key) ?? rt.own(fallback),
      '__contains__(key)'(self, key): boolean {
        const value = find(rt, self, key);
        rt.drop(value);
        return value !== null;
      },
      '__eq__(other)': (self, other) =>
        hasKeys(rt, other)
          ? withLocals(rt, (keep) => compare(rt, keep(asDict(self)), keep(asDict(other)), '=='))
          : rt.own(rt.notImplemented),
      'keys()': view('keys', 'KeysView'),
      'values()': view('values', 'ValuesView'),
      'items()': view('items', 'ItemsView'),
    },
  };
}

function viewType(rt: Runtime, part: DictPart, name: string): PyType {
  const walk = (mapping: PyObject): PyObject =>
    withLocals(rt, (keep) => {
      if (part === 'keys') return iterate(rt, mapping);
      const read = newClosure(rt, 'read', mapping, ([key]) =>
        part === 'values'
          ? getItem(rt, mapping, key)
          : tupleOfOwned(rt, [getItem(rt, mapping, key), rt.own(key)].reverse()),
      );
      return call(rt, rt.once(mapType).object, [keep(read), mapping]);
    });
  return libraryClass(rt, {
    name,
    module: 'collections.abc',
    base: rt.types.object,
    slots: ['_mapping'],
    methods: {
      '__init__(mapping)': (self, mapping) => setAttribute(rt, self, '_mapping', mapping),
      '__len__()': (self) =>
        withAttribute(rt, self, '_mapping', (mapping) => lengthOf(rt, mapping)),
      '__iter__()': (self) => withAttribute(rt, self, '_mapping', walk),
      '__repr__()': (self) =>
        `${name}(${withAttribute(rt, self, '_mapping', (mapping) => repr(rt, mapping))})`,
    },
  });
}

export function mutableMappingMixins(rt: Runtime): Mixins {
  return {
    variadic: { update: (self, args, keywords) => updateByItems(rt, self, args, keywords) },
    methods: {
      'pop(key!, default=)': (self, key, fallback?: PyObject) =>
        withLocals(rt, (keep) => {
          const value = keep(find(rt, self, key));
          if (value !== null) setItem(rt, self, key, null);
          else if (fallback === undefined) throw error(rt, 'KeyError', key);
          return rt.own(value ?? fallback!);
        }),
      'popitem()': (self) =>
        withLocals(rt, (keep) => {
          const key = keep(rt.consume(iterate(rt, self), (keys) => next(rt, keys)));
          if (key === null) throw error(rt, 'KeyError');
          const value = keep(getItem(rt, self, key));
          setItem(rt, self, key, null);
          return newTuple(rt, [key, value]);
        }),
      'clear()'(self): void {
        try {
          for (;;) rt.drop(callMethod(rt, self, 'popitem'));
        } catch (thrown) {
          swallow(rt, thrown, 'KeyError');
        }
      },
      'setdefault(key!, default=)'(self, key, fallback = rt.none): PyObject {
        const value = find(rt, self, key);
        if (value === null) setItem(rt, self, key, fallback);
        return value ?? rt.own(fallback);
      },
    },
  };
}

/** A mutable mapping around a plain dict, its `data`. */
export function userDictMixins(rt: Runtime): Mixins {
  const inData = <Value>(self: PyObject, use: (data: PyObject) => Value): Value =>
    withAttribute(rt, self, 'data', use);
  return {
    variadic: {
      __init__(self, args, keywords): void {
        giveAttribute(rt, self, 'data', newDict(rt));
        if (args.length > 0 && args[0] !== rt.none)
          withAttribute(rt, self, 'update', (update) => rt.drop(call(rt, update, args, keywords)));
      },
    },
    methods: {
      ...(rt.profile.library.classes.getIgnoresMissing && {
        'get(key!, default=)': (self, key, fallback = rt.none) =>
          contains(rt, self, key) ? getItem(rt, self, key) : rt.own(fallback),
      }),
      '__len__()': (self) => inData(self, (data) => lengthOf(rt, data)),
      '__iter__()': (self) => inData(self, (data) => iterate(rt, data)),
      '__repr__()': (self) => inData(self, (data) => repr(rt, data)),
      '__contains__(key)': (self, key) => inData(self, (data) => contains(rt, data, key)),
      '__setitem__(key, value)': (self, key, value) =>
        inData(self, (data) => setItem(rt, data, key, value)),
      '__delitem__(key)': (self, key) => inData(self, (data) => setItem(rt, data, key, null)),
      '__getitem__(key)': (self, key) =>
        inData(self, (data) =>
          lookup(rt, typeOf(self), '__missing__') === null || contains(rt, data, key)
            ? getItem(rt, data, key)
            : callMethod(rt, self, '__missing__', [key]),
        ),
    },
  };
}
