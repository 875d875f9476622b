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
