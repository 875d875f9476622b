import type { HeapGraph, HeapObject } from '#given';

/** An object, with its references in both directions and room for your marks. */
class Vertex {
  /** What it refers to. */
  readonly targets: Vertex[] = [];
  /** What refers to it. */
  readonly holders: Vertex[] = [];
  /** For the first pass: whether the search has come here, and how many targets it has tried. */
  entered = false;
  tried = 0;
  /** For the second pass: whether it belongs to a group yet. */
  claimed = false;

  constructor(readonly object: HeapObject) {}
}

/** A vertex for each object. References to any other object are left out. */
function verticesOf(graph: HeapGraph, objects: readonly HeapObject[]): Vertex[] {
  const vertices = new Map<HeapObject, Vertex>();
  for (const object of objects) vertices.set(object, new Vertex(object));
  for (const holder of vertices.values()) {
    for (const { to } of graph.edgesFrom(holder.object)) {
      const target = vertices.get(to);
      if (target === undefined) continue;
      holder.targets.push(target);
      target.holders.push(holder);
    }
  }
  return [...vertices.values()];
}

/** The knots among `objects`: the largest groups in which each member leads to every member. */
export function findCycles(graph: HeapGraph, objects: readonly HeapObject[]): HeapObject[][] {
  const vertices = verticesOf(graph, objects);
  return knotsAmong(vertices).map((knot) => knot.map(({ object }) => object));
}

/** Kosaraju's algorithm: one pass along the references, and one against them. */
function knotsAmong(vertices: readonly Vertex[]): Vertex[][] {
  // #region task 1
  const knots: Vertex[][] = [];
  for (const first of finishingOrder(vertices).reverse()) {
    if (first.claimed) continue;
    const group = claimHolders(first);
    // An object that is in no cycle comes out as a group of one, too.
    if (group.length > 1 || first.targets.includes(first)) knots.push(group);
  }
  return knots;
  // #endregion
}

// #region helper 1
/** The vertices, in the order in which a depth-first search is done with them. */
function finishingOrder(vertices: readonly Vertex[]): Vertex[] {
  const finished: Vertex[] = [];
  const stack: Vertex[] = [];
  const enter = (vertex: Vertex): void => {
    if (vertex.entered) return;
    vertex.entered = true;
    stack.push(vertex);
  };

  for (const start of vertices) {
    enter(start);
    while (stack.length > 0) {
      // One target at a time: a vertex stays on the stack until all that it began has finished.
      const top = stack[stack.length - 1];
      if (top.tried < top.targets.length) enter(top.targets[top.tried++]);
      else finished.push(stack.pop()!);
    }
  }
  return finished;
}

/** Claims a vertex, and all the unclaimed ones that lead to it. */
function claimHolders(first: Vertex): Vertex[] {
  first.claimed = true;
  const group = [first];
  // The loop also reaches the members that are added while it runs.
  for (const member of group) {
    for (const holder of member.holders) {
      if (holder.claimed) continue;
      holder.claimed = true;
      group.push(holder);
    }
  }
  return group;
}
// #endregion
