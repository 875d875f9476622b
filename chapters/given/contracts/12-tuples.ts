import {
  type Container,
  type FreeList,
  type HeapObject,
  isTracked,
  type ObjectType,
  type Visit,
} from '../records/object';

/** A tuple's items sit in the same block as its head. It owns a reference to each. */
export type TupleObject = Container<readonly HeapObject[]>;

/**
 * Whether the collector could ever track an object: `PyObject_IS_GC`. That is any container except
 * a built-in class such as `int`, which lies outside the heap.
 */
export function hasGcHeader(object: HeapObject): boolean {
  return object.type.isContainer && (isTracked(object) || object.type.name !== 'type');
}

/** Chapter 12: tuples. */
export interface Tuples {
  /** A tuple that keeps this array and takes a reference to each item. There is one empty tuple. */
  create(type: ObjectType, items: readonly HeapObject[]): TupleObject;
  /** The same for a subclass of `tuple`: never shared, and always tracked. */
  createInstance(type: ObjectType, items: readonly HeapObject[]): TupleObject;
  dealloc(tuple: TupleObject): void;
  traverse(tuple: TupleObject, visit: Visit): void;
  /** Whether an object is tracked or could be later: `_PyObject_GC_MAY_BE_TRACKED`. */
  mayBeTracked(object: HeapObject): boolean;
  /** Whether none of a tuple's items could ever be part of a cycle. */
  canUntrack(tuple: TupleObject): boolean;
}

/** Chapter 12: the free lists of all types. */
export interface FreeLists {
  /** A new free list that parks up to `limit` blocks of each size, up to `largestSize` bytes. */
  create(limit: number, largestSize: number): FreeList;
  /** Frees every parked block. */
  clear(): void;
}
