// Chapter 16: The whole heap. README.md explains each task.
// Test your work with `npm start` or `npx jest tests/16`.

import {
  type BulkAllocator,
  type Forecast,
  type Pool,
  type Pools,
  type PoolSource,
  type Profile,
  type Run,
  todo,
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
    return todo('16-whole-heap', 1, 'takeRun');
  }

  /** The blocks that `count` calls of `allocate(size)` would return, in order, as runs. */
  allocateRuns(size: number, count: number): Run[] {
    return todo('16-whole-heap', 2, 'allocateRuns');
  }

  /** The same as freeing each of a run's blocks in turn. They are all in this pool. */
  returnRun(pool: Pool, run: Run): void {
    return todo('16-whole-heap', 3, 'returnRun');
  }

  /** The same for a run that may cross from pool to pool. */
  freeRun(run: Run): void {
    return todo('16-whole-heap', 4, 'freeRun');
  }

  /** Works out what `count` requests for `size` bytes would take up. It allocates nothing. */
  forecast(size: number, count: number): Forecast {
    return todo('16-whole-heap', 5, 'forecast');
  }
}
