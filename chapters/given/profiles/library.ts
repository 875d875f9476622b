import type { Version } from './version';

/** Builtins, sets, iterators and the smaller modules. */
export interface LibraryRules {
  /** Whether `range`, `map`, `filter` and `zip` return lists. */
  readonly eagerBuiltins: boolean;
}

const v27: LibraryRules = { eagerBuiltins: true };
const v37: LibraryRules = { ...v27, eagerBuiltins: false };
const v39: LibraryRules = { ...v37 };
const v314: LibraryRules = { ...v39 };

export const library: Record<Version, LibraryRules> = {
  '2.7': v27,
  '3.7': v37,
  '3.9': v39,
  '3.14': v314,
};
