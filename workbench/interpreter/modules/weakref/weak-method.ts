import type { Holder } from '#given';
import { findAttribute, setAttribute } from '../../core/attributes';
import { call, callAndDrop, toObject } from '../../core/calls';
import { typeError } from '../../core/errors';
import type { FixedMethod } from '../../core/natives';
import { equal, isTrue } from '../../core/operators';
import { repr } from '../../core/protocols';
import type { Runtime } from '../../core/runtime';
import { isInstance, type PyObject, type PyType, typeOf } from '../../core/types';
import { compareRefs, newWeakRef, referentOf } from '../../objects/weakref';
import { subclassOfRef } from './keyed-ref';
import { cellsOf, giveAttribute, libraryClass, newCallback, withAttribute } from './library-class';

/** A weak reference to a bound method's object and function. The method itself dies at once. */
export function weakMethodClass(rt: Runtime): PyType {
  const equality =
    (wanted: boolean): FixedMethod<PyObject> =>
    (self, other) =>
      isInstance(other, rt.once(weakMethodClass))
        ? isSameMethod(rt, self, other) === wanted
        : rt.own(rt.notImplemented);
  return libraryClass(rt, {
    name: 'WeakMethod',
    base: rt.types.weakref,
    slots: ['_func_ref', '_meth_type', '_alive', '__weakref__'],
    methods: {
      '__new__(meth!, callback=)': (type, method, callback = rt.none) =>
        withPart(rt, method, '__self__', (object) =>
          withPart(rt, method, '__func__', (func) =>
            newWeakMethod(rt, subclassOfRef(rt, type), { method, object, func, callback }),
          ),
        ),
      '__call__()'(self): PyObject {
        const object = referentOf(rt, self);
        const func = withAttribute(rt, self, '_func_ref', (reference) => referentOf(rt, reference));
        if (object === null || func === null) return rt.newNone();
        return withAttribute(rt, self, '_meth_type', (type) => call(rt, type, [func, object]));
      },
      '__eq__(other)': equality(true),
      '__ne__(other)': equality(false),
      '__hash__()': (self) => rt.types.weakref.hash!(self),
    },
  });
}

function withPart(
  rt: Runtime,
  method: PyObject,
  name: string,
  use: (part: PyObject) => PyObject,
): PyObject {
  const part = findAttribute(rt, method, name);
  if (part !== null) return rt.consume(part, use);
  throw typeError(rt, `argument should be a bound method, not ${repr(rt, typeOf(method).object)}`);
}

function newWeakMethod(
  rt: Runtime,
  type: PyType,
  { method, object, func, callback }: Record<'method' | 'object' | 'func' | 'callback', PyObject>,
): PyObject {
  // The callback reaches the weak method through a weak reference, so the two form no cycle.
  const relay = newCallback(
    rt,
    'WeakMethod.__new__.<locals>._cb',
    { closure: [callback, null] },
    (_dead, [listener, owner]) => {
      const self = owner.value && referentOf(rt, owner.value);
      if (self !== null) rt.consume(rt.own(self), () => notifyOnce(rt, self, listener));
    },
  );
  return rt.consume(relay, () =>
    rt.consume(newWeakRef(rt, object, relay, type), (self) => {
      giveAttribute(rt, self, '_func_ref', newWeakRef(rt, func, relay));
      setAttribute(rt, self, '_meth_type', typeOf(method).object);
      setAttribute(rt, self, '_alive', rt.true);
      cellsOf(relay)[1].value = newWeakRef(rt, self);
      return rt.own(self);
    }),
  );
}

/** The object and the function may both die, but the program hears of it once. */
function notifyOnce(rt: Runtime, self: PyObject, { value: callback }: Holder): void {
  if (!isAlive(rt, self)) return;
  setAttribute(rt, self, '_alive', rt.false);
  if (callback !== null && callback !== rt.none) callAndDrop(rt, callback, [self]);
}

function isAlive(rt: Runtime, self: PyObject): boolean {
  return withAttribute(rt, self, '_alive', (alive) => isTrue(rt, alive));
}

function isSameMethod(rt: Runtime, self: PyObject, other: PyObject): boolean {
  if (!isAlive(rt, self) || !isAlive(rt, other)) return self === other;
  const sameObject = compareRefs(rt, self, other, '==')!;
  if (!rt.consume(toObject(rt, sameObject), (result) => isTrue(rt, result))) return false;
  return withAttribute(rt, self, '_func_ref', (left) =>
    withAttribute(rt, other, '_func_ref', (right) => equal(rt, left, right)),
  );
}
