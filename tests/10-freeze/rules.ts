// The lesson's invariants, as failure messages quote them.
export const EMPTIES = 'Invariant 1: Freezing empties all three generations, and zeroes the counts';
export const ALIVE = 'Invariant 2: A frozen object is still tracked, and still dies by its count';
export const UNTOUCHED = 'Invariant 3: No collection examines a frozen object';
export const OLD = 'Invariant 4: Unfrozen objects join the back of the oldest generation';
export const PAGE = 'Invariant 5: A page is copied whole, and once, however often it is written';
export const WRITES =
  'Invariant 6: A collection writes to every candidate, and reading writes to every mortal';

export const ORDER = 'The generations join the back of permanent, youngest first';
