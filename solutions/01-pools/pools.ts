import {
  type Address,
  LinkedList,
  type Pool,
  type Pools,
  type PoolSource,
  type Profile,
  type System,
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
    // #region task 1
    // Subtracting one keeps an exact fit in its own class, instead of the next one up.
    return Math.floor((size - 1) / this.profile.alignment);
    // #endregion
  }

  /** The bytes in each block of a class. */
  blockSizeOf(sizeClass: number): number {
    // #region task 1
    return (sizeClass + 1) * this.profile.alignment;
    // #endregion
  }

  /** Readies an empty pool to serve a class. If it served that class last, it stays as it is. */
  preparePool(pool: Pool, sizeClass: number): void {
    // #region task 2
    if (pool.sizeClass === sizeClass) return;
    pool.sizeClass = sizeClass;
    pool.nextOffset = this.profile.poolHeaderSize;
    pool.freeBlocks.clear();
    // #endregion
  }

  /** Whether a prepared pool has no block left to give. */
  isFull(pool: Pool): boolean {
    // #region task 2
    if (!pool.freeBlocks.isEmpty()) return false;
    return pool.nextOffset + this.blockSizeOf(pool.sizeClass) > this.profile.poolSize;
    // #endregion
  }

  /** Takes a block from a pool that is not full: the last one freed, or else an untouched one. */
  takeBlock(pool: Pool): Address {
    // #region task 2
    pool.usedBlocks += 1;
    if (!pool.freeBlocks.isEmpty()) return pool.freeBlocks.pop();

    const block = pool.address + pool.nextOffset;
    pool.nextOffset += this.blockSizeOf(pool.sizeClass);
    return block;
    // #endregion
  }

  /** A block of at least `size` bytes. Zero bytes, or more than `largestBlock`, go to `malloc`. */
  allocate(size: number): Address {
    // #region task 3
    if (size === 0 || size > this.profile.largestBlock) return this.system.malloc(size);

    const sizeClass = this.sizeClassOf(size);
    const pool = this.usablePools[sizeClass].first() ?? this.startPool(sizeClass);
    const block = this.takeBlock(pool);
    // A full pool is in no list. Only the address of one of its blocks leads back to it.
    if (this.isFull(pool)) unlink(pool);
    return block;
    // #endregion
  }

  // #region helper 3
  /** Gets an empty pool ready for a class, and puts it in that class's list. */
  private startPool(sizeClass: number): Pool {
    const pool = this.source.takePool();
    this.preparePool(pool, sizeClass);
    this.usablePools[sizeClass].pushFront(pool);
    return pool;
  }
  // #endregion

  /** The pool that contains an address, or undefined if the address is in no arena. */
  poolOf(address: Address): Pool | undefined {
    // #region task 4
    const arena = this.system.arenaAt(address);
    if (arena === undefined) return undefined;
    return arena.pools[Math.floor((address - arena.address) / this.profile.poolSize)];
    // #endregion
  }

  /** Gives back a block that `allocate` returned. */
  free(address: Address): void {
    // #region task 5
    const pool = this.poolOf(address);
    if (pool === undefined) return this.system.free(address);

    const wasFull = this.isFull(pool);
    pool.freeBlocks.push(address);
    pool.usedBlocks -= 1;

    if (pool.usedBlocks === 0) {
      unlink(pool);
      this.source.returnPool(pool);
    } else if (wasFull) {
      // At the front it is refilled first, which gives emptier pools a chance to drain.
      this.usablePools[pool.sizeClass].pushFront(pool);
    }
    // #endregion
  }
}
