import type { FreeList } from '#given';
import type { Runtime } from '../core/runtime';

/** A free list for containers of this `__basicsize__`. A `lasting` one outlives full collections. */
export function containerFreeList(
  rt: Runtime,
  limit: number,
  size: number,
  { lasting = false } = {},
): FreeList {
  // A collection empties only the lists of the heap's own store.
  const store = lasting
    ? new rt.heap.choice['12-tuples'].FreeListStore(() => {})
    : rt.heap.freeLists;
  return store.create(limit, size + rt.profile.gcHeaderSize);
}
