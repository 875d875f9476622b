import type {
  Container,
  GcList,
  HeapObject,
  ObjectType,
  WeakReference,
  WeakRefKind,
} from '../records/object';

/** How weak references reach the program. */
export interface WeakRefHooks {
  /** Calls `callback(reference)`. An exception in it is reported and ignored. */
  call(callback: HeapObject, reference: WeakReference): void;
}

/** Chapter 8: references that do not keep their object alive. */
export interface WeakRefs {
  /** A tracked weak reference, owned by the caller. A ref or proxy without a callback is shared. */
  create(
    type: ObjectType,
    kind: WeakRefKind,
    referent: Container,
    callback: HeapObject | null,
  ): WeakReference;
  /** The referent, borrowed, or null if it is dead or dying. */
  get(reference: WeakReference): Container | null;
  /** The weak references to an object, borrowed, in chain order: `weakref.getweakrefs`. */
  referencesTo(object: Container): WeakReference[];
  /** Unhooks a weak reference and drops its callback: its type's `clear` and `dealloc`. */
  detach(reference: WeakReference): void;
  /** Clears the weak references to an object whose count is zero, and runs their callbacks. */
  clearAll(object: Container): void;
  /** The same for garbage. Returns how many weak references were freed on the way. */
  clearGarbage(garbage: GcList, survivors: GcList): number;
  /** Clears the weak references to an object. Each keeps its callback, which is never run. */
  clearSilently(object: Container): void;
}
