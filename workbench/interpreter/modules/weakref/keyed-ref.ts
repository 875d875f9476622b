import type { WeakReference } from '#given';
import { setAttribute } from '../../core/attributes';
import { typeError } from '../../core/errors';
import type { Runtime } from '../../core/runtime';
import { isSubtype, isTypeObject, type PyObject, type PyType } from '../../core/types';
import { newWeakRef } from '../../objects/weakref';
import { libraryClass } from './library-class';

/** A weak reference that remembers the key under which a `WeakValueDictionary` stores it. */
export function keyedRefClass(rt: Runtime): PyType {
  return libraryClass(rt, {
    name: 'KeyedRef',
    base: rt.types.weakref,
    slots: ['key'],
    methods: {
      '__new__(ob!, callback!, key!)': (type, object, callback, key) =>
        newKeyedRef(rt, object, callback, key, subclassOfRef(rt, type)),
      '__init__(ob!, callback!, key!)': () => {},
    },
  });
}

export function newKeyedRef(
  rt: Runtime,
  object: PyObject,
  callback: PyObject,
  key: PyObject,
  type: PyType = rt.once(keyedRefClass),
): WeakReference {
  const reference = newWeakRef(rt, object, callback, type);
  setAttribute(rt, reference, 'key', key);
  return reference;
}

/** The first argument of a `__new__`. */
export function subclassOfRef(rt: Runtime, type: PyObject): PyType {
  if (isTypeObject(type) && isSubtype(type.body, rt.types.weakref)) return type.body;
  throw typeError(rt, 'weakref.__new__(X): X is not a subtype of weakref');
}
