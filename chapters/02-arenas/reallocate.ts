// Chapter 2: Arenas. README.md explains each task.
// Test your work with `npm start` or `npx jest tests/02`.

import { type Address, type Pools, type System, todo } from '#given';

/** Changes a block's size, and returns its address, which may be a new one. */
export function reallocate(pools: Pools, system: System, address: Address, size: number): Address {
  return todo('02-arenas', 4, 'reallocate');
}
