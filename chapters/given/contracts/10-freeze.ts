import type { GcList, HeapObject } from '../records/object';
import type { Generation } from './05-generations';

/** A forked child shares its parent's memory in pages of this many bytes, until it writes to one. */
export const SHARED_PAGE_SIZE = 4096;

/** Chapter 10: a permanent generation that no collection examines, and so never writes to. */
export interface Freezer {
  readonly permanent: GcList;
  /** Moves every generation's objects to `permanent`, and zeroes the counts. */
  freeze(): void;
  /** Moves the frozen objects to the oldest generation. */
  unfreeze(): void;
  frozenCount(): number;

  /** The numbers of the pages that hold these objects' headers. Page 0 starts at address 0. */
  pagesOf(objects: Iterable<HeapObject>): Set<number>;
  /** The bytes that a child, forked now, would have to copy in order to collect a generation. */
  bytesCopiedByCollecting(generation: Generation): number;
}
