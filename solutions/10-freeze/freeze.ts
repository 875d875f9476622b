import {
  type Freezer,
  type GcList,
  type Generation,
  type Generations,
  type HeapObject,
  LinkedList,
  OLDEST,
  SHARED_PAGE_SIZE,
  type Thresholds,
} from '#given';

/** A permanent generation that no collection examines, and so never writes to. */
export class PermanentGeneration implements Freezer {
  /** The frozen objects. They are still tracked, and still die when their counts reach zero. */
  readonly permanent: GcList = new LinkedList();

  constructor(
    private readonly generations: Generations,
    private readonly thresholds: Thresholds,
  ) {}

  /** Moves every generation's objects to `permanent`, and zeroes the counts. */
  freeze(): void {
    // #region task 1
    for (const list of this.generations.lists) this.permanent.takeAll(list);
    this.thresholds.counts.fill(0);
    // #endregion
  }

  /** How many objects are frozen now. */
  frozenCount(): number {
    // #region task 1
    // A running total would go stale: a frozen object leaves the list when it dies.
    return this.permanent.size();
    // #endregion
  }

  /** Moves the frozen objects to the oldest generation. */
  unfreeze(): void {
    // #region task 2
    this.generations.lists[OLDEST].takeAll(this.permanent);
    // #endregion
  }

  /** The numbers of the pages that hold these objects' headers. Page 0 starts at address 0. */
  pagesOf(objects: Iterable<HeapObject>): Set<number> {
    // #region task 3
    const pages = new Set<number>();
    for (const object of objects) pages.add(Math.floor(object.address / SHARED_PAGE_SIZE));
    return pages;
    // #endregion
  }

  /** The bytes that a child, forked now, would have to copy in order to collect a generation. */
  bytesCopiedByCollecting(generation: Generation): number {
    // #region task 4
    // A collection writes `gcRefs` into the header of every candidate, dead or alive.
    const candidates = this.generations.lists.slice(0, generation + 1).flatMap((list) => [...list]);
    return this.pagesOf(candidates).size * SHARED_PAGE_SIZE;
    // #endregion
  }

  /** The bytes that it would have to copy in order to take a reference to each of these objects. */
  bytesCopiedByReading(objects: Iterable<HeapObject>): number {
    // #region task 5
    // Taking a reference writes to the count, frozen or not. Only an immortal's is left alone.
    const mortals = [...objects].filter((object) => object.refcount >= 0);
    return this.pagesOf(mortals).size * SHARED_PAGE_SIZE;
    // #endregion
  }
}
