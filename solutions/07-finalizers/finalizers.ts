import {
  Container,
  type Cycles,
  DEBUG_SAVEALL,
  type DebugSettings,
  type FinalizerHooks,
  type Finalizers,
  type GcList,
  type HeapObject,
  LinkedList,
  type Profile,
  type RefCounts,
  type Tally,
} from '#given';

/** Runs `__del__`, and copes with an object that comes back to life. */
export class Finalization implements Finalizers {
  constructor(
    private readonly profile: Profile,
    private readonly counts: RefCounts,
    private readonly cycles: Cycles,
    private readonly debug: DebugSettings,
    private readonly hooks: FinalizerHooks,
  ) {}

  /** Finalizes an object whose count is zero. True if that left references to it. */
  revives(object: HeapObject): boolean {
    const { finalize, losesWeakRefsFirst } = object.type;
    if (!(object instanceof Container)) return finalize !== undefined && this.lendLife(object);

    // Weak references (chapter 8) die after the finalizer, but before it on 2.7 and for generators.
    const early = finalize !== undefined && (this.profile.weakRefsDieFirst || losesWeakRefsFirst);
    if (early) this.hooks.clearWeakRefs(object);
    if (finalize !== undefined && this.finalizeDying(object)) return true;
    // If they died first, the finalizer may have made new ones.
    if (early) this.hooks.clearWeakRefsSilently(object);
    else if (object.firstWeakRef !== null) this.hooks.clearWeakRefs(object);
    return false;
  }

  /** Lends a dead object a reference while its finalizer runs. True if it then has others. */
  private lendLife(object: HeapObject): boolean {
    // #region task 1
    // Not incref and decref: a decref to zero would start this death all over again.
    object.refcount = 1;
    object.type.finalize?.(object);
    object.refcount -= 1;
    return object.refcount !== 0;
    // #endregion
  }

  /** Finalizes a dead, untracked container, unless that has been done. True if it is revived. */
  private finalizeDying(object: Container): boolean {
    // #region task 1
    if (object.finalized) return false;
    // The finalizer may put the object in a cycle, which the collector must be able to find.
    this.cycles.track(object);
    const revived = this.lendLife(object);
    object.finalized = this.profile.finalizesOnce;
    if (!revived) this.cycles.untrack(object);
    return revived;
    // #endregion
  }

  /** Finalizes and clears unreachable objects. Any that live on are moved to `survivors`. */
  dispose(garbage: GcList, survivors: GcList): Tally {
    // #region task 2
    const stuck = this.moveUncollectable(garbage); // task 5
    const found = garbage.size(); // task 6
    for (const object of garbage) this.hooks.report('collectable', object); // task 4

    const freedWeakRefs = this.hooks.clearWeakRefsToGarbage(garbage, survivors);
    this.finalizeGarbage(garbage);
    // #region adds 3
    this.rescueRevived(garbage, survivors);
    this.silenceLateWeakRefs(garbage);
    // #endregion

    const tally = { collected: freedWeakRefs + garbage.size(), uncollectable: 0 };
    if (this.profile.countsGarbageWhenFound) tally.collected = freedWeakRefs + found; // task 6

    if (this.debug.flags & DEBUG_SAVEALL) this.saveAll(garbage, survivors); // task 4
    this.cycles.clearGarbage(garbage, survivors);
    tally.uncollectable = this.keepUncollectable(stuck, survivors); // task 5
    return tally;
    // #endregion
  }

  /** Runs each finalizer that has not run yet, in list order, while all the garbage is whole. */
  private finalizeGarbage(garbage: GcList): void {
    // #region task 2
    if (!this.profile.collectsFinalizerCycles) return; // task 5
    // A finalizer can free any object of the list, so only the front is safe to read.
    const seen: GcList = new LinkedList();
    for (let object = garbage.first(); object !== null; object = garbage.first()) {
      seen.pushBack(object);
      if (object.type.finalize === undefined || object.finalized) continue;
      object.finalized = true;
      // The finalizer may cut the very cycle that keeps its object alive.
      this.counts.incref(object);
      object.type.finalize(object);
      this.counts.decref(object);
    }
    garbage.takeAll(seen);
    // #endregion
  }

  /** Moves to `survivors` whatever the finalizers have made reachable again. */
  private rescueRevived(garbage: GcList, survivors: GcList): void {
    // #region task 3
    // #region adds 6
    if (this.profile.revivalSavesAllGarbage) {
      if (this.anyRevived(garbage)) spare(garbage, survivors);
      return;
    }
    // #endregion
    // The search leaves the reachable in the list that it is given, so the two must change places.
    const stillDead = this.cycles.findUnreachable(garbage);
    survivors.takeAll(garbage);
    garbage.takeAll(stillDead);
    // #endregion
  }

  /** Puts all the garbage in `gc.garbage`, where it lives on, and leaves none to be cleared. */
  private saveAll(garbage: GcList, survivors: GcList): void {
    // #region task 4
    for (const object of garbage) this.hooks.keep(object);
    spare(garbage, survivors);
    // #endregion
  }

  /** Takes out the objects that this version dare not finalize, and then all that they hold. */
  private moveUncollectable(garbage: GcList): GcList {
    // #region task 5
    const stuck: GcList = new LinkedList();
    if (this.profile.collectsFinalizerCycles) return stuck;

    const move = (object: HeapObject): void => {
      if (!(object instanceof Container) || object.gcMark !== 'unreachable') return;
      object.gcMark = 'idle';
      stuck.pushBack(object);
    };
    [...garbage].filter(needsFinalizing).forEach(move);
    // The list is its own queue: the loop goes on to whatever `move` adds.
    for (const object of stuck) object.type.traverse?.(object, move);
    return stuck;
    // #endregion
  }

  /** Hands the uncollectable objects to the program, and returns how many there are. */
  private keepUncollectable(stuck: GcList, survivors: GcList): number {
    // #region task 5
    const count = stuck.size();
    for (const object of stuck) {
      this.hooks.report('uncollectable', object);
      if (needsFinalizing(object) || this.debug.flags & DEBUG_SAVEALL) this.hooks.keep(object);
    }
    survivors.takeAll(stuck);
    return count;
    // #endregion
  }

  /** Whether anything outside the garbage refers to any of it. The list keeps its order. */
  private anyRevived(garbage: GcList): boolean {
    // #region task 6
    this.cycles.copyCounts(garbage);
    this.cycles.subtractInternalReferences(garbage);
    return [...garbage].some((object) => object.gcRefs > 0);
    // #endregion
  }

  /** Clears any weak references that finalizers have made to the garbage, if this version does. */
  private silenceLateWeakRefs(garbage: GcList): void {
    if (!this.profile.silencesLateWeakRefs) return;
    for (const object of garbage) this.hooks.clearWeakRefsSilently(object);
  }
}

/** Lets every object of `garbage` live on. */
function spare(garbage: GcList, survivors: GcList): void {
  for (const object of garbage) object.gcMark = 'idle';
  survivors.takeAll(garbage);
}

/** Whether it would be wrong to clear an object without finalizing it. */
function needsFinalizing(object: Container): boolean {
  const { type } = object;
  return type.finalize !== undefined && (type.needsFinalizing?.(object) ?? true);
}
