import type { Container, GcList, HeapObject } from '../records/object';
import type { Tally } from './05-generations';

/** How finalization reaches the program and later chapters. */
export interface FinalizerHooks {
  /** Clears the weak references to an object whose count is zero, and runs their callbacks. */
  clearWeakRefs(object: Container): void;
  /** The same for garbage. Returns how many weak references were freed on the way. */
  clearWeakRefsToGarbage(garbage: GcList, survivors: GcList): number;
  /** Clears the weak references to an object, and runs no callbacks. */
  clearWeakRefsSilently(object: Container): void;
  /** Appends an object to `gc.garbage`, which takes a reference to it. */
  keep(object: Container): void;
  /** Describes an object on standard error, if the debug flags ask for it. */
  report(verdict: 'collectable' | 'uncollectable', object: Container): void;
}

/** Chapter 7: runs `__del__`, and copes with an object that comes back to life. */
export interface Finalizers {
  /** Finalizes an object whose count is zero. True if that left references to it. */
  revives(object: HeapObject): boolean;
  /** Finalizes and clears unreachable objects. Any that live on are moved to `survivors`. */
  dispose(garbage: GcList, survivors: GcList): Tally;
}
