import type { Edge, HeapGraph, HeapObject, RetainingPath, Root } from '#given';

/** For each object that a search has reached, the root or the edge by which it first arrived. */
type Arrivals = Map<HeapObject, Root | Edge>;

/** A path with the fewest edges from any root to `target`, or null if there is none. */
export function retainingPath(graph: HeapGraph, target: HeapObject): RetainingPath | null {
  const arrivals = search(graph, target);
  return arrivals.has(target) ? retrace(arrivals, target) : null;
}

/** Searches breadth first, from all the roots at once, until it has reached `target` or all it can. */
function search(graph: HeapGraph, target: HeapObject): Arrivals {
  // #region task 2
  const arrivals: Arrivals = new Map();
  for (const root of graph.roots()) {
    if (!arrivals.has(root.object)) arrivals.set(root.object, root);
  }
  // A loop over a Map also reaches the keys that are added meanwhile, so it serves as the queue.
  for (const object of arrivals.keys()) {
    if (arrivals.has(target)) break;
    for (const edge of graph.edgesFrom(object)) {
      if (!arrivals.has(edge.to)) arrivals.set(edge.to, edge);
    }
  }
  return arrivals;
  // #endregion
}

/** Follows the arrivals back from an object that was reached, as far as a root. */
function retrace(arrivals: Arrivals, target: HeapObject): RetainingPath {
  // #region task 2
  const edges: Edge[] = [];
  let arrival = arrivals.get(target)!;
  while ('from' in arrival) {
    edges.push(arrival);
    arrival = arrivals.get(arrival.from)!;
  }
  return { root: arrival, edges: edges.reverse() };
  // #endregion
}
