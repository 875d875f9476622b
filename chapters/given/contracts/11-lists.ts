import { type Address, NO_ADDRESS } from '../records/address';
import type { Container, HeapObject, ObjectType, Visit } from '../records/object';
import { Slots } from '../records/slots';

/** A list's fixed head points at a block of slots, which moves as it grows. */
export class ListBody {
  /** The slots that are filled. The list owns a reference to each item. */
  slots = new Slots();
  /** How many slots the block has room for. */
  capacity = 0;
  /** Where the block is, or `NO_ADDRESS` if the list has none. */
  address: Address = NO_ADDRESS;
}

export type ListObject = Container<ListBody>;

/** Chapter 11: lists. Items are passed in borrowed, and indices are in range. */
export interface Lists {
  /** A tracked list of these items, with no spare slots: `PyList_New`. */
  create(type: ObjectType, items: readonly HeapObject[]): ListObject;
  /** Gives a list a block of exactly `capacity` slots, in place of the one that it has, if any. */
  setCapacity(list: ListObject, capacity: number): void;
  /** Makes sure that the block suits `length` items, growing or shrinking it: `list_resize`. */
  resize(list: ListObject, length: number): void;
  append(list: ListObject, item: HeapObject): void;
  /** Appends the items of a list or tuple, whose number is known beforehand. */
  extend(list: ListObject, items: readonly HeapObject[]): void;
  set(list: ListObject, index: number, item: HeapObject): void;
  /** Removes an item, and passes the list's reference to the caller. */
  pop(list: ListObject, index: number): HeapObject;
  /** `list[start:end] = items`, which also inserts and deletes. */
  replace(list: ListObject, start: number, end: number, items: readonly HeapObject[]): void;
  /** Drops the items and the block: `list.clear()`, and the type's `clear` and `dealloc`. */
  clear(list: ListObject): void;
  traverse(list: ListObject, visit: Visit): void;
  /** `sys.getsizeof`. */
  sizeOf(list: ListObject): number;
}
