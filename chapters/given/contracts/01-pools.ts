import type { Address } from '../records/address';
import type { Pool } from '../records/arena';
import type { LinkedList } from '../records/linked-list';

/** Where pools come from and go back to. Chapter 2 builds it. */
export interface PoolSource {
  /** A pool with no blocks in use. Its header is as it was left, if the pool has served before. */
  takePool(): Pool;
  /** Takes back a pool that has no blocks in use and is in no list. */
  returnPool(pool: Pool): void;
}

/** Chapter 1: hands out small blocks from pools, and passes other requests to `malloc`. */
export interface Pools {
  /** The class that serves a request of 1 to `largestBlock` bytes. The smallest class is 0. */
  sizeClassOf(size: number): number;
  /** The bytes in each block of a class. */
  blockSizeOf(sizeClass: number): number;

  /** Readies an empty pool to serve a class. If it served that class last, it stays as it is. */
  preparePool(pool: Pool, sizeClass: number): void;
  /** Whether a prepared pool has no block left to give. */
  isFull(pool: Pool): boolean;
  /** Takes a block from a pool that is not full: the last one freed, or else an untouched one. */
  takeBlock(pool: Pool): Address;

  /** A block of at least `size` bytes. Zero bytes, or more than `largestBlock`, go to `malloc`. */
  allocate(size: number): Address;
  /** The pool that contains an address, or undefined if the address is in no arena. */
  poolOf(address: Address): Pool | undefined;
  /** Gives back a block that `allocate` returned. */
  free(address: Address): void;

  /** For each size class, its pools that are neither full nor empty. The first serves next. */
  readonly usablePools: readonly LinkedList<Pool>[];
}
