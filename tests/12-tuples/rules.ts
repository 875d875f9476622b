// The lesson's invariants, and the rules of its tasks, as failure messages quote them.
export const BLOCK = 'Invariant 1: A tuple is one block, with a slot for each item and none spare';
export const OWNS = 'Invariant 2: A tuple owns one reference for each slot';
export const BACKWARDS = 'Invariant 3: Items are visited and dropped from last to first';
export const EMPTY = 'Invariant 4: There is one empty tuple, which is untracked and never dies';
export const LATEST = 'Invariant 5: A parked block serves its own size, once, the latest first';
export const LIMIT = 'Invariant 6: A free list parks up to limit blocks of each size that it keeps';
export const SAFE = 'Invariant 7: A tuple is untracked only if none of its items may be tracked';

export const TRACKED = 'A new tuple is tracked';
export const FRESH = 'Only the empty tuple is shared';
export const SUBCLASS = 'An instance of a subclass is never shared, and always tracked';
export const DRAIN =
  'drain frees every block: the smallest size first, and the latest of each first';
export const MAY = 'A tuple may be tracked if it is now, and any other object if it could ever be';
export const UNTRACKS = 'A tuple can be untracked if none of its items may be tracked';
export const BORN =
  'If tracksTuplesLazily, a new tuple is tracked only for an item of a container type';
