import type { Allocator, Profile } from '#given';
import type { CollectorParts, ContainerParts, Host } from './heap';
import type { PooledObjectMemory } from './object-memory';
import type { Choice } from './reference';

export function wireContainers(
  choice: Choice,
  profile: Profile,
  { counts, cycles }: CollectorParts,
  memory: PooledObjectMemory,
  storage: Allocator,
  host: Host,
): ContainerParts {
  const tuples = new choice['12-tuples'].TupleStore(profile, counts, cycles);
  return {
    tuples,
    lists: new choice['11-lists'].ListStore(profile, counts, cycles, storage),
    freeLists: new choice['12-tuples'].FreeListStore((object) => memory.freeBlock(object)),
    dicts: new choice['13-dicts'].DictStore(profile, counts, cycles, storage, {
      equal: (stored, wanted) => host.equal(stored, wanted),
      isString: (key) => host.isString(key),
      mayBeTracked: (object) => tuples.mayBeTracked(object),
    }),
  };
}
