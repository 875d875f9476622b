import type { HeapObject, WeakReference } from '../records/object';

/** A key and its value, both borrowed. A set's members have no value. */
export interface WeakEntry {
  readonly key: HeapObject;
  readonly value: HeapObject | null;
}

/**
 * The ordinary set or dict inside a weak container: Python's `.data`. It owns what it holds.
 * Two weak references are the same key if their referents are equal. A dead one equals only itself.
 * Comparing keys can run Python code, so any method that takes a key may throw.
 */
export interface WeakStore {
  size(): number;
  has(key: HeapObject): boolean;
  /** The value, borrowed, or null if the key is missing. */
  get(key: HeapObject): HeapObject | null;
  /** Adds an entry. If an equal key is there already, that key stays and takes the new value. */
  put(key: HeapObject, value: HeapObject | null): void;
  /** False if the key is missing. */
  delete(key: HeapObject): boolean;
  /** The entries themselves. The iteration throws if the store changes size under it. */
  entries(): Iterable<WeakEntry>;
  /** The entries of a copy, which keeps them until the iteration ends. */
  copyOfEntries(): Iterable<WeakEntry>;
}

/** The keys of the store whose removal has been put off. It owns them. */
export interface PendingRemovals {
  size(): number;
  push(key: HeapObject): void;
  /** The latest key, which the caller now owns, or null if there is none. */
  pop(): HeapObject | null;
}

/** How many iterations over a container are in progress. */
export interface Iterations {
  count(): number;
  begin(): void;
  end(): void;
}

/** All of one weak container's state. It lives on the heap, where the collector can see it. */
export interface WeakParts {
  readonly data: WeakStore;
  readonly pending: PendingRemovals;
  readonly iterations: Iterations;
  /** A weak reference with no callback, owned by the caller. It throws if there can be none. */
  refer(object: HeapObject): WeakReference;
  /** The same, with a callback that calls `referentDied`. It remembers `key`, if given one. */
  watch(object: HeapObject, key?: HeapObject): WeakReference;
  /** The key that `watch` was given, borrowed. */
  keyOf(reference: WeakReference): HeapObject;
}

/** Chapter 9: a set or dictionary whose entries vanish when an object dies. */
export interface WeakContainer {
  /** Python's `len`. */
  size(): number;
  has(key: HeapObject): boolean;
  /** False if the key is missing. */
  delete(key: HeapObject): boolean;
  /** The live entries, with objects in place of weak references. Any may die meanwhile. */
  entries(): Iterable<WeakEntry>;
  /** The callback of each reference that `watch` made: removes its entry, now or later. */
  referentDied(reference: WeakReference): void;
  /** Carries out the removals that were put off, the latest first. */
  commitRemovals(): void;
}

/** `weakref.WeakSet`. Its members are its keys. */
export interface WeakMembers extends WeakContainer {
  add(member: HeapObject): void;
}

/** `weakref.WeakKeyDictionary` and `weakref.WeakValueDictionary`. */
export interface WeakMapping extends WeakContainer {
  /** The value, borrowed, or null if the key is missing. */
  get(key: HeapObject): HeapObject | null;
  set(key: HeapObject, value: HeapObject): void;
}
