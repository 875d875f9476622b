import type { Address, FreeList, FreeLists, HeapObject } from '#given';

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
    // #region task 3
    return size > this.largestSize ? undefined : this.stacks[size].pop()?.address;
    // #endregion
  }

  /** Parks a dead object's block. False if there is no room, and the block must be freed. */
  park(object: HeapObject): boolean {
    // #region task 3
    if (object.size > this.largestSize) return false;
    const stack = this.stacks[object.size];
    if (stack.length >= this.limit) return false;
    stack.push(object);
    return true;
    // #endregion
  }

  /** Hands every parked object to `free`: the smallest size first, and the latest of each first. */
  drain(free: (object: HeapObject) => void): void {
    // #region task 3
    for (const stack of this.stacks) {
      while (stack.length > 0) free(stack.pop()!);
    }
    // #endregion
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
