// The lesson's invariants, as failure messages quote them. Those of the cures are in exams/common.py.
export const KNOT = 'Invariant 1: Two objects share a knot exactly when each leads to the other';
export const ALONE = 'Invariant 2: One object alone is a knot only if it refers to itself';
export const SHORTEST =
  'Invariant 3: A retaining path leads from a root to the target, by the fewest edges';
export const LINEAR = 'Invariant 4: A search reads each object once, and does not recurse';
