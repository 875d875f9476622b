import type { Profile } from '#given';
import type { Collector } from './collectors';
import { type Heap, idleHost } from './heap';
import { PooledObjectMemory } from './object-memory';
import type { Choice } from './reference';
import { meterUsage } from './usage';
import { wireAllocator } from './wire-allocator';
import { wireCollector } from './wire-collector';
import { wireContainers } from './wire-containers';

/** A heap, and the code that it was built from. */
export interface AssembledHeap extends Heap {
  readonly choice: Choice;
}

/** Builds a heap from a choice of chapters. Nothing else connects one chapter to another. */
export function assemble(
  choice: Choice,
  profile: Profile,
  collector: Collector = 'cpython',
): AssembledHeap {
  const host = idleHost((object) => parts.counts.incref(object));
  const allocator = wireAllocator(choice, profile);
  const memory = new PooledObjectMemory(allocator.pools);
  const parts = wireCollector(choice, profile, memory, host, (): void =>
    containers.freeLists.clear(),
  );
  const containers = wireContainers(choice, profile, parts, memory, allocator.storage, host);
  const usage = meterUsage(profile, allocator);
  return { choice, profile, collector, host, usage, ...allocator, ...parts, ...containers };
}
