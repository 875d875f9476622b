import { newDict } from '../core/dicts';
import type { Runtime } from '../core/runtime';
import { newList } from '../core/sequences';
import { isUserClass, type PyType } from '../core/types';

// A base knows its subclasses through weak references, in a container that the collector sees.

/** Enters a finished class with its bases. */
export function joinBases(rt: Runtime, type: PyType): void {
  const inList = rt.profile.machine.listsSubclasses;
  for (const base of type.bases) base.subclasses.add(type);
  if (type.isClassic) return;
  const registers = type.bases.filter(keepsRegister).map((base) => base.subclassRegister);
  for (const register of registers)
    if (register.length === 0) register.push(inList ? newList(rt) : newDict(rt));
  type.selfReference = rt.heap.weakrefs.create(rt.types.weakref, 'ref', type.object, null);
  for (const register of registers) if (register.length > 1) rt.drop(register.pop());
}

/** Takes a dying class out. A list keeps its dead reference until another class needs the place. */
export function leaveBases(rt: Runtime, type: PyType): void {
  for (const base of type.bases) {
    base.subclasses.delete(type);
    if (!keepsRegister(base) || type.selfReference === null) continue;
    if (rt.profile.machine.listsSubclasses) base.subclassRegister.push(rt.own(type.selfReference));
    else if (base.subclasses.size === 0 && rt.profile.machine.dropsEmptyRegister)
      rt.drop(base.subclassRegister.pop());
  }
}

/** A builtin type has its container from start-up. */
function keepsRegister(base: PyType): boolean {
  return isUserClass(base) && !base.isClassic;
}
