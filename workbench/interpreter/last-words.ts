import { type Container, isWeakReference } from '#given';
import type { Runtime } from './core/runtime';
import { isTypeObject, isUserClass } from './core/types';
import { collectorLists } from './modules/gc-host';

/** Whether tearing the interpreter down could run any Python or print anything. When unsure, true. */
export function mayHaveLastWords(rt: Runtime): boolean {
  const { collector, debug, freezer, generations } = rt.heap;
  if (collector !== 'cpython' || debug.flags !== 0 || freezer.frozenCount() > 0) return true;
  if (rt.atExit.length > 0 || rt.once(collectorLists).callbacks.body.slots.length > 0) return true;
  for (const list of generations.lists) {
    for (const object of list) if (runsCodeAtDeath(object)) return true;
  }
  return false;
}

/** A class answers for its instances, which need not be tracked. */
function runsCodeAtDeath(object: Container): boolean {
  if (object.type.finalize !== undefined) return true;
  if (isWeakReference(object)) return object.body.callback !== null;
  return isTypeObject(object) && isUserClass(object.body) && object.body.finalize !== undefined;
}
