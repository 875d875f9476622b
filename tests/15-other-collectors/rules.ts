// The lesson's invariants, and the rules of its tasks, as failure messages quote them.
export const REACHED = 'Invariant 1: A trace reaches exactly the candidates that its roots lead to';
export const ONCE = 'Invariant 2: A trace traverses each object that it reaches once, and no other';
export const SPARED =
  'Invariant 3: An object dies only if no root and no waiting finalizer leads to it';
export const ORDER = 'Invariant 4: Objects stay in the order in which they arrived';
export const EMPTY = 'Invariant 5: After a minor collection, the nursery is empty';
export const PACKED =
  'Invariant 6: A region has no gaps and no overlaps, from its start to its top';

export const NO_RECURSION = 'A trace keeps its own stack, and does not recurse';
export const HOOKS = 'reap calls rootsAmong, condemn and destroy once each, in that order';
export const SWEPT = 'A sweep frees the blocks of the dead, and moves nothing';
export const LARGE = 'An object of more than largestObject bytes goes straight to the old space';
export const MAPPED = 'A region is mapped up to its top';
export const STAYS_MAPPED = 'A minor collection leaves the region mapped';
export const UNMAPPED = 'Compaction unmaps the region above its top';
export const SAME = 'A program that does not watch memory prints what CPython prints';
export const PYPY = 'The nursery collector behaves as PyPy was seen to';
export const JYTHON = 'The compacting collector behaves as Jython was seen to';
