import type { Version } from './version';

/** Numbers, strings and their formatting. */
export interface ValueRules {
  /** Whether `str` holds bytes, with `unicode` for text. */
  readonly strIsBytes: boolean;
  /** Whether `int` is a machine word, with `long` for larger numbers. */
  readonly separateLong: boolean;
}

const v27: ValueRules = { strIsBytes: true, separateLong: true };
const v37: ValueRules = { ...v27, strIsBytes: false, separateLong: false };
const v39: ValueRules = { ...v37 };
const v314: ValueRules = { ...v39 };

export const values: Record<Version, ValueRules> = {
  '2.7': v27,
  '3.7': v37,
  '3.9': v39,
  '3.14': v314,
};
