import {
  Container,
  type Cycles,
  type GcList,
  type HeapObject,
  isTracked,
  LinkedList,
  type RefCounts,
  unlink,
} from '#given';

/** Finds the containers that only keep each other alive, and breaks them apart. */
export class CycleCollector implements Cycles {
  /** Where newly tracked containers go, oldest first. */
  readonly young: GcList = new LinkedList();

  constructor(private readonly counts: RefCounts) {}

  /** Puts a container at the back of `young`. One that is tracked already stays where it is. */
  track(object: Container): void {
    // #region task 1
    if (!isTracked(object)) this.young.pushBack(object);
    // #endregion
  }

  /** Takes a container out of whichever list holds it, if any, and leaves it marked `idle`. */
  untrack(object: Container): void {
    // #region task 1
    unlink(object);
    object.gcMark = 'idle';
    // #endregion
  }

  /** Marks each object of the list `candidate`, and copies its count to `gcRefs`. */
  copyCounts(candidates: GcList): void {
    // #region task 2
    for (const object of candidates) {
      object.gcMark = 'candidate';
      // Not `refcount`: an immortal object's is negative, and would pass for garbage.
      object.gcRefs = this.counts.countOf(object);
    }
    // #endregion
  }

  /** Takes one from a candidate's `gcRefs` for each reference that a candidate has to it. */
  subtractInternalReferences(candidates: GcList): void {
    // #region task 2
    const subtract = (child: HeapObject): void => {
      if (child instanceof Container && child.gcMark === 'candidate') child.gcRefs -= 1;
    };
    for (const object of candidates) object.type.traverse?.(object, subtract);
    // #endregion
  }

  /**
   * Moves the candidates that nothing outside can reach to a new list, marked `unreachable`.
   * The others stay, marked `idle`.
   */
  moveUnreachable(candidates: GcList): GcList {
    // #region task 3
    const unreachable: GcList = new LinkedList();

    const rescue = (child: HeapObject): void => {
      if (!(child instanceof Container) || child.gcMark === 'idle') return;
      // It was set aside too soon. At the back of the list, the scan will come to it again.
      if (child.gcMark === 'unreachable') candidates.pushBack(child);
      child.gcMark = 'candidate';
      if (child.gcRefs === 0) child.gcRefs = 1;
    };

    let object = candidates.first();
    while (object !== null) {
      if (object.gcRefs > 0) {
        object.gcMark = 'idle';
        object.type.traverse?.(object, rescue);
        // Only now is it known what follows: a rescue may have added to the list.
        object = candidates.after(object);
      } else {
        const next = candidates.after(object);
        object.gcMark = 'unreachable';
        unreachable.pushBack(object);
        object = next;
      }
    }
    return unreachable;
    // #endregion
  }

  /** The three steps above, in order. */
  findUnreachable(candidates: GcList): GcList {
    // #region task 3
    this.copyCounts(candidates);
    this.subtractInternalReferences(candidates);
    return this.moveUnreachable(candidates);
    // #endregion
  }

  /** Clears each object of `garbage`. Any that stays alive joins `survivors`, marked `idle`. */
  clearGarbage(garbage: GcList, survivors: GcList): void {
    // #region task 4
    // One clear can free any number of objects, and each leaves the list as it dies.
    for (let object = garbage.first(); object !== null; object = garbage.first()) {
      // Without a reference of our own, the object could be freed in the middle of its clear.
      this.counts.incref(object);
      object.type.clear?.(object);
      this.counts.decref(object);

      if (garbage.first() === object) {
        object.gcMark = 'idle';
        survivors.pushBack(object);
      }
    }
    // #endregion
  }
}
