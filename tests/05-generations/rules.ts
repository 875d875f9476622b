// The lesson's invariants, and the rules of its tasks, as failure messages quote them.
export const ONE_GENERATION =
  'Invariant 1: Between collections, a tracked container is in exactly one generation';
export const CANDIDATES =
  'Invariant 2: A collection examines its generation and all younger ones, and no other';
export const OUTSIDE = 'Invariant 3: A reference from an older generation comes from outside';
export const PROMOTED =
  'Invariant 4: Survivors move to the generation after the one collected, or stay in the oldest';
export const NEWBORN =
  'Invariant 5: A new container starts in generation 0, even during a collection';

export const LISTING = 'objects gives a new array, youngest generation first, each in list order';
export const MERGE_ORDER = 'The younger generations join at the back, youngest first';
export const PROMOTE_ORDER = 'A promoted generation joins the back of the next, and no other moves';
export const RETURNED = 'merge and promote return the list that the objects are now in';
export const SURVIVED = 'The survived hook sees just the reachable candidates, before promotion';
export const DISPOSE = "dispose gets the garbage and the survivors' list, and gives the tally";
