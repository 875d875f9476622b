import { filled, newObject } from '../core/allocation';
import { findAttribute, getAttribute, setAttribute } from '../core/attributes';
import { call } from '../core/calls';
import { builtinType } from '../core/define';
import { dictGet, dictSet, giveByName, isDict, newDict } from '../core/dicts';
import { typeError } from '../core/errors';
import { equal } from '../core/operators';
import { repr } from '../core/protocols';
import type { Runtime } from '../core/runtime';
import { NativeSignature } from '../core/signature';
import { newStr } from '../core/strings';
import { type PyObject, type PyType, typeOf } from '../core/types';
import { createClass } from '../objects/class';

const SIGNATURE = new NativeSignature('cached_property(func!)');

/** CPython writes it in Python, so it is a class like a program's own, on a base that does the work. */
export function cachedPropertyType(rt: Runtime): PyType {
  return rt.consume(newDict(rt), (namespace) => {
    giveByName(rt, namespace, '__module__', newStr(rt, 'functools'));
    return createClass(rt, rt.types.type, 'cached_property', [rt.once(base)], namespace).body;
  });
}

/** It has no `__set__`, so once the value is in the instance's dict, it is never asked again. */
const base = builtinType<null>((rt) => ({
  name: '_cached_property',
  module: 'functools',
  size: 16,
  subclassable: true,
  construct: (type) => newObject(rt, type, null),
  initialize(self, args, keywords): void {
    const [callable] = SIGNATURE.bind(rt, args, keywords);
    setAttribute(rt, self, 'func', callable);
    setAttribute(rt, self, 'attrname', rt.none);
    const doc = findAttribute(rt, callable, '__doc__') ?? rt.newNone();
    rt.consume(doc, () => setAttribute(rt, self, '__doc__', doc));
  },
  get: (self, instance) =>
    instance === null
      ? rt.own(self)
      : rt.consume(getAttribute(rt, self, 'attrname'), (name) => read(rt, self, instance, name)),
  members: () => ({
    methods: {
      '__set_name__(owner, name)': (self, _owner, name) =>
        rt.consume(getAttribute(rt, self, 'attrname'), (old) => {
          if (old === rt.none || equal(rt, old, name))
            return setAttribute(rt, self, 'attrname', name);
          const names = `two different names (${repr(rt, old)} and ${repr(rt, name)})`;
          throw typeError(rt, `Cannot assign the same cached_property to ${names}.`);
        }),
    },
  }),
}));

function read(rt: Runtime, property: PyObject, instance: PyObject, name: PyObject): PyObject {
  if (name === rt.none) {
    throw typeError(rt, 'Cannot use cached_property instance without calling __set_name__ on it.');
  }
  return rt.consume(findAttribute(rt, instance, '__dict__') ?? rt.newNone(), (dict) => {
    if (!isDict(rt, dict)) {
      const where = `'${typeOf(instance).name}' instance to cache ${repr(rt, name)} property`;
      throw typeError(rt, `No '__dict__' attribute on ${where}.`);
    }
    const known = dictGet(rt, dict, name);
    if (known !== null) return rt.own(known);
    const value = rt.consume(getAttribute(rt, property, 'func'), (it) => call(rt, it, [instance]));
    return filled(rt, value, () => dictSet(rt, dict, name, value));
  });
}
