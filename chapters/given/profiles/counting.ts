import type { Version } from './version';

/** Chapters 3 and 4. */
export interface CountingRules {
  /** How many containers may be destroyed one inside another before the next waits. At least 2. */
  readonly trashcanDepth: number;
  /** The count that an immortal object reports, or null if the version has no such objects. */
  readonly immortalCount: number | null;
  /** Bytes that the collector's header adds to a container. */
  readonly gcHeaderSize: number;
}

const v27: CountingRules = { trashcanDepth: 50, immortalCount: null, gcHeaderSize: 32 };
const v37: CountingRules = { ...v27, gcHeaderSize: 24 };
const v39: CountingRules = { ...v37, gcHeaderSize: 16 };
// The real 3.14 nests until the C stack is nearly full. JavaScript's stack is far smaller.
const v314: CountingRules = { ...v39, trashcanDepth: 500, immortalCount: 3 * 2 ** 30 };

export const counting: Record<Version, CountingRules> = {
  '2.7': v27,
  '3.7': v37,
  '3.9': v39,
  '3.14': v314,
};
