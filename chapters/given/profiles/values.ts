import type { Version } from './version';

/** Numbers, strings and their formatting. */
export interface ValueRules {
  /** Whether `str` holds bytes, with `unicode` for text. */
  readonly strIsBytes: boolean;
  /** Whether `int` is a machine word, with `long` for larger numbers. */
  readonly separateLong: boolean;
  /** Numbers hash modulo the prime 2⁶¹ − 1, or by folding their bits into a word. */
  readonly numberHash: 'modular' | 'folded';
  readonly tupleHash: 'multiplying' | 'xxhash';
  /** Whether a string's hash changes from run to run. */
  readonly stringHashIsRandom: boolean;
}

const v27: ValueRules = {
  strIsBytes: true,
  separateLong: true,
  numberHash: 'folded',
  tupleHash: 'multiplying',
  stringHashIsRandom: false,
};
const v37: ValueRules = {
  ...v27,
  strIsBytes: false,
  separateLong: false,
  numberHash: 'modular',
  stringHashIsRandom: true,
};
const v39: ValueRules = { ...v37, tupleHash: 'xxhash' };
const v314: ValueRules = { ...v39 };

export const values: Record<Version, ValueRules> = {
  '2.7': v27,
  '3.7': v37,
  '3.9': v39,
  '3.14': v314,
};
