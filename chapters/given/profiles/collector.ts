import type { Version } from './version';

/** Chapters 5, 6 and 10. */
export interface CollectorRules {
  readonly thresholds: readonly [number, number, number];
  /** Whether an automatic collection waits for a safe point, not running inside the allocation. */
  readonly collectsAtSafePoints: boolean;
}

const v27: CollectorRules = { thresholds: [700, 10, 10], collectsAtSafePoints: false };
const v37: CollectorRules = { ...v27 };
const v39: CollectorRules = { ...v37 };
const v314: CollectorRules = { ...v39, thresholds: [2000, 10, 10], collectsAtSafePoints: true };

export const collector: Record<Version, CollectorRules> = {
  '2.7': v27,
  '3.7': v37,
  '3.9': v39,
  '3.14': v314,
};
