// The lesson's invariants, and the rules of its tasks, as failure messages quote them.
export const OWNS = 'Invariant 1: A weak reference owns its callback, and not its referent';
export const CHAIN = 'Invariant 2: A weak reference is in the chain of its referent, or has none';
export const DYING = 'Invariant 3: An object whose count is zero is never handed out';
export const DEAD_FIRST = 'Invariant 4: All the references die before the first callback runs';
export const CALLED =
  'Invariant 5: A callback runs once, and only if its reference outlives the referent';

export const TRACKED = 'A new weak reference is tracked, and the caller owns it';
export const SHARED = 'A ref or proxy without a callback is shared, and nothing else is';
export const ORDER = 'A chain holds the shared ref, the shared proxy, then the rest, newest first';
export const CALL_ORDER = 'Callbacks run in the order of the chain';
export const RELEASED = 'What was held for the callbacks is dropped after them';
export const SURVIVORS =
  'A called reference joins the survivors if it lives, and is counted if not';
export const UNREACHABLE = 'From 3.9, a weak reference that is garbage is itself cleared';
