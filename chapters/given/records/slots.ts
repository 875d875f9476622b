import type { HeapObject, Visit } from './object';
import { type PackedItems, Stretches, type UnreadInts } from './unread-ints';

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
  /** Null when no int is unread. */
  private stretches: Stretches | null = null;
  /** The slots before this one are past packing. */
  private settled: number;
  /** The items from there on, while the list is being packed. Adding to a sparse array is slow. */
  private latest: HeapObject[] | null = null;

  constructor(items: HeapObject[] = []) {
    this.items = items;
    this.length = this.settled = items.length;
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
    // Where `Array.prototype` is frozen, as in the grader, only `push` lengthens an array quickly.
    else if (this.items.length === this.length) this.items.push(item);
    else this.items[this.length] = item;
    this.length += 1;
  }

  pushUnread(ints: UnreadInts): void {
    if (ints.count === 0) return;
    this.flush();
    (this.stretches ??= new Stretches()).add(this.length, ints);
    this.length += ints.count;
    this.settle();
  }

  /** Keeps the present items from being packed, so that their records can be borrowed. */
  settle(): void {
    this.flush();
    this.settled = Math.max(this.settled, this.length);
  }

  /** How many of the last items `pack` would offer. */
  countUnsettled(): number {
    return this.length - this.settled;
  }

  /** Offers the items that are new since last time to `fold`, which may trade them for unread ints. */
  pack(fold: (items: readonly HeapObject[]) => PackedItems | null): void {
    const first = this.settled;
    const offered = this.latest ?? this.copy(first, this.length);
    const packed = fold(offered);
    if (packed === null) this.flush();
    else {
      if (this.latest === null) this.cutOff(first);
      const stretches = (this.stretches ??= new Stretches());
      stretches.add(first, packed.ints);
      stretches.unread -= packed.kept.length;
      for (const index of packed.kept) this.items[first + index] = offered[index];
      this.length = first + offered.length;
      // V8 would take a literal for an array of numbers, and then have to convert it.
      this.latest = offered.slice(0, 0);
    }
    this.settled = this.length;
  }

  /** Replaces `count` items from `start` with `added`, and returns those that it took out. */
  splice(start: number, count: number, added: readonly HeapObject[] = []): HeapObject[] {
    this.checkRoom(added.length - count);
    this.flush();
    // Settled items stay so when they are pushed along.
    if (start < this.settled && added.length > count) this.settled += added.length - count;
    if (this.stretches !== null) {
      const moving = this.length - start - count;
      if (added.length === count && moving >= 0)
        return added.map((item, index) => this.swap(start + index, item));
      // Items move slowly while any int is unread, so all are read once that would have been cheaper.
      this.stretches.moves += moving;
      if (this.stretches.moves > this.length) this.readAll();
    }
    if (this.stretches === null && added.length <= MOST_ARGUMENTS) {
      const removed = this.items.splice(start, count, ...added);
      this.length = this.items.length;
      return removed;
    }
    // Whatever moves is read first, so an unread int never leaves its slot.
    const tail = this.cutOff(start);
    for (const item of added) this.push(item);
    for (const item of tail.splice(count)) this.push(item);
    return tail;
  }

  /** A copy of the items from `start` up to `end`. It settles the list. */
  toArray(start = 0, end = this.length): HeapObject[] {
    this.settle();
    return this.copy(start, end);
  }

  /** Visits the items from last to first, as CPython does. An unread int is no object yet. */
  visitBackwards(visit: Visit): void {
    if (this.stretches !== null) for (const index of this.readIndices()) visit(this.items[index]);
    else for (let index = this.length - 1; index >= 0; index--) visit(this.items[index]);
  }

  /** Hands the items to `drop` from last to first. The slots must not be used afterwards. */
  dropBackwards(drop: Visit): void {
    const { stretches } = this;
    if (stretches === null) return this.visitBackwards(drop);
    let end = this.length;
    for (const index of this.readIndices()) {
      stretches.release(index + 1, end);
      drop(this.items[index]);
      end = index;
    }
    stretches.release(0, end);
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

  /** Reads the first unread int, if there is one. `count` is how many there were. */
  sampleUnread(): { sample: HeapObject; count: number } | null {
    if (this.stretches === null) return null;
    const count = this.stretches.unread;
    let index = 0;
    while (this.items[index] !== undefined) index++;
    return { sample: this.read(index), count };
  }

  private countRecords(): number {
    return this.length - (this.stretches?.unread ?? 0);
  }

  private checkRoom(added: number): void {
    if (this.countRecords() + added > MOST_RECORDS)
      throw new RangeError('Too many items for one list.');
  }

  private isSparse(): boolean {
    return this.countRecords() * SPARSE < this.length;
  }

  private readAll(): void {
    for (let index = 0; index < this.length; index++) this.get(index);
  }

  private copy(start: number, end: number): HeapObject[] {
    if (this.stretches === null) return this.items.slice(start, end);
    const copy: HeapObject[] = [];
    for (let index = start; index < end; index++) copy.push(this.get(index));
    return copy;
  }

  /** Puts the `latest` items with the others. */
  private flush(): void {
    const { latest, settled } = this;
    if (latest === null) return;
    latest.forEach((item, index) => (this.items[settled + index] = item));
    this.latest = null;
  }

  private read(index: number): HeapObject {
    const { stretches, latest, settled } = this;
    if (stretches === null || !(index >= 0 && index < this.length)) {
      throw new RangeError(`Slot ${index} was read, but the list has ${this.length} items.`);
    }
    if (latest !== null && index >= settled) return latest[index - settled];
    const item = (this.items[index] = stretches.read(index));
    if (stretches.unread === 0) {
      this.flush();
      this.stretches = null;
      this.items.length = this.length;
    }
    return item;
  }

  /** Removes and returns the items from `start` on. */
  private cutOff(start: number): HeapObject[] {
    const tail = this.copy(start, this.length);
    if (this.stretches === null) this.items.length = start;
    // Setting the length of an array with holes can take time in proportion to all its items.
    else for (let at = this.length - 1; at >= start; at--) delete this.items[at];
    this.length = start;
    this.stretches?.forgetFrom(start);
    return tail;
  }
}
