// The lesson's invariants, and the rules of its tasks, as failure messages quote them.
export const BLOCK =
  'Invariant 1: A list has one block of capacity slots, or no block and no slots';
export const OWNS = 'Invariant 2: A list owns one reference for each filled slot';
export const WHOLE = 'Invariant 3: A list is whole before any item that it drops can die';
export const BACKWARDS = 'Invariant 4: Items are visited and dropped from last to first';
export const STAYS = 'Invariant 5: A block is kept while the items fit and fill half of it';
export const ROOM = 'Invariant 6: A resized block has listCapacity slots, or none for no items';

export const EXACT = 'A new list has no spare slots';
export const TRACKED = 'A new list is tracked';
export const MOVES = 'A list that has a block reallocates it';
export const SIZE = 'sizeOf counts the head and every slot, but no item';
export const ITEMS = 'A list holds the items that Python would, in order';
export const CLEARED = 'A cleared list has no block';
export const ONLY_FULL = 'append resizes only a full list';
export const UNCHANGED = 'An operation that keeps the length does not resize';
export const EVEN = 'Extending a list with no block gives just enough slots, rounded up to even';
export const LAST_POP = "Popping a list's only item frees its block if lastPopFreesBlock";
