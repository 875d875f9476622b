import type { ArenaStatistics, Pool, Pools, Profile, SizeClassStatistics, System } from '#given';

/** Accounts for every byte of the mapped arenas, as `sys._debugmallocstats()` does. */
export function statistics(profile: Profile, pools: Pools, system: System): ArenaStatistics {
  // #region task 5
  const { poolSize, poolHeaderSize, arenaSize } = profile;
  const room = poolSize - poolHeaderSize;
  const inUse = system.mappedArenas().flatMap((arena) => arena.pools.filter(isInUse));

  const classes: SizeClassStatistics[] = [];
  for (const [sizeClass, members] of groupByClass(inUse)) {
    const blockSize = pools.blockSizeOf(sizeClass);
    const usedBlocks = sum(members, (pool) => pool.usedBlocks);
    const freeBlocks = members.length * Math.floor(room / blockSize) - usedBlocks;
    classes.push({ sizeClass, blockSize, pools: members.length, usedBlocks, freeBlocks });
  }

  return {
    classes: classes.sort((a, b) => a.sizeClass - b.sizeClass),
    usedBytes: sum(classes, (row) => row.usedBlocks * row.blockSize),
    freeBlockBytes: sum(classes, (row) => row.freeBlocks * row.blockSize),
    freePoolBytes: system.arenaCount * arenaSize - inUse.length * poolSize,
    headerBytes: inUse.length * poolHeaderSize,
    leftoverBytes: sum(classes, (row) => row.pools * (room % row.blockSize)),
  };
  // #endregion
}

// #region helper 5
/** An empty pool still shows the class that it served last, so only its blocks can tell. */
function isInUse(pool: Pool): boolean {
  return pool.usedBlocks > 0;
}

function groupByClass(pools: Pool[]): Map<number, Pool[]> {
  const groups = new Map<number, Pool[]>();
  for (const pool of pools) {
    const group = groups.get(pool.sizeClass);
    if (group === undefined) groups.set(pool.sizeClass, [pool]);
    else group.push(pool);
  }
  return groups;
}

function sum<Item>(items: Item[], measure: (item: Item) => number): number {
  return items.reduce((total, item) => total + measure(item), 0);
}
// #endregion
