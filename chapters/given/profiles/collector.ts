import type { Version } from './version';

/** Chapters 5, 6 and 10. */
export interface CollectorRules {
  readonly thresholds: readonly [number, number, number];
  /** Whether an automatic collection waits for a safe point, not running inside the allocation. */
  readonly collectsAtSafePoints: boolean;
  /** Whether there is a `gc.freeze`, and a line about it in the `DEBUG_STATS` log. */
  readonly hasPermanentGeneration: boolean;
  /** Whether that log gives the numbers found even when they are zero. */
  readonly logsEmptyTally: boolean;
  /** What ends that log's last line. */
  readonly logEnding: string;
}

const v27: CollectorRules = {
  thresholds: [700, 10, 10],
  collectsAtSafePoints: false,
  hasPermanentGeneration: false,
  logsEmptyTally: false,
  logEnding: '.\n',
};
const v37: CollectorRules = { ...v27, hasPermanentGeneration: true, logEnding: '\n' };
const v39: CollectorRules = { ...v37, logsEmptyTally: true };
const v314: CollectorRules = { ...v39, thresholds: [2000, 10, 10], collectsAtSafePoints: true };

export const collector: Record<Version, CollectorRules> = {
  '2.7': v27,
  '3.7': v37,
  '3.9': v39,
  '3.14': v314,
};
