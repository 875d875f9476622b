import type { Address, Pools, System } from '#given';

/** Changes a block's size, and returns its address, which may be a new one. */
export function reallocate(pools: Pools, system: System, address: Address, size: number): Address {
  // #region task 4
  const pool = pools.poolOf(address);
  // A block from malloc stays with malloc, however small it becomes.
  if (pool === undefined) return system.realloc(address, size);

  // Moving means copying, which is worth it only if a quarter of the block would lie idle.
  const blockSize = pools.blockSizeOf(pool.sizeClass);
  if (size <= blockSize && 4 * size > 3 * blockSize) return address;

  // The old block must outlive the allocation, because C copies the contents across.
  const moved = pools.allocate(size);
  pools.free(address);
  return moved;
  // #endregion
}
