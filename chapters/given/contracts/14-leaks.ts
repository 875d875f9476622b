import type { HeapObject } from '../records/object';

/** One reference, and what Python would call it: `.parent`, `[0]`, `['key']`. */
export interface Edge {
  readonly from: HeapObject;
  readonly label: string;
  readonly to: HeapObject;
}

/** A reference from outside the heap, such as a global variable. */
export interface Root {
  readonly label: string;
  readonly object: HeapObject;
}

/** The heap, seen as a graph. Reading it changes nothing, and runs no Python. */
export interface HeapGraph {
  roots(): readonly Root[];
  /** The references that an object owns. A weak reference has no edge to its referent. */
  edgesFrom(object: HeapObject): readonly Edge[];
}

/** A chain of references that keeps an object alive. */
export interface RetainingPath {
  readonly root: Root;
  /** In order, from the root's object. Empty if the root holds the object itself. */
  readonly edges: readonly Edge[];
}

/** Chapter 14: explains why an object is still alive. */
export interface LeakFinder {
  /** The knots among `objects`: the largest groups in which each member leads to every member. */
  findCycles(graph: HeapGraph, objects: readonly HeapObject[]): HeapObject[][];
  /** A path with the fewest edges from any root to `target`, or null if there is none. */
  retainingPath(graph: HeapGraph, target: HeapObject): RetainingPath | null;
}
