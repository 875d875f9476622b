// Chapter 7: Finalizers. README.md explains each task.
// Test your work with `npm start` or `npx jest tests/07`.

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
  todo,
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
    return todo('07-finalizers', 1, 'lendLife');
  }

  /** Finalizes a dead, untracked container, unless that has been done. True if it is revived. */
  private finalizeDying(object: Container): boolean {
    return todo('07-finalizers', 1, 'finalizeDying');
  }

  /** Finalizes and clears unreachable objects. Any that live on are moved to `survivors`. */
  dispose(garbage: GcList, survivors: GcList): Tally {
    return todo('07-finalizers', 2, 'dispose');
  }

  /** Runs each finalizer that has not run yet, in list order, while all the garbage is whole. */
  private finalizeGarbage(garbage: GcList): void {
    return todo('07-finalizers', 2, 'finalizeGarbage');
  }

  /** Moves to `survivors` whatever the finalizers have made reachable again. */
  private rescueRevived(garbage: GcList, survivors: GcList): void {
    return todo('07-finalizers', 3, 'rescueRevived');
  }

  /** Puts all the garbage in `gc.garbage`, where it lives on, and leaves none to be cleared. */
  private saveAll(garbage: GcList, survivors: GcList): void {
    return todo('07-finalizers', 4, 'saveAll');
  }

  /** Takes out the objects that this version dare not finalize, and then all that they hold. */
  private moveUncollectable(garbage: GcList): GcList {
    return todo('07-finalizers', 5, 'moveUncollectable');
  }

  /** Hands the uncollectable objects to the program, and returns how many there are. */
  private keepUncollectable(stuck: GcList, survivors: GcList): number {
    return todo('07-finalizers', 5, 'keepUncollectable');
  }

  /** Whether anything outside the garbage refers to any of it. The list keeps its order. */
  private anyRevived(garbage: GcList): boolean {
    return todo('07-finalizers', 6, 'anyRevived');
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
