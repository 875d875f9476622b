import type { GcList, HeapObject } from '../records/object';
import type { Generation } from './05-generations';

/** A forked child shares its parent's memory in pages of this many bytes, until it writes to one. */
export const SHARED_PAGE_SIZE = 4096;

/** Chapter 10: a permanent generation that no collection examines, and so never writes to. */
export interface Freezer {
  /** The frozen objects. They are still tracked, and still die when their counts reach zero. */
  readonly permanent: GcList;
  /** Moves every generation's objects to `permanent`, and zeroes the counts. */
  freeze(): void;
  /** Moves the frozen objects to the oldest generation. */
  unfreeze(): void;
  /** How many objects are frozen now. */
  frozenCount(): number;

  /** The numbers of the pages that hold these objects' headers. Page 0 starts at address 0. */
  pagesOf(objects: Iterable<HeapObject>): Set<number>;
  /** The bytes that a child, forked now, would have to copy in order to collect a generation. */
  bytesCopiedByCollecting(generation: Generation): number;
  /** The bytes that it would have to copy in order to take a reference to each of these objects. */
  bytesCopiedByReading(objects: Iterable<HeapObject>): number;
}
