import type { Address } from '../records/address';
import type { Arena, Pool } from '../records/arena';
import type { PoolSource } from './01-pools';

/** Chapter 2: cuts arenas into pools, and gives empty arenas back to the system. */
export interface Arenas extends PoolSource {
  /** How many more pools an arena can give: those that came back, and those not yet cut. */
  freePoolsIn(arena: Arena): number;
  /** Takes a pool from an arena that has one: the last to come back, or else a newly cut one. */
  takePoolFrom(arena: Arena): Pool;
}

/** C's three memory functions, for the storage behind lists, dicts and the like. */
export interface Allocator {
  allocate(size: number): Address;
  /** Changes a block's size, and returns its address, which may be a new one. */
  reallocate(address: Address, size: number): Address;
  free(address: Address): void;
}

/** One row of `sys._debugmallocstats()`. */
export interface SizeClassStatistics {
  readonly sizeClass: number;
  readonly blockSize: number;
  /** Pools with at least one block in use. */
  readonly pools: number;
  readonly usedBlocks: number;
  /** Blocks that those pools could still give. */
  readonly freeBlocks: number;
}

/** Where every byte of the mapped arenas is. The five byte counts add up to their size. */
export interface ArenaStatistics {
  /** The classes that have a pool in use, smallest first. */
  readonly classes: readonly SizeClassStatistics[];
  readonly usedBytes: number;
  /** In the free blocks of pools that are in use. */
  readonly freeBlockBytes: number;
  /** In pools that are empty or not yet cut. */
  readonly freePoolBytes: number;
  /** In the headers of pools that are in use. */
  readonly headerBytes: number;
  /** At the ends of pools that are in use, too few to make a block. */
  readonly leftoverBytes: number;
}
