import type { HeapObject, Visit } from './object';

/** Ints that have blocks of their own but no records yet, so that millions take little space. */
export interface UnreadInts {
  readonly count: number;
  /** Makes the record for the int at an index, with a count of 1. Called once per index at most. */
  read(index: number): HeapObject;
  /** Frees the blocks of the unread ints from `end - 1` down to `start`. */
  release(start: number, end: number): void;
}

/** Unread ints, and the slot of the first. An empty slot belongs to the last stretch before it. */
interface Stretch {
  readonly first: number;
  readonly ints: UnreadInts;
}

/** V8 aborts the process when an array grows much longer than this. */
export const MOST_RECORDS = 2 ** 26;

/** Below one record in so many slots, listing the records is quicker than trying each slot. */
const SPARSE = 32;

/** Spreading an array into a call puts it on the stack. */
const MOST_ARGUMENTS = 1000;

/**
 * The filled slots of a list. It only stores references: counting them is the list's job.
 * Some may hold {@link UnreadInts}, which only chapter 16 needs to know.
 */
export class Slots {
  length: number;
  // Where an int is unread, it has a hole or, if the int has given up its record, null.
  private items: (HeapObject | null)[];
  private unread = 0;
  private nulls = 0;
  /** In order. Null when no int is unread. */
  private stretches: Stretch[] | null = null;
  /** No slot before this one may give up its record. */
  private settled = 0;

  constructor(items: HeapObject[] = []) {
    this.items = items;
    this.length = items.length;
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
    this.checkRoom(1);
    // An empty array would grow to 17 places, and many lists never hold a second item.
    if (this.length === 0) this.items = [item];
    else this.items[this.length] = item;
    this.length += 1;
  }

  pushUnread(ints: UnreadInts): void {
    if (ints.count === 0) return;
    (this.stretches ??= []).push({ first: this.length, ints });
    this.length += ints.count;
    this.unread += ints.count;
    this.settled = Math.max(this.settled, this.length);
  }

  /** How many items have not been offered to `pack` yet. */
  countUnsettled(): number {
    return this.length - this.settled;
  }

  /**
   * Offers the latest items to `fold`. It is given them from `start` on, and returns unread ints to
   * stand for the first few or, if it will not take the first, null.
   */
  pack(fold: (items: readonly HeapObject[], start: number) => UnreadInts | null): void {
    const items = this.items as HeapObject[];
    while (this.settled < this.length) {
      const first = this.settled;
      const ints = fold(items, first);
      if (ints === null) break;
      (this.stretches ??= []).push({ first, ints });
      this.settled += ints.count;
      this.items.fill(null, first, this.settled);
      this.unread += ints.count;
      this.nulls += ints.count;
    }
    this.settled = this.length;
  }

  /** Replaces `count` items from `start` with `added`, and returns those that it took out. */
  splice(start: number, count: number, added: readonly HeapObject[] = []): HeapObject[] {
    this.checkRoom(added.length - count);
    if (this.stretches !== null) {
      // Whatever moves is read first, so an unread int never leaves its slot.
      const tail = this.cutOff(start);
      for (const item of added) this.push(item);
      for (const item of tail.splice(count)) this.push(item);
      return tail;
    }
    const isFew = added.length <= MOST_ARGUMENTS;
    const removed = this.items.splice(start, count, ...(isFew ? added : []));
    if (!isFew) {
      const tail = this.items.splice(start);
      for (const item of added) this.items.push(item);
      for (const item of tail) this.items.push(item);
    }
    this.length = this.items.length;
    return removed as HeapObject[];
  }

  /** A copy of the items from `start` up to `end`. */
  toArray(start = 0, end = this.length): HeapObject[] {
    if (this.stretches === null) return this.items.slice(start, end) as HeapObject[];
    const copy: HeapObject[] = [];
    for (let index = start; index < end; index++) copy.push(this.get(index));
    return copy;
  }

  /** Visits the items from last to first, as CPython does. An unread int is no object yet. */
  visitBackwards(visit: Visit): void {
    if (this.stretches !== null) for (const index of this.readIndices()) visit(this.items[index]!);
    else for (let index = this.length - 1; index >= 0; index--) visit(this.items[index]!);
  }

  /** Hands the items to `drop` from last to first. The slots must not be used afterwards. */
  dropBackwards(drop: Visit): void {
    if (this.stretches === null) return this.visitBackwards(drop);
    let end = this.length;
    for (const index of this.readIndices()) {
      this.release(index + 1, end);
      drop(this.items[index]!);
      end = index;
    }
    this.release(0, end);
  }

  /** The slots that hold records, from last to first. */
  readIndices(): number[] {
    const isRead = (index: number): boolean => Boolean(this.items[index]);
    if (this.isSparse()) return Object.keys(this.items).map(Number).filter(isRead).reverse();
    const indices: number[] = [];
    for (let index = this.length - 1; index >= 0; index--) if (isRead(index)) indices.push(index);
    return indices;
  }

  private checkRoom(added: number): void {
    if (this.countPlaces() + added > MOST_RECORDS)
      throw new RangeError('Too many items for one list.');
  }

  private read(index: number): HeapObject {
    if (this.stretches === null || !(index >= 0 && index < this.length)) {
      throw new RangeError(`Slot ${index} was read, but the list has ${this.length} items.`);
    }
    const { first, ints } = this.stretchAt(index);
    if (this.items[index] === null) this.nulls -= 1;
    const item = (this.items[index] = ints.read(index - first));
    this.unread -= 1;
    if (this.unread === 0) {
      this.stretches = null;
      this.items.length = this.length;
    }
    return item;
  }

  /** Frees the ints in some slots that are all unread, from last to first. */
  private release(start: number, end: number): void {
    for (let top = end; top > start;) {
      const { first, ints } = this.stretchAt(top - 1);
      const bottom = Math.max(start, first);
      ints.release(bottom - first, top - first);
      top = bottom;
    }
  }

  private stretchAt(index: number): Stretch {
    const stretches = this.stretches!;
    let [low, high] = [0, stretches.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if (stretches[middle].first <= index) low = middle;
      else high = middle - 1;
    }
    return stretches[low];
  }

  /** Removes and returns the items from `start` on. */
  private cutOff(start: number): HeapObject[] {
    const tail = this.toArray(start);
    // Setting the length of a sparse array takes time in proportion to all its items.
    if (this.isSparse()) for (let at = start; at < this.length; at++) delete this.items[at];
    else this.items.length = start;
    this.length = start;
    while ((this.stretches?.at(-1)?.first ?? -1) >= start) this.stretches!.pop();
    return tail;
  }

  /** How many slots take room in `items`. */
  private countPlaces(): number {
    return this.length - this.unread + this.nulls;
  }

  private isSparse(): boolean {
    return this.countPlaces() * SPARSE < this.length;
  }
}
