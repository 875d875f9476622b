import { Container, type GcMark, type HeapObject } from '#given';
import type { GraphEdge, GraphNode, ObjectGraph } from './graph';
import type { Tone } from './theme';

export const MARK_TONES: Readonly<Record<GcMark, Tone>> = {
  idle: 'blue',
  candidate: 'amber',
  unreachable: 'red',
};

export interface SnapshotOptions {
  /** Variables, by name, and the objects that they hold. */
  readonly roots?: Iterable<readonly [string, HeapObject | null]>;
  /** Shows `gcRefs` under each container's count. */
  readonly gcRefs?: boolean;
  /** Whether an object has been freed. Left out, that is any whose count is zero. */
  readonly isFreed?: (object: HeapObject) => boolean;
  /** Changes how an object is drawn. */
  readonly style?: (object: HeapObject, name: string) => Partial<Omit<GraphNode, 'id'>>;
}

/** The present state of some named objects. References to any others are left out. */
export function snapshot(
  objects: Iterable<readonly [string, HeapObject]>,
  { roots = [], gcRefs, isFreed = (object) => object.refcount === 0, style }: SnapshotOptions = {},
): ObjectGraph {
  const names = new Map([...objects].map(([name, object]) => [object, name]));
  const nodes: GraphNode[] = [];
  const edges: GraphEdge[] = [];
  const connect = (from: string, target: HeapObject | null): void => {
    const to = target === null ? undefined : names.get(target);
    if (to !== undefined) edges.push({ from, to });
  };

  for (const [label, target] of roots) {
    const id = `root ${label}`;
    nodes.push({ id, label, root: true });
    connect(id, target);
  }
  for (const [object, id] of names) {
    const freed = isFreed(object);
    const look = freed ? FREED : appearance(object, gcRefs);
    nodes.push({ id, ...look, ...style?.(object, id) });
    if (!freed) object.type.traverse?.(object, (child) => connect(id, child));
  }
  return { nodes, edges };
}

type Appearance = Pick<GraphNode, 'tone' | 'details'>;

const FREED: Appearance = { tone: 'ghost', details: ['freed'] };

function appearance(object: HeapObject, gcRefs = false): Appearance {
  const details = [object.refcount < 0 ? 'immortal' : `count ${object.refcount}`];
  if (!(object instanceof Container)) return { tone: 'plain', details };
  if (gcRefs) details.push(`gcRefs ${object.gcRefs}`);
  return { tone: MARK_TONES[object.gcMark], details };
}
