import type { HeapObject } from '../records/object';

/** One reference, and how Python would spell it: `.parent`, `[0]`, `['key']`. */
export interface Edge {
  readonly from: HeapObject;
  readonly label: string;
  readonly to: HeapObject;
}

/** An object that is held from outside the heap, such as a module or a running frame. */
export interface Root {
  readonly label: string;
  readonly object: HeapObject;
}

/** The heap, seen as a graph. */
export interface ObjectGraph {
  roots(): Root[];
  edgesFrom(object: HeapObject): Edge[];
}

/** Chapter 14: explains why an object is still alive. */
export interface LeakFinder {
  /** The groups among `objects` in which each member leads to every member, itself included. */
  findCycles(objects: readonly HeapObject[]): HeapObject[][];
  /** A shortest chain of references from a root to `target`, or null if there is none. */
  retainingPath(target: HeapObject): { root: Root; edges: Edge[] } | null;
}
