import type { HeapObject, Visit } from './object';

/** Ints that have blocks of their own but no records yet, so that millions take little space. */
export interface UnreadInts {
  readonly count: number;
  /** Makes the record for the int at an index, with a count of 1. Called once per index at most. */
  read(index: number): HeapObject;
  /** Frees the blocks of the unread ints from `end - 1` down to `start`. */
  release(start: number, end: number): void;
}

/** Unread ints that stand for some items, one for one. */
export interface Packing {
  readonly ints: UnreadInts;
  /** The indices of the items that keep their records, as if they had been read. Never all of them. */
  readonly kept: readonly number[];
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
  // Has a hole wherever an int is unread.
  private items: HeapObject[];
  private holes = 0;
  /** In order. Null when there are no holes. */
  private stretches: Stretch[] | null = null;
  /** The slots before this one are past packing. */
  private settled = 0;
  /** What has been pushed since `pack`. It waits here because adding to a sparse array is slow. */
  private latest: HeapObject[] | null = null;

  constructor(items: HeapObject[] = []) {
    this.items = items;
    this.length = items.length;
  }

  get(index: number): HeapObject {
    return this.items[index] ?? this.read(index);
  }

  /** Stores an item, and returns the one that was there. */
  swap(index: number, item: HeapObject): HeapObject {
    this.flush();
    const old = this.get(index);
    this.items[index] = item;
    return old;
  }

  push(item: HeapObject): void {
    this.checkRoom(1);
    if (this.latest !== null) this.latest.push(item);
    // An empty array would grow to 17 places, and many lists never hold a second item.
    else if (this.length === 0) this.items = [item];
    else this.items[this.length] = item;
    this.length += 1;
  }

  pushUnread(ints: UnreadInts): void {
    if (ints.count === 0) return;
    this.flush();
    (this.stretches ??= []).push({ first: this.length, ints });
    this.length += ints.count;
    this.holes += ints.count;
    this.settled = Math.max(this.settled, this.length);
  }

  /** How many of the last items `pack` would offer. */
  countUnsettled(): number {
    return this.length - this.settled;
  }

  /** Offers the items that are new since last time to `fold`, which may put unread ints in their place. */
  pack(fold: (items: readonly HeapObject[]) => Packing | null): void {
    const first = this.settled;
    const offered = this.latest ?? this.toArray(first);
    const packing = fold(offered);
    if (packing === null) this.flush();
    else {
      if (this.latest === null) this.cutOff(first);
      [this.length, this.latest] = [first, null];
      this.pushUnread(packing.ints);
      for (const index of packing.kept) this.items[first + index] = offered[index];
      this.holes -= packing.kept.length;
      // V8 would take a literal for an array of numbers, and convert it.
      this.latest = offered.slice(0, 0);
    }
    this.settled = this.length;
  }

  /** Replaces `count` items from `start` with `added`, and returns those that it took out. */
  splice(start: number, count: number, added: readonly HeapObject[] = []): HeapObject[] {
    this.checkRoom(added.length - count);
    this.flush();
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
    return removed;
  }

  /** A copy of the items from `start` up to `end`. */
  toArray(start = 0, end = this.length): HeapObject[] {
    if (this.stretches === null) return this.items.slice(start, end);
    const copy: HeapObject[] = [];
    for (let index = start; index < end; index++) copy.push(this.get(index));
    return copy;
  }

  /** Visits the items from last to first, as CPython does. An unread int is no object yet. */
  visitBackwards(visit: Visit): void {
    if (this.stretches !== null) for (const index of this.readIndices()) visit(this.items[index]);
    else for (let index = this.length - 1; index >= 0; index--) visit(this.items[index]);
  }

  /** Hands the items to `drop` from last to first. The slots must not be used afterwards. */
  dropBackwards(drop: Visit): void {
    if (this.stretches === null) return this.visitBackwards(drop);
    let end = this.length;
    for (const index of this.readIndices()) {
      this.release(index + 1, end);
      drop(this.items[index]);
      end = index;
    }
    this.release(0, end);
  }

  /** The slots that hold records, from last to first. */
  readIndices(): number[] {
    this.flush();
    if (this.isSparse()) return Object.keys(this.items).map(Number).reverse();
    const indices: number[] = [];
    for (let index = this.length - 1; index >= 0; index--) {
      if (this.items[index] !== undefined) indices.push(index);
    }
    return indices;
  }

  private checkRoom(added: number): void {
    if (this.length - this.holes + added > MOST_RECORDS)
      throw new RangeError('Too many items for one list.');
  }

  private flush(): void {
    const { latest, settled } = this;
    if (latest === null) return;
    latest.forEach((item, index) => (this.items[settled + index] = item));
    this.latest = null;
  }

  private read(index: number): HeapObject {
    if (this.stretches === null || !(index >= 0 && index < this.length)) {
      throw new RangeError(`Slot ${index} was read, but the list has ${this.length} items.`);
    }
    if (this.latest !== null && index >= this.settled) return this.latest[index - this.settled];
    const { first, ints } = this.stretchAt(index);
    const item = (this.items[index] = ints.read(index - first));
    this.holes -= 1;
    if (this.holes === 0) {
      this.flush();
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

  private isSparse(): boolean {
    return (this.length - this.holes) * SPARSE < this.length;
  }
}
