import type { Version } from './version';

/** Chapters 7 to 9. */
export interface FinalizationRules {
  /** Whether a cycle with a finalizer in it is collected, not left in `gc.garbage`. */
  readonly collectsFinalizerCycles: boolean;
  /** Whether an object that was revived dies the next time without being finalized again. */
  readonly finalizesOnce: boolean;
  /** Whether, at a count of zero, weak references die before `__del__` runs, not after it. */
  readonly weakRefsDieFirst: boolean;
  /** Whether one revived object saves all the garbage of its collection, not just what it holds. */
  readonly revivalSavesAllGarbage: boolean;
  /** Whether a collection counts all the garbage it found, not just what is left to clear. */
  readonly countsGarbageWhenFound: boolean;
  /** Whether weak references that finalizers make to garbage die without running callbacks. */
  readonly silencesLateWeakRefs: boolean;
  /** Whether a weak reference that is itself garbage is cleared, even if its referent lives. */
  readonly clearsUnreachableWeakRefs: boolean;
  /** Whether a weak container puts off removals during iteration, rather than iterate a copy. */
  readonly defersWeakRemovals: boolean;
  /** Whether the length of a weak dictionary includes the entries that wait for removal. */
  readonly weakDictsCountDeadEntries: boolean;
}

const v27: FinalizationRules = {
  collectsFinalizerCycles: false,
  finalizesOnce: false,
  weakRefsDieFirst: true,
  revivalSavesAllGarbage: true,
  countsGarbageWhenFound: true,
  silencesLateWeakRefs: false,
  clearsUnreachableWeakRefs: false,
  defersWeakRemovals: true,
  weakDictsCountDeadEntries: true,
};
const v37: FinalizationRules = {
  ...v27,
  collectsFinalizerCycles: true,
  finalizesOnce: true,
  weakRefsDieFirst: false,
  weakDictsCountDeadEntries: false,
};
const v39: FinalizationRules = {
  ...v37,
  revivalSavesAllGarbage: false,
  countsGarbageWhenFound: false,
  clearsUnreachableWeakRefs: true,
};
const v314: FinalizationRules = { ...v39, silencesLateWeakRefs: true, defersWeakRemovals: false };

export const finalization: Record<Version, FinalizationRules> = {
  '2.7': v27,
  '3.7': v37,
  '3.9': v39,
  '3.14': v314,
};
