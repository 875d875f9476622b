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
    // #region task 1
    const list = this.counts.createContainer(type, new ListBody());
    if (items.length > 0) this.setCapacity(list, items.length);
    this.fill(list, items);
    this.cycles.track(list);
    return list;
    // #endregion
  }

  /** Gives a list a block of exactly `capacity` slots, in place of the one that it has, if any. */
  setCapacity({ body }: ListObject, capacity: number): void {
    // #region task 1
    const size = capacity * POINTER_SIZE;
    body.address =
      body.address === NO_ADDRESS
        ? this.storage.allocate(size)
        : this.storage.reallocate(body.address, size);
    body.capacity = capacity;
    // #endregion
  }

  /** `sys.getsizeof`: the head and every slot, filled or not, but none of the items. */
  sizeOf(list: ListObject): number {
    // #region task 1
    return list.size + list.body.capacity * POINTER_SIZE;
    // #endregion
  }

  // #region helper 1
  /** Puts items in the next free slots, for which there must be room. */
  private fill({ body }: ListObject, items: readonly HeapObject[]): void {
    for (const item of items) {
      this.counts.incref(item);
      body.slots.push(item);
    }
  }
  // #endregion

  /** Visits the items from last to first. */
  traverse(list: ListObject, visit: Visit): void {
    // #region task 2
    list.body.slots.visitBackwards(visit);
    // #endregion
  }

  /** Drops the items, from last to first, and then the block. */
  clear({ body }: ListObject): void {
    // #region task 2
    const { slots, address } = body;
    if (address === NO_ADDRESS) return;
    // Empty the list first, because an item's death can run code that looks at it.
    body.slots = new Slots();
    body.capacity = 0;
    body.address = NO_ADDRESS;
    slots.dropBackwards((item) => this.counts.decref(item));
    this.storage.free(address);
    // #endregion
  }

  /** `list[index] = item`. */
  set(list: ListObject, index: number, item: HeapObject): void {
    // #region task 2
    this.counts.incref(item);
    this.counts.decref(list.body.slots.swap(index, item));
    // #endregion
  }

  /** Makes sure that the block suits `length` items. Call it before the slots change. */
  resize(list: ListObject, length: number): void {
    // #region task 3
    const { capacity, slots } = list.body;
    // Shrinking waits until half is unused, so a list that hovers around one length never moves.
    if (length <= capacity && length >= Math.floor(capacity / 2)) return;
    this.setCapacity(list, length === 0 ? 0 : this.profile.listCapacity(length, slots.length));
    // #endregion
  }

  /** Adds an item at the end. Only a full list is resized. */
  append(list: ListObject, item: HeapObject): void {
    // #region task 3
    const { capacity, slots } = list.body;
    if (slots.length === capacity) this.resize(list, capacity + 1);
    this.counts.incref(item);
    slots.push(item);
    // #endregion
  }

  /** Appends the items of a list or tuple, with one resize for them all. */
  extend(list: ListObject, items: readonly HeapObject[]): void {
    // #region task 3
    if (items.length === 0) return;
    this.reserveExactly(list, items.length); // task 5
    this.resize(list, list.body.slots.length + items.length);
    this.fill(list, items);
    // #endregion
  }

  /** Removes an item, and passes the list's reference to the caller. */
  pop(list: ListObject, index: number): HeapObject {
    // #region task 4
    const { slots } = list.body;
    this.resize(list, slots.length - 1);
    const [item] = slots.splice(index, 1);
    if (slots.length === 0 && this.profile.lastPopFreesBlock) this.clear(list); // task 5
    return item;
    // #endregion
  }

  /** `list[start:end] = items`, which also inserts and deletes. */
  replace(list: ListObject, start: number, end: number, items: readonly HeapObject[]): void {
    // #region task 4
    const { slots } = list.body;
    const length = slots.length - (end - start) + items.length;
    if (length === 0) return this.clear(list);
    if (length !== slots.length) this.resize(list, length);
    for (const item of items) this.counts.incref(item);
    // The old items go last, once the list is whole again.
    const removed = slots.splice(start, end - start, items);
    for (const item of removed.reverse()) this.counts.decref(item);
    // #endregion
  }

  /** Where the version does so, gives a list with no block just enough room for `count` items. */
  private reserveExactly(list: ListObject, count: number): void {
    // #region task 5
    if (!this.profile.extendsEmptyListsExactly || list.body.address !== NO_ADDRESS) return;
    // Blocks come in steps of 16 bytes, so an odd number of slots would waste one anyway.
    this.setCapacity(list, count + (count % 2));
    // #endregion
  }
}
