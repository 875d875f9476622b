// Chapter 12: Tuples. README.md explains each task.
// Test your work with `npm start` or `npx jest tests/12`.

import {
  type Cycles,
  hasGcHeader,
  type HeapObject,
  isTracked,
  type ObjectType,
  POINTER_SIZE,
  type Profile,
  type RefCounts,
  todo,
  type TupleObject,
  type Tuples,
  type Visit,
} from '#given';

/** Keeps each tuple in a single block, and spares the collector those that cannot be in a cycle. */
export class TupleStore implements Tuples {
  /** The one empty tuple, once it has been asked for. This field owns a reference to it. */
  private empty: TupleObject | null = null;
  /** The type that `create` is given: `tuple` itself, and not a subclass. */
  private tupleType: ObjectType | null = null;

  constructor(
    private readonly profile: Profile,
    private readonly counts: RefCounts,
    private readonly cycles: Cycles,
  ) {}

  /** A tuple that keeps this array and takes a reference to each item. */
  create(type: ObjectType, items: readonly HeapObject[]): TupleObject {
    return todo('12-tuples', 1, 'create');
  }

  /** The same for a subclass of `tuple`: never shared, and always tracked. */
  createInstance(type: ObjectType, items: readonly HeapObject[]): TupleObject {
    return todo('12-tuples', 1, 'createInstance');
  }

  /** Drops the items, from last to first. */
  dealloc(tuple: TupleObject): void {
    return todo('12-tuples', 1, 'dealloc');
  }

  /** Visits the items, from last to first. */
  traverse(tuple: TupleObject, visit: Visit): void {
    return todo('12-tuples', 1, 'traverse');
  }

  /** A new reference to the one empty tuple, which is never tracked and never dies. */
  private emptyTuple(type: ObjectType): TupleObject {
    return todo('12-tuples', 2, 'emptyTuple');
  }

  /** Whether an object is tracked or could be later. */
  mayBeTracked(object: HeapObject): boolean {
    return todo('12-tuples', 4, 'mayBeTracked');
  }

  /** Whether none of a tuple's items could ever be part of a cycle. */
  canUntrack(tuple: TupleObject): boolean {
    return todo('12-tuples', 4, 'canUntrack');
  }

  /** Whether the version leaves a new tuple of these items untracked from the start. */
  private startsUntracked(items: readonly HeapObject[]): boolean {
    return todo('12-tuples', 5, 'startsUntracked');
  }
}
