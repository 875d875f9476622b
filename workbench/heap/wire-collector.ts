import { Container, type Cycles, type GcList, OLDEST, type Profile } from '#given';
import type { CollectorParts, Host } from './heap';
import type { PooledObjectMemory } from './object-memory';
import type { Choice } from './reference';
import { wireFinalization } from './wire-finalization';

export function wireCollector(
  choice: Choice,
  profile: Profile,
  memory: PooledObjectMemory,
  host: Host,
  clearFreeLists: () => void,
): CollectorParts {
  const debug = { flags: 0 };
  const counts = new choice['03-refcounting'].ReferenceCounter(profile, memory, {
    reachedZero: (object) => {
      if (object instanceof Container) cycles.untrack(object);
    },
    revives: (object): boolean => finalizers.revives(object),
  });
  const cycles: Cycles = new choice['04-cycles'].CycleCollector(counts);
  const { finalizers, weakrefs } = wireFinalization(
    choice,
    profile,
    { counts, cycles, debug },
    host,
  );

  const generations = new choice['05-generations'].GenerationalCollector(cycles, {
    survived: (survivors, generation): void => {
      untrackAcyclic(cycles, survivors, generation === OLDEST);
      thresholds.noteSurvivors(survivors, generation);
    },
    dispose: (garbage, survivors) => finalizers.dispose(garbage, survivors),
  });
  const thresholds = new choice['06-thresholds'].Scheduler(profile, generations, debug, {
    notify: (phase, generation, tally) => host.notify(phase, generation, tally),
    log: (text) => host.log(text),
    clearFreeLists,
    frozenCount: (): number => freezer.frozenCount(),
  });
  const freezer = new choice['10-freeze'].PermanentGeneration(generations, thresholds);
  memory.thresholds = thresholds;
  return { memory, counts, cycles, generations, thresholds, finalizers, weakrefs, freezer, debug };
}

/** Stops tracking the tuples and dicts that turn out to hold nothing that could form a cycle. */
function untrackAcyclic(cycles: Cycles, survivors: GcList, fullCollection: boolean): void {
  const untrackAll = (qualifies: (object: Container) => boolean | undefined): void => {
    let object = survivors.first();
    while (object !== null) {
      const next = survivors.after(object);
      if (qualifies(object)) cycles.untrack(object);
      object = next;
    }
  };
  untrackAll((object) => object.type.canUntrack?.(object, false));
  if (!fullCollection) return;
  // Dicts come after all the tuples, and no tuple gets a second look.
  untrackAll(
    (object) => object.type.canUntrack?.(object, true) && !object.type.canUntrack(object, false),
  );
}
