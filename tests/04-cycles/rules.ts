// The lesson's invariants, and the rules of its tasks, as failure messages quote them.
export const ONE_LIST = 'Invariant 1: A tracked container is in exactly one list';
export const OUTSIDE =
  'Invariant 2: After the subtraction, gcRefs counts the references from outside';
export const UNREACHABLE =
  'Invariant 3: A candidate is unreachable exactly when nothing outside leads to it';
export const HANDS_OFF =
  'Invariant 4: The search changes no count, and touches only the candidates';
export const ONLY_CLEARS = 'Invariant 5: The collector only clears, and the counts do the freeing';
export const IDLE = 'Invariant 6: An object that a collection has finished with is marked idle';

export const YOUNG =
  'A newly tracked container joins the back of young, and a tracked one stays put';
export const COPIED = 'Each candidate is marked, and starts with its count in gcRefs';
export const SCAN_ORDER = 'Only a rescue changes the order: the rescued object goes to the back';
export const RESCUED = 'An object that was set aside too soon is marked candidate again';
export const ONCE = 'The scan traverses each reachable object once, and no other';
export const SURVIVOR = 'An object that is still at the front after its clear joins the survivors';
