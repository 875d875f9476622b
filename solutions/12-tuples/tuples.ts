import {
  type Cycles,
  hasGcHeader,
  type HeapObject,
  isTracked,
  type ObjectType,
  POINTER_SIZE,
  type Profile,
  type RefCounts,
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
    // #region task 1
    this.tupleType = type; // task 4
    if (items.length === 0) return this.emptyTuple(type); // task 2
    const tuple = this.allocate(type, items);
    if (this.startsUntracked(items)) return tuple; // task 5
    this.cycles.track(tuple);
    return tuple;
    // #endregion
  }

  /** The same for a subclass of `tuple`: never shared, and always tracked. */
  createInstance(type: ObjectType, items: readonly HeapObject[]): TupleObject {
    // #region task 1
    const tuple = this.allocate(type, items);
    this.cycles.track(tuple);
    return tuple;
    // #endregion
  }

  /** Drops the items, from last to first. */
  dealloc(tuple: TupleObject): void {
    // #region task 1
    const items = tuple.body;
    for (let index = items.length - 1; index >= 0; index--) this.counts.decref(items[index]);
    // #endregion
  }

  /** Visits the items, from last to first. */
  traverse(tuple: TupleObject, visit: Visit): void {
    // #region task 1
    const items = tuple.body;
    for (let index = items.length - 1; index >= 0; index--) visit(items[index]);
    // #endregion
  }

  // #region helper 1
  /** A new, untracked tuple that owns a reference to each item. */
  private allocate(type: ObjectType, items: readonly HeapObject[]): TupleObject {
    const tuple = this.counts.createContainer(type, items, items.length * POINTER_SIZE);
    for (const item of items) this.counts.incref(item);
    return tuple;
  }
  // #endregion

  /** A new reference to the one empty tuple, which is never tracked and never dies. */
  private emptyTuple(type: ObjectType): TupleObject {
    // #region task 2
    if (this.empty === null) {
      this.empty = this.allocate(type, []);
      this.counts.makeImmortal(this.empty);
    }
    this.counts.incref(this.empty);
    return this.empty;
    // #endregion
  }

  /** Whether an object is tracked or could be later. */
  mayBeTracked(object: HeapObject): boolean {
    // #region task 4
    // An untracked dict can be given a container tomorrow. An untracked tuple can never change.
    return object.type === this.tupleType ? isTracked(object) : hasGcHeader(object);
    // #endregion
  }

  /** Whether none of a tuple's items could ever be part of a cycle. */
  canUntrack(tuple: TupleObject): boolean {
    // #region task 4
    return tuple.type === this.tupleType && !tuple.body.some((item) => this.mayBeTracked(item));
    // #endregion
  }

  /** Whether the version leaves a new tuple of these items untracked from the start. */
  private startsUntracked(items: readonly HeapObject[]): boolean {
    // #region task 5
    return this.profile.tracksTuplesLazily && !items.some((item) => item.type.isContainer);
    // #endregion
  }
}
