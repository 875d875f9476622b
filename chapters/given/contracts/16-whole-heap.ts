import type { Run } from '../records/free-blocks';

/** Chapter 16: many blocks at once, leaving pools and arenas as block-by-block calls would. */
export interface BulkAllocator {
  /** The blocks that `count` calls of `allocate(size)` would return, in order, as runs. */
  allocateRuns(size: number, count: number): Run[];
  /** The same as freeing each of a run's blocks in turn. They are all in one pool. */
  freeRun(run: Run): void;
}
