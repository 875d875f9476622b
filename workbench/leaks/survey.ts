import type { Edge, HeapGraph, HeapObject, Root } from '#given';
import type { Inspector } from '../interpreter';

/** The graph of a heap that has stopped changing, with all of its roots. */
export class Survey implements HeapGraph {
  /** Each reachable object, nearest first, with the first object found to hold it. */
  readonly holders = new Map<HeapObject, HeapObject | null>();
  /** An int that stands for all that its list had not read, with their number. */
  readonly samples = new Map<HeapObject, number>();
  private readonly allRoots: Root[] = [];
  private readonly edges = new Map<HeapObject, readonly Edge[]>();

  constructor(
    private readonly inspector: Inspector,
    containers: ReadonlyMap<HeapObject, unknown>,
  ) {
    this.reachFrom(inspector.roots());
    // A variable is the better explanation, so these are roots only of what no variable leads to.
    const hidden = heldFromOutside([...containers.keys()]).filter((one) => !this.holders.has(one));
    this.reachFrom(hidden.map((object) => ({ label: 'the interpreter', object })));
  }

  roots(): readonly Root[] {
    return this.allRoots;
  }

  edgesFrom(object: HeapObject): readonly Edge[] {
    return this.edges.get(object) ?? [];
  }

  private reachFrom(roots: readonly Root[]): void {
    const queue: HeapObject[] = [];
    const reach = (object: HeapObject, holder: HeapObject | null): void => {
      if (this.holders.has(object)) return;
      this.holders.set(object, holder);
      queue.push(object);
    };
    for (const root of roots) {
      this.allRoots.push(root);
      reach(root.object, null);
    }
    for (const object of queue) {
      const unread = this.inspector.sampleUnread(object);
      if (unread !== null) this.samples.set(unread.sample, unread.count);
      const edges = this.inspector.edgesFrom(object);
      if (edges.length > 0) this.edges.set(object, edges);
      for (const { to } of edges) reach(to, object);
    }
  }
}

/** Chapter 4's subtraction: the containers whose counts the other containers do not account for. */
function heldFromOutside(containers: readonly HeapObject[]): HeapObject[] {
  const internal = new Map<HeapObject, number>();
  const count = (child: HeapObject): void => {
    if (child.type.isContainer) internal.set(child, (internal.get(child) ?? 0) + 1);
  };
  for (const object of containers) object.type.traverse?.(object, count);
  return containers.filter((object) => object.refcount !== (internal.get(object) ?? 0));
}
