// Chapter 10: Freeze. README.md explains each task.
// Test your work with `npm start` or `npx jest tests/10`.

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
  todo,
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
    return todo('10-freeze', 1, 'freeze');
  }

  /** How many objects are frozen now. */
  frozenCount(): number {
    return todo('10-freeze', 1, 'frozenCount');
  }

  /** Moves the frozen objects to the oldest generation. */
  unfreeze(): void {
    return todo('10-freeze', 2, 'unfreeze');
  }

  /** The numbers of the pages that hold these objects' headers. Page 0 starts at address 0. */
  pagesOf(objects: Iterable<HeapObject>): Set<number> {
    return todo('10-freeze', 3, 'pagesOf');
  }

  /** The bytes that a child, forked now, would have to copy in order to collect a generation. */
  bytesCopiedByCollecting(generation: Generation): number {
    return todo('10-freeze', 4, 'bytesCopiedByCollecting');
  }

  /** The bytes that it would have to copy in order to take a reference to each of these objects. */
  bytesCopiedByReading(objects: Iterable<HeapObject>): number {
    return todo('10-freeze', 5, 'bytesCopiedByReading');
  }
}
