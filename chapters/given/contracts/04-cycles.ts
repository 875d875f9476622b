import type { Container, GcList } from '../records/object';

/** Chapter 4: finds the containers that only keep each other alive, and breaks them apart. */
export interface Cycles {
  /** Where newly tracked containers go, oldest first. */
  readonly young: GcList;
  /** Puts a container at the back of `young`. One that is tracked already stays where it is. */
  track(object: Container): void;
  /** Takes a container out of whichever list holds it, if any, and leaves it marked `idle`. */
  untrack(object: Container): void;

  /** Marks each object of the list `candidate`, and copies its count to `gcRefs`. */
  copyCounts(candidates: GcList): void;
  /** Takes one from a candidate's `gcRefs` for each reference that a candidate has to it. */
  subtractInternalReferences(candidates: GcList): void;
  /**
   * Moves the candidates that nothing outside can reach to a new list, marked `unreachable`.
   * The others stay, marked `idle`.
   */
  moveUnreachable(candidates: GcList): GcList;
  /** The three steps above, in order. */
  findUnreachable(candidates: GcList): GcList;

  /** Clears each object of `garbage`. Any that stays alive joins `survivors`, marked `idle`. */
  clearGarbage(garbage: GcList, survivors: GcList): void;
}
