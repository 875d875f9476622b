import {
  Container,
  formatAddress,
  type HeapObject,
  isTracked,
  isWeakReference,
  type ListObject,
} from '#given';
import { type GraphEdge, type GraphNode, MARK_TONES, type ObjectGraph } from '../../drawing';
import { findGarbage } from './garbage';
import { Selection } from './selection';
import type { Running } from './steps';

const LONGEST_VALUE = 14;

/** The part of a heap that is drawn, as it was at one step. */
export interface Portrait extends ObjectGraph {
  readonly objects: ReadonlyMap<HeapObject, GraphNode>;
  readonly garbage: number;
  readonly isPartial: boolean;
}

/** `earlier` is the step before. What has changed since stands out, and what has died is a ghost. */
export function portray(running: Running, earlier?: Portrait): Portrait {
  const garbage = findGarbage(running.tracked);
  const selection = new Selection(running, garbage);
  const generations = generationsOf(running, selection);
  const objects = new Map<HeapObject, GraphNode>();

  for (const [object, shown] of selection.objects) {
    // The ints in a run have no records yet, so only the list's length counts them.
    const length = lengthOfList(object);
    const omitted = length === undefined ? shown.omitted : length - shown.edges.length;
    const details = factsOf(object, running, generations.get(object));
    const mark = object instanceof Container ? object.gcMark : undefined;
    const isGarbage = garbage.has(object) && running.collecting === 0;
    if (isGarbage) details.push('garbage');
    if (omitted > 0) details.push(`${omitted.toLocaleString('en-GB')} not drawn`);

    let tone = mark === undefined ? 'plain' : MARK_TONES[mark];
    if (mark === 'idle' && isWeakReference(object)) tone = 'purple';
    if (isGarbage) tone = 'red';
    const highlight = earlier && `${earlier.objects.get(object)?.details}` !== `${details}`;
    const id = `object ${objects.size}`;
    objects.set(object, { id, label: labelOf(object, running), details, tone, highlight });
  }

  const nodes: GraphNode[] = [];
  const edges: GraphEdge[] = [];
  for (const { label, object } of selection.variables) {
    const id = `variable ${nodes.length}`;
    nodes.push({ id, label, root: true });
    edges.push({ from: id, to: objects.get(object)!.id });
  }
  for (const [object, node] of objects) {
    nodes.push(node);
    for (const { label, to, weak } of selection.objects.get(object)!.edges) {
      const tone = weak ? 'purple' : undefined;
      edges.push({ from: node.id, to: objects.get(to)!.id, label, weak, tone });
    }
  }
  for (const [object, { id, label }] of earlier?.objects ?? []) {
    if (object.refcount !== 0 || objects.has(object)) continue;
    nodes.push({ id: `freed ${id}`, label, details: ['freed'], tone: 'ghost' });
  }
  return { nodes, edges, objects, garbage: garbage.size, isPartial: selection.isPartial };
}

function generationsOf({ heap }: Running, { objects }: Selection): Map<HeapObject, string> {
  const names = new Map<HeapObject, string>();
  const { generations, freezer } = heap;
  [...generations.lists, freezer.permanent].forEach((list, index) => {
    for (const object of list) {
      if (objects.has(object))
        names.set(object, list === freezer.permanent ? 'frozen' : `gen ${index}`);
    }
  });
  return names;
}

function factsOf(object: HeapObject, { heap }: Running, generation?: string): string[] {
  if (object.refcount < 0) return ['immortal'];
  // A tracing collector counts nothing, but it moves things.
  if (heap.collector !== 'cpython') return [`at ${formatAddress(object.address)}`];
  const count = `count ${object.refcount}`;
  if (!(object instanceof Container)) return [count];
  if (object.gcMark === 'unreachable') return [count, 'unreachable'];
  if (object.gcMark === 'candidate') return [count, `gcRefs ${object.gcRefs}`];
  if (!isTracked(object)) return [`${count} · untracked`];
  return [generation === undefined ? count : `${count} · ${generation}`];
}

function lengthOfList({ type, body }: HeapObject): number | undefined {
  return type.name === 'list'
    ? (body as Partial<ListObject['body']> | null)?.slots?.length
    : undefined;
}

function labelOf(object: HeapObject, { inspector }: Running): string {
  const kind = inspector.describe(object);
  const cut = (text: string): string =>
    text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE - 1)}…` : text;
  if (isWeakReference(object) && object.body.referent === null) return `${kind} (dead)`;
  if (['int', 'long', 'float'].includes(kind) && typeof object.body === 'number')
    return `${kind} ${cut(`${object.body}`)}`;
  if (kind === 'bool') return object.body ? 'True' : 'False';
  const length = lengthOfList(object);
  if (length !== undefined) return `list of ${length.toLocaleString('en-GB')}`;
  if (kind === 'NoneType') return 'None';
  const text = inspector.textOf(object);
  return text === undefined || object instanceof Container
    ? kind
    : `${kind === 'bytes' ? 'b' : ''}'${cut(text)}'`;
}

/** A graph in words, for a reader who cannot see it. */
export function inWords({ nodes, edges }: ObjectGraph): string[] {
  const objects = nodes.filter(({ root }) => !root);
  const names = new Map(objects.map(({ id, label }, index) => [id, `${label} #${index + 1}`]));
  return nodes.map(({ id, label, details = [], root }) => {
    const held = edges.filter(({ from }) => from === id);
    if (root) return `${label} is ${names.get(held[0].to)}.`;
    const references = held.map((edge) => `${edge.label} → ${names.get(edge.to)}`);
    return `${names.get(id)}: ${[...details, ...references].join(', ')}.`;
  });
}
