import type { Version } from './version';

/** Chapters 7 to 9. */
export interface FinalizationRules {
  /** Whether a cycle with a finalizer in it is collected, not left in `gc.garbage`. */
  readonly collectsFinalizerCycles: boolean;
}

const v27: FinalizationRules = { collectsFinalizerCycles: false };
const v37: FinalizationRules = { ...v27, collectsFinalizerCycles: true };
const v39: FinalizationRules = { ...v37 };
const v314: FinalizationRules = { ...v39 };

export const finalization: Record<Version, FinalizationRules> = {
  '2.7': v27,
  '3.7': v37,
  '3.9': v39,
  '3.14': v314,
};
