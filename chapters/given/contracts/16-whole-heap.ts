import type { Pool } from '../records/arena';
import type { Run } from '../records/free-blocks';

/** What some blocks of one size take up, in a heap that holds nothing else. */
export interface Forecast {
  readonly blocksPerPool: number;
  readonly pools: number;
  readonly arenas: number;
}

/**
 * Chapter 16: many blocks at once, leaving pools and arenas as block-by-block calls would.
 * Every size is from 1 to `largestBlock`.
 */
export interface BulkAllocator {
  /** Takes 1 to `limit` blocks from a pool that is not full: those that `takeBlock` would give. */
  takeRun(pool: Pool, limit: number): Run;
  /** The blocks that `count` calls of `allocate(size)` would return, in order, as runs. */
  allocateRuns(size: number, count: number): Run[];
  /** The same as freeing each of a run's blocks in turn. They are all in this pool. */
  returnRun(pool: Pool, run: Run): void;
  /** The same for a run that may cross from pool to pool. */
  freeRun(run: Run): void;
  /** Works out what `count` requests for `size` bytes would take up. It allocates nothing. */
  forecast(size: number, count: number): Forecast;
}
