import type { HeapObject, Visit } from './object';

/** Ints that have blocks of their own but no records yet, so that millions take little space. */
export interface UnreadInts {
  readonly count: number;
  /** Makes the record for the int at an index, with a count of 1. Called once per index at most. */
  read(index: number): HeapObject;
  /** Frees the blocks of the unread ints from `end - 1` down to `start`. */
  release(start: number, end: number): void;
}

/**
 * The filled slots of a list. It only stores references: counting them is the list's job.
 * Slots may begin with {@link UnreadInts}, which only chapter 16 needs to know.
 */
export class Slots {
  length: number;
  // Has a hole wherever an int is unread.
  private items: HeapObject[];
  private unread: UnreadInts | null = null;

  constructor(items: HeapObject[] = []) {
    this.items = items;
    this.length = items.length;
  }

  static ofUnread(ints: UnreadInts): Slots {
    const slots = new Slots();
    slots.unread = ints;
    slots.length = ints.count;
    return slots;
  }

  get(index: number): HeapObject {
    return this.items[index] ?? this.read(index);
  }

  /** Stores an item, and returns the one that was there. */
  swap(index: number, item: HeapObject): HeapObject {
    const old = this.get(index);
    this.items[index] = item;
    return old;
  }

  push(item: HeapObject): void {
    this.items[this.length] = item;
    this.length += 1;
  }

  /** Replaces `count` items from `start` with `added`, and returns those that it took out. */
  splice(start: number, count: number, added: readonly HeapObject[] = []): HeapObject[] {
    this.readAll();
    const removed = this.items.splice(start, count);
    if (added.length === 1) this.items.splice(start, 0, added[0]);
    else if (added.length > 1) {
      const tail = this.items.splice(start);
      for (const item of added) this.items.push(item);
      for (const item of tail) this.items.push(item);
    }
    this.length = this.items.length;
    return removed;
  }

  /** A copy of the items from `start` up to `end`. */
  toArray(start = 0, end = this.length): HeapObject[] {
    if (this.unread !== null) for (let index = start; index < end; index++) this.get(index);
    return this.items.slice(start, end);
  }

  /** Visits the items from last to first, as CPython does. An unread int is no object yet. */
  visitBackwards(visit: Visit): void {
    if (this.unread !== null) for (const index of this.readIndices()) visit(this.items[index]);
    else for (let index = this.length - 1; index >= 0; index--) visit(this.items[index]);
  }

  /** Hands the items to `drop` from last to first. The slots must not be used afterwards. */
  dropBackwards(drop: Visit): void {
    if (this.unread === null) return this.visitBackwards(drop);
    let end = this.length;
    for (const index of this.readIndices()) {
      if (index + 1 < end) this.unread.release(index + 1, end);
      drop(this.items[index]);
      end = index;
    }
    if (end > 0) this.unread.release(0, end);
  }

  private read(index: number): HeapObject {
    if (this.unread === null || !(index >= 0 && index < this.length)) {
      throw new RangeError(`Slot ${index} was read, but the list has ${this.length} items.`);
    }
    return (this.items[index] = this.unread.read(index));
  }

  private readAll(): void {
    if (this.unread === null) return;
    this.items = this.toArray();
    this.unread = null;
  }

  private readIndices(): number[] {
    return Object.keys(this.items).map(Number).reverse();
  }
}
