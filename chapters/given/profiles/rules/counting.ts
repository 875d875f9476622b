/** Chapters 3 and 4. */
export interface CountingRules {
  /** How many containers may be destroyed one inside another before the next waits. At least 2. */
  readonly trashcanDepth: number;
  /** The count that an immortal object reports, or null if the version has no such objects. */
  readonly immortalCount: number | null;
  /** Bytes that the collector's header adds to a container. */
  readonly gcHeaderSize: number;
}
