// Chapter 4: Cycles. README.md explains each task.
// Test your work with `npm start` or `npx jest tests/04`.

import {
  Container,
  type Cycles,
  type GcList,
  type HeapObject,
  isTracked,
  LinkedList,
  type RefCounts,
  todo,
  unlink,
} from '#given';

/** Finds the containers that only keep each other alive, and breaks them apart. */
export class CycleCollector implements Cycles {
  /** Where newly tracked containers go, oldest first. */
  readonly young: GcList = new LinkedList();

  constructor(private readonly counts: RefCounts) {}

  /** Puts a container at the back of `young`. One that is tracked already stays where it is. */
  track(object: Container): void {
    return todo('04-cycles', 1, 'track');
  }

  /** Takes a container out of whichever list holds it, if any, and leaves it marked `idle`. */
  untrack(object: Container): void {
    return todo('04-cycles', 1, 'untrack');
  }

  /** Marks each object of the list `candidate`, and copies its count to `gcRefs`. */
  copyCounts(candidates: GcList): void {
    return todo('04-cycles', 2, 'copyCounts');
  }

  /** Takes one from a candidate's `gcRefs` for each reference that a candidate has to it. */
  subtractInternalReferences(candidates: GcList): void {
    return todo('04-cycles', 2, 'subtractInternalReferences');
  }

  /**
   * Moves the candidates that nothing outside can reach to a new list, marked `unreachable`.
   * The others stay, marked `idle`.
   */
  moveUnreachable(candidates: GcList): GcList {
    return todo('04-cycles', 3, 'moveUnreachable');
  }

  /** The three steps above, in order. */
  findUnreachable(candidates: GcList): GcList {
    return todo('04-cycles', 3, 'findUnreachable');
  }

  /** Clears each object of `garbage`. Any that stays alive joins `survivors`, marked `idle`. */
  clearGarbage(garbage: GcList, survivors: GcList): void {
    return todo('04-cycles', 4, 'clearGarbage');
  }
}
