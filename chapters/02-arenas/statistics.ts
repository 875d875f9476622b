// Chapter 2: Arenas. README.md explains each task.
// Test your work with `npm start` or `npx jest tests/02`.

import {
  type ArenaStatistics,
  type Pool,
  type Pools,
  type Profile,
  type SizeClassStatistics,
  type System,
  todo,
} from '#given';

/** Accounts for every byte of the mapped arenas, as `sys._debugmallocstats()` does. */
export function statistics(profile: Profile, pools: Pools, system: System): ArenaStatistics {
  return todo('02-arenas', 5, 'statistics');
}
