// Chapter 1: Pools. README.md explains each task.
// Test your work with `npm start` or `npx jest tests/01`.

import {
  type Address,
  LinkedList,
  type Pool,
  type Pools,
  type PoolSource,
  type Profile,
  type System,
  todo,
  unlink,
} from '#given';

/** The first half of pymalloc: blocks of a few fixed sizes, cut from pools. */
export class PoolAllocator implements Pools {
  /** For each size class, its pools that are neither full nor empty. The first serves next. */
  readonly usablePools: LinkedList<Pool>[];

  constructor(
    private readonly profile: Profile,
    private readonly system: System,
    private readonly source: PoolSource,
  ) {
    const classes = profile.largestBlock / profile.alignment;
    this.usablePools = Array.from({ length: classes }, () => new LinkedList<Pool>());
  }

  /** The class that serves a request of 1 to `largestBlock` bytes. The smallest class is 0. */
  sizeClassOf(size: number): number {
    return todo('01-pools', 1, 'sizeClassOf');
  }

  /** The bytes in each block of a class. */
  blockSizeOf(sizeClass: number): number {
    return todo('01-pools', 1, 'blockSizeOf');
  }

  /** Readies an empty pool to serve a class. If it served that class last, it stays as it is. */
  preparePool(pool: Pool, sizeClass: number): void {
    return todo('01-pools', 2, 'preparePool');
  }

  /** Whether a prepared pool has no block left to give. */
  isFull(pool: Pool): boolean {
    return todo('01-pools', 2, 'isFull');
  }

  /** Takes a block from a pool that is not full: the last one freed, or else an untouched one. */
  takeBlock(pool: Pool): Address {
    return todo('01-pools', 2, 'takeBlock');
  }

  /** A block of at least `size` bytes. Zero bytes, or more than `largestBlock`, go to `malloc`. */
  allocate(size: number): Address {
    return todo('01-pools', 3, 'allocate');
  }

  /** The pool that contains an address, or undefined if the address is in no arena. */
  poolOf(address: Address): Pool | undefined {
    return todo('01-pools', 4, 'poolOf');
  }

  /** Gives back a block that `allocate` returned. */
  free(address: Address): void {
    return todo('01-pools', 5, 'free');
  }
}
