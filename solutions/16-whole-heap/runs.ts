import {
  type BulkAllocator,
  type Forecast,
  type Pool,
  type Pools,
  type PoolSource,
  type Profile,
  type Run,
  unlink,
} from '#given';

/** Does the work of chapter 1 a pool at a time, on the same pools and with the same result. */
export class RunAllocator implements BulkAllocator {
  constructor(
    private readonly profile: Profile,
    private readonly pools: Pools,
    private readonly source: PoolSource,
  ) {}

  /** Takes 1 to `limit` blocks from a pool that is not full: those that `takeBlock` would give. */
  takeRun(pool: Pool, limit: number): Run {
    // #region task 1
    const { freeBlocks } = pool;
    const run = freeBlocks.isEmpty() ? this.takeUntouched(pool, limit) : freeBlocks.popRun(limit);
    pool.usedBlocks += run.count;
    return run;
    // #endregion
  }

  // #region helper 1
  /** Takes as many whole untouched blocks as a pool has, up to `limit`. */
  private takeUntouched(pool: Pool, limit: number): Run {
    const stride = this.pools.blockSizeOf(pool.sizeClass);
    const untouched = Math.floor((this.profile.poolSize - pool.nextOffset) / stride);
    const count = Math.min(limit, untouched);
    const start = pool.address + pool.nextOffset;
    pool.nextOffset += count * stride;
    return { start, stride, count };
  }
  // #endregion

  /** The blocks that `count` calls of `allocate(size)` would return, in order, as runs. */
  allocateRuns(size: number, count: number): Run[] {
    // #region task 2
    const sizeClass = this.pools.sizeClassOf(size);
    const runs: Run[] = [];
    let wanted = count;
    while (wanted > 0) {
      const pool = this.pools.usablePools[sizeClass].first() ?? this.startPool(sizeClass);
      const run = this.takeRun(pool, wanted);
      // A pool may have several runs to give, so it stays at the front until it is full.
      if (this.pools.isFull(pool)) unlink(pool);
      runs.push(run);
      wanted -= run.count;
    }
    return runs;
    // #endregion
  }

  // #region helper 2
  /** As in chapter 1, whose own helper is no part of its contract. */
  private startPool(sizeClass: number): Pool {
    const pool = this.source.takePool();
    this.pools.preparePool(pool, sizeClass);
    this.pools.usablePools[sizeClass].pushFront(pool);
    return pool;
  }
  // #endregion

  /** The same as freeing each of a run's blocks in turn. They are all in this pool. */
  returnRun(pool: Pool, run: Run): void {
    // #region task 3
    const wasFull = this.pools.isFull(pool);
    // Even a pool that empties needs its free list, in case it serves this class again.
    pool.freeBlocks.pushRun(run);
    pool.usedBlocks -= run.count;

    if (pool.usedBlocks === 0) {
      unlink(pool);
      this.source.returnPool(pool);
    } else if (wasFull) {
      this.pools.usablePools[pool.sizeClass].pushFront(pool);
    }
    // #endregion
  }

  /** The same for a run that may cross from pool to pool. */
  freeRun(run: Run): void {
    // #region task 4
    const { stride } = run;
    let { start, count: left } = run;
    while (left > 0) {
      const pool = this.pools.poolOf(start)!;
      // The bytes between this block and the edge of the pool for which the run is heading.
      const lastByte = pool.address + this.profile.poolSize - 1;
      const room = stride < 0 ? start - pool.address : lastByte - start;
      const count = Math.min(left, 1 + Math.floor(room / Math.abs(stride)));
      this.returnRun(pool, { start, stride, count });
      start += count * stride;
      left -= count;
    }
    // #endregion
  }

  /** Works out what `count` requests for `size` bytes would take up. It allocates nothing. */
  forecast(size: number, count: number): Forecast {
    // #region task 5
    const { poolSize, poolHeaderSize, arenaSize } = this.profile;
    const blockSize = this.pools.blockSizeOf(this.pools.sizeClassOf(size));
    const blocksPerPool = Math.floor((poolSize - poolHeaderSize) / blockSize);
    const pools = Math.ceil(count / blocksPerPool);
    return { blocksPerPool, pools, arenas: Math.ceil(pools / (arenaSize / poolSize)) };
    // #endregion
  }
}
