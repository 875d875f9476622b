// Chapter 11: Lists. README.md explains each task.
// Test your work with `npm start` or `npx jest tests/11`.

import {
  type Allocator,
  type Cycles,
  type HeapObject,
  ListBody,
  type ListObject,
  type Lists,
  NO_ADDRESS,
  type ObjectType,
  POINTER_SIZE,
  type Profile,
  type RefCounts,
  Slots,
  todo,
  type Visit,
} from '#given';

/** Keeps each list's items in a block with room to spare, so that most appends move nothing. */
export class ListStore implements Lists {
  constructor(
    private readonly profile: Profile,
    private readonly counts: RefCounts,
    private readonly cycles: Cycles,
    private readonly storage: Allocator,
  ) {}

  /** A tracked list of these items, with no spare slots. */
  create(type: ObjectType, items: readonly HeapObject[]): ListObject {
    return todo('11-lists', 1, 'create');
  }

  /** Gives a list a block of exactly `capacity` slots, in place of the one that it has, if any. */
  setCapacity({ body }: ListObject, capacity: number): void {
    return todo('11-lists', 1, 'setCapacity');
  }

  /** `sys.getsizeof`: the head and every slot, filled or not, but none of the items. */
  sizeOf(list: ListObject): number {
    return todo('11-lists', 1, 'sizeOf');
  }

  /** Visits the items from last to first. */
  traverse(list: ListObject, visit: Visit): void {
    return todo('11-lists', 2, 'traverse');
  }

  /** Drops the items, from last to first, and then the block. */
  clear({ body }: ListObject): void {
    return todo('11-lists', 2, 'clear');
  }

  /** `list[index] = item`. */
  set(list: ListObject, index: number, item: HeapObject): void {
    return todo('11-lists', 2, 'set');
  }

  /** Makes sure that the block suits `length` items. Call it before the slots change. */
  resize(list: ListObject, length: number): void {
    return todo('11-lists', 3, 'resize');
  }

  /** Adds an item at the end. Only a full list is resized. */
  append(list: ListObject, item: HeapObject): void {
    return todo('11-lists', 3, 'append');
  }

  /** Appends the items of a list or tuple, with one resize for them all. */
  extend(list: ListObject, items: readonly HeapObject[]): void {
    return todo('11-lists', 3, 'extend');
  }

  /** Removes an item, and passes the list's reference to the caller. */
  pop(list: ListObject, index: number): HeapObject {
    return todo('11-lists', 4, 'pop');
  }

  /** `list[start:end] = items`, which also inserts and deletes. */
  replace(list: ListObject, start: number, end: number, items: readonly HeapObject[]): void {
    return todo('11-lists', 4, 'replace');
  }

  /** Where the version does so, gives a list with no block just enough room for `count` items. */
  private reserveExactly(list: ListObject, count: number): void {
    return todo('11-lists', 5, 'reserveExactly');
  }
}
