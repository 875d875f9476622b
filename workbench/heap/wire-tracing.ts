import {
  Container,
  type Cycles,
  type Generations,
  type HeapObject,
  NO_ADDRESS,
  type ObjectMemory,
  type ObjectType,
  type Profile,
} from '#given';
import { attach } from './attach';
import type { AllocatorParts, CollectorParts, Host } from './heap';
import type { Choice } from './reference';
import { isManaged } from './tracing/managed';
import type { Policy } from './tracing/policies';
import { TracingSchedule } from './tracing/schedule';
import { Spaces } from './tracing/spaces';
import { Undertaker } from './tracing/undertaker';
import { wireFinalization } from './wire-finalization';

/** Ints in runs lie in the pools and never move, so only lists too long for records get them. */
const SHORTEST_RUN = 500_000;

/** What `wireCollector` builds, but with chapter 15 deciding where objects live and when they die. */
export function wireTracing(
  choice: Choice,
  profile: Profile,
  policy: Policy,
  allocator: AllocatorParts,
  host: Host,
): { parts: CollectorParts; spaces: Spaces } {
  allocator.runs.shortest = SHORTEST_RUN;
  // Blocks are the spaces' business, so no free list is ever offered one.
  const memory: ObjectMemory = {
    allocate(): number {
      thresholds.noteAllocation();
      return NO_ADDRESS;
    },
    free(object): void {
      if (!isManaged(object)) allocator.pools.free(object.address);
    },
  };

  class AdmittingCounter extends choice['03-refcounting'].ReferenceCounter {
    override create<Body>(type: ObjectType, body: Body, extraBytes?: number): HeapObject<Body> {
      return admitted(super.create(type, body, extraBytes));
    }

    override createContainer<Body>(
      type: ObjectType,
      body: Body,
      extraBytes?: number,
    ): Container<Body> {
      return admitted(super.createContainer(type, body, extraBytes));
    }
  }
  function admitted<Made extends HeapObject>(object: Made): Made {
    spaces.admit(object);
    return object;
  }
  const counts = new AdmittingCounter(profile, memory, {
    reachedZero(object): void {
      if (object instanceof Container) cycles.untrack(object);
    },
    // A count reaches zero only in `Undertaker.destroy`, when the finalizer has had its turn.
    revives: () => false,
  });

  // Containers are still tracked, for `gc.get_objects` and `gc.get_referrers`.
  const cycles: Cycles = new choice['04-cycles'].CycleCollector(counts);
  const generations: Generations = new choice['05-generations'].GenerationalCollector(cycles, {
    survived(): void {},
    dispose: (garbage, survivors) => finalizers.dispose(garbage, survivors),
  });
  attach(generations, { collect: (generation) => spaces.collect(generation) });

  const debug = { flags: 0 };
  const { finalizers, weakrefs } = wireFinalization(
    choice,
    profile,
    { counts, cycles, debug },
    host,
  );
  const undertaker = new Undertaker(counts, weakrefs, host);
  const spaces: Spaces = new Spaces(choice['15-other-collectors'], policy, allocator, undertaker);
  const thresholds = new TracingSchedule(profile, policy, spaces, undertaker, generations, host);
  const freezer = new choice['10-freeze'].PermanentGeneration(generations, thresholds);
  return {
    parts: {
      memory,
      counts,
      cycles,
      generations,
      thresholds,
      finalizers,
      weakrefs,
      freezer,
      debug,
      runFinalizers: () => thresholds.finalize(),
    },
    spaces,
  };
}
