import type { GcList } from '../records/object';

/** Chapter 10: a permanent generation that no collection examines, and so never writes to. */
export interface Freezer {
  readonly permanent: GcList;
  /** Moves every generation's objects to `permanent`, and zeroes the counts. */
  freeze(): void;
  /** Moves the frozen objects to the oldest generation. */
  unfreeze(): void;
  frozenCount(): number;
}
