// Chapter 12: Tuples. README.md explains each task.
// Test your work with `npm start` or `npx jest tests/12`.

import { type Address, type FreeList, type FreeLists, type HeapObject, todo } from '#given';

/** One type's dead objects, whose blocks wait to be used again without a visit to the pools. */
class ParkedBlocks implements FreeList {
  /** A stack of dead objects for each size of block, indexed by that size in bytes. */
  private readonly stacks: HeapObject[][];

  constructor(
    private readonly limit: number,
    private readonly largestSize: number,
  ) {
    this.stacks = Array.from({ length: largestSize + 1 }, () => []);
  }

  /** Takes the block of this size that was parked last, if there is one. */
  take(size: number): Address | undefined {
    return todo('12-tuples', 3, 'take');
  }

  /** Parks a dead object's block. False if there is no room, and the block must be freed. */
  park(object: HeapObject): boolean {
    return todo('12-tuples', 3, 'park');
  }

  /** Hands every parked object to `free`: the smallest size first, and the latest of each first. */
  drain(free: (object: HeapObject) => void): void {
    return todo('12-tuples', 3, 'drain');
  }
}

/** Makes the free lists of all types, and remembers them, so that a collection can empty them. */
export class FreeListStore implements FreeLists {
  private readonly lists: ParkedBlocks[] = [];

  /** `freeBlock` really frees a dead object's block, without offering it to a free list. */
  constructor(private readonly freeBlock: (object: HeapObject) => void) {}

  /** A new free list that parks up to `limit` blocks of each size, up to `largestSize` bytes. */
  create(limit: number, largestSize: number): FreeList {
    const list = new ParkedBlocks(limit, largestSize);
    this.lists.push(list);
    return list;
  }

  /** Frees every parked block. */
  clear(): void {
    for (const list of this.lists) list.drain(this.freeBlock);
  }
}
