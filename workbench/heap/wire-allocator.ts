import { type Allocator, type Profile, System } from '#given';
import type { AllocatorParts } from './heap';
import { ObjectRuns } from './object-runs';
import type { Choice } from './reference';

export function wireAllocator(choice: Choice, profile: Profile): AllocatorParts {
  const { ArenaAllocator, reallocate, statistics } = choice['02-arenas'];
  const system = new System(profile);
  const arenas = new ArenaAllocator(profile, system);
  const pools = new choice['01-pools'].PoolAllocator(profile, system, arenas);
  const bulk = new choice['16-whole-heap'].RunAllocator(profile, pools, arenas);

  const allocator: Allocator = {
    allocate: (size) => pools.allocate(size),
    reallocate: (address, size) => reallocate(pools, system, address, size),
    free: (address) => pools.free(address),
  };
  const malloc: Allocator = {
    allocate: (size) => system.malloc(size),
    reallocate: (address, size) => system.realloc(address, size),
    free: (address) => system.free(address),
  };
  return {
    system,
    arenas,
    pools,
    bulk,
    runs: new ObjectRuns(bulk, pools),
    allocator,
    storage: profile.storageUsesPools ? allocator : malloc,
    statistics: () => statistics(profile, pools, system),
  };
}
