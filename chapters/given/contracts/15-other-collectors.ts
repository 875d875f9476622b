import type { HeapObject } from '../records/object';

/** What a tracing collector needs from whatever runs on it. None of these runs Python code. */
export interface TracingHooks {
  /** Those of `objects` that something outside them holds: a variable, or any other object. */
  rootsAmong(objects: readonly HeapObject[]): HeapObject[];
  /** Clears the weak references to unreachable objects. Returns those that await a finalizer. */
  condemn(unreachable: readonly HeapObject[]): HeapObject[];
  /** Ends the lives of objects, and frees the storage behind them, but not their own blocks. */
  destroy(dead: readonly HeapObject[]): void;
}

/** Chapter 15: a part of the heap, which gives its objects their addresses and may change them. */
export interface Space {
  /** Its objects, dead or alive, in the order in which they arrived. */
  readonly objects: readonly HeapObject[];
  /** Finds room for an object, and sets its `address`. */
  add(object: HeapObject): void;
  /** Gets rid of the objects that nothing outside the space leads to. */
  collect(): void;
}
