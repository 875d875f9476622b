import type { Pool, Profile } from '#given';
import { attach } from './attach';
import type { AllocatorParts, Usage } from './heap';

/**
 * Measures an allocator without visiting its full pools, of which there can be millions. It counts
 * each class's pools as they come and go, so taking and freeing a block cost nothing extra.
 */
export function meterUsage(
  profile: Profile,
  { system, arenas, pools }: AllocatorParts,
): () => Usage {
  const poolsInClass = new Array<number>(profile.largestBlock / profile.alignment).fill(0);
  // A pool learns its class only after it is taken, so it is counted one step late.
  let newest: Pool | null = null;
  const countNewest = (): void => {
    if (newest !== null) poolsInClass[newest.sizeClass] += 1;
    newest = null;
  };

  const takePool = arenas.takePool.bind(arenas);
  const returnPool = arenas.returnPool.bind(arenas);
  attach(arenas, {
    takePool(): Pool {
      countNewest();
      return (newest = takePool());
    },
    returnPool(pool): void {
      countNewest();
      poolsInClass[pool.sizeClass] -= 1;
      returnPool(pool);
    },
  });

  return () => {
    countNewest();
    let liveBytes = system.mallocBytes;
    poolsInClass.forEach((count, sizeClass) => {
      if (count === 0) return;
      const blockSize = pools.blockSizeOf(sizeClass);
      const capacity = Math.floor((profile.poolSize - profile.poolHeaderSize) / blockSize);
      let blocks = count * capacity;
      for (const pool of pools.usablePools[sizeClass]) blocks -= capacity - pool.usedBlocks;
      liveBytes += blocks * blockSize;
    });
    return { liveBytes, mappedBytes: system.mappedBytes() };
  };
}
