import { newContainer } from '../core/allocation';
import { findAttribute, getAttribute, setAttribute } from '../core/attributes';
import { call } from '../core/calls';
import { containerType } from '../core/define';
import { dictGet, dictSet, isDict } from '../core/dicts';
import { typeError } from '../core/errors';
import { equal } from '../core/operators';
import { repr } from '../core/protocols';
import type { Runtime } from '../core/runtime';
import { NativeSignature } from '../core/signature';
import { type PyObject, typeOf } from '../core/types';
import { filled } from '../objects/library';

const SIGNATURE = new NativeSignature('cached_property(func!)');

/** It has no `__set__`, so once the value is in the instance's dict, it is never asked again. */
export const cachedPropertyType = containerType<null>((rt) => ({
  name: 'cached_property',
  module: 'functools',
  size: 32,
  subclassable: true,
  weakReferenceable: true,
  hasDict: true,
  construct: (type) => newContainer(rt, type, null),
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
