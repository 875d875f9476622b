// Lookups in a class are remembered, and borrow what they found. That is safe only while every
// change goes through the class. But `gc`, a `mappingproxy` and Python 2 can all hand out its dict.
import type { Runtime } from '../core/runtime';
import type { PyObject, PyType } from '../core/types';

const ownersOfDicts = (): WeakMap<PyObject, PyType> => new WeakMap();

/** Notes whose dict a new class's is. An old-style class shares it with whoever made the class. */
export function claimDict(rt: Runtime, type: PyType): void {
  rt.once(ownersOfDicts).set(type.dict!, type);
  type.hasOpenDict = type.isClassic;
}

/** Call it on an object that the program is about to get, if that might be a class's dict. */
export function exposed<Exposed extends PyObject>(rt: Runtime, object: Exposed): Exposed {
  const owner = object.type === rt.types.dict ? rt.once(ownersOfDicts).get(object) : undefined;
  if (owner !== undefined && !owner.hasOpenDict) {
    owner.hasOpenDict = true;
    forgetLookups(rt, owner);
  }
  return object;
}

export function forgetLookups(rt: Runtime, type: PyType): void {
  type.lookups.clear();
  rt.classEpoch += 1;
  for (const subclass of type.subclasses) forgetLookups(rt, subclass);
}
