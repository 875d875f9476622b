// The lesson's invariants, and the rules of its tasks, as failure messages quote them.
export const ALIVE =
  'Invariant 1: While its finalizer runs, an object is held, and a container is tracked';
export const ONCE = 'Invariant 2: From Python 3 on, a container is finalized at most once';
export const WHOLE = 'Invariant 3: No garbage is cleared until all of it has been finalized';
export const REVIVED = 'Invariant 4: What a finalizer makes reachable is neither cleared nor freed';
export const SURVIVORS = 'Invariant 5: Garbage that lives on joins the survivors, marked idle';

export const DIES = 'An object that no finalizer revives is untracked and freed';
export const LOAN = 'The borrowed reference is given back, and no other';
export const AGAIN = 'Where finalizesOnce is false, every death runs the finalizer';
export const LIST_ORDER = 'Garbage is finalized in list order, and none is missed';
export const WEAK_ORDER =
  'The supplied revives clears weak references before or after the finalizer';
export const WEAK_FIRST = 'clearWeakRefsToGarbage is called once, before any finalizer';
export const LATE = 'silenceLateWeakRefs is called on the garbage that is still dead';
export const COLLECTED = 'collected is the garbage left to clear, plus the freed weak references';
export const REPORTED = 'Each object is reported as collectable before any finalizer runs';
export const SAVED = 'DEBUG_SAVEALL keeps whatever would have been cleared';
export const STUCK = 'On 2.7, garbage that needs finalizing is not cleared, nor is what it holds';
export const KEPT = 'Of the uncollectable, only those that need finalizing go in gc.garbage';
export const UNCOLLECTABLE = 'uncollectable is the number still stuck after the clearing';
export const ALL_OR_NOTHING = 'On 3.7, one revival saves all the garbage, in its order';
export const FOUND = 'On 2.7 and 3.7, collected counts the garbage as it was found';
