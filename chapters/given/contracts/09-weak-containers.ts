import type { HeapObject } from '../records/object';

/** Chapter 9: a set or dictionary whose entries vanish when an object dies. */
export interface WeakContainer {
  /** How many entries are alive. */
  size(): number;
  /** The live members or keys, borrowed. Removals wait until the iteration has ended. */
  members(): Iterator<HeapObject>;
}
