import type { WeakReference } from '#given';
import { withArgumentTuple } from '../core/calls';
import type { ModuleDefinition } from '../core/modules';
import type { Runtime } from '../core/runtime';
import { newList, newTuple } from '../core/sequences';
import type { PyObject, PyType } from '../core/types';
import { callableProxyType, newProxy, proxyType } from '../objects/weakproxy';
import { canBeReferent } from '../objects/weakref';
import { weakKeyDictionaryClass, weakValueDictionaryClass } from './weakref/dictionaries';
import { finalizeClass } from './weakref/finalize';
import { keyedRefClass } from './weakref/keyed-ref';
import { weakMethodClass } from './weakref/weak-method';
import { weakSetClass } from './weakref/weak-set';

export const weakrefModule: ModuleDefinition = (rt) => {
  const ProxyType = rt.once(proxyType);
  const CallableProxyType = rt.once(callableProxyType);
  const referencesTo = (object: PyObject): WeakReference[] =>
    canBeReferent(object) ? rt.heap.weakrefs.referencesTo(object) : [];
  return {
    functions: {
      'proxy(object, callback?)': (...args) =>
        withArgumentTuple(rt, rt.profile.weakrefModule.proxyTakesTuple ? args : [], () =>
          newProxy(rt, args[0], args[1]),
        ),
      'getweakrefs(object)': (object) => newList(rt, referencesTo(object)),
      'getweakrefcount(object)': (object) => referencesTo(object).length,
    },
    types: {
      ref: rt.types.weakref,
      ReferenceType: rt.types.weakref,
      ProxyType,
      CallableProxyType,
      KeyedRef: rt.once(keyedRefClass),
      WeakSet: rt.once(weakSetClass),
      WeakKeyDictionary: rt.once(weakKeyDictionaryClass),
      WeakValueDictionary: rt.once(weakValueDictionaryClass),
      ...typesOfVersion(rt),
    },
    values: { ProxyTypes: newTuple(rt, [ProxyType.object, CallableProxyType.object]) },
  };
};

function typesOfVersion(rt: Runtime): Record<string, PyType> {
  return rt.profile.weakrefModule.hasHelpers
    ? { WeakMethod: rt.once(weakMethodClass), finalize: rt.once(finalizeClass) }
    : { ReferenceError: rt.services.errorType('ReferenceError') };
}
