// The lesson's invariants, as failure messages quote them.
export const WEAK_SIDE = 'Invariant 1: A container owns only a weak reference to its weak side';
export const GOES = 'Invariant 2: When an object dies, its entry goes, and no other';
export const EQUAL = 'Invariant 3: A key finds the entry of any equal key, and the first key stays';
export const SPENT = 'Invariant 4: Every weak reference that a method makes, it also drops';
export const NO_DEAD = 'Invariant 5: The program never sees a dead object';
export const WAITS =
  'Invariant 6: While a guarded iteration runs, removals wait, and the last to end commits them';

export const COMMITS_FIRST = 'This method starts by committing the pending removals';
