import type { Profile } from '#given';
import type { Collector } from './collectors';
import { type CollectorParts, type Heap, idleHost, type Usage } from './heap';
import { PooledObjectMemory } from './object-memory';
import type { Choice } from './reference';
import { POLICIES, type Policy } from './tracing/policies';
import { meterUsage } from './usage';
import { wireAllocator } from './wire-allocator';
import { wireCollector } from './wire-collector';
import { wireContainers } from './wire-containers';
import { wireTracing } from './wire-tracing';

/** A heap, and the code that it was built from. */
export interface AssembledHeap extends Heap {
  readonly choice: Choice;
}

/**
 * Builds a heap from a choice of chapters. Nothing else connects one chapter to another.
 * `tuning` overrides a tracing collector's policy, as with a tiny nursery for a test.
 */
export function assemble(
  choice: Choice,
  profile: Profile,
  collector: Collector = 'cpython',
  tuning: Partial<Policy> = {},
): AssembledHeap {
  const host = idleHost((object) => parts.counts.incref(object));
  // Storage has no layout under a tracing collector, which is what `malloc` models.
  const allocator = wireAllocator(
    choice,
    collector === 'cpython' ? profile : { ...profile, storageUsesPools: false },
  );
  const memory = new PooledObjectMemory(allocator.pools);
  const measure = meterUsage(profile, allocator);

  const tracing =
    collector === 'cpython'
      ? null
      : wireTracing(choice, profile, { ...POLICIES[collector], ...tuning }, allocator, host);
  const parts: CollectorParts =
    tracing?.parts ??
    wireCollector(choice, profile, memory, host, (): void => {
      containers.freeLists.clear();
      allocator.runs.clearFreeLists();
    });
  const containers = wireContainers(choice, profile, parts, memory, allocator.storage, host);
  const usage = (): Usage => tracing?.spaces.usage(measure()) ?? measure();
  return { choice, profile, collector, host, usage, ...allocator, ...parts, ...containers };
}
