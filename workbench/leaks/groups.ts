// Boils cycles down to their kinds of object, so that like ones can be counted together.
import type { HeapGraph, HeapObject } from '#given';
import type { CycleGroup, Kind } from './report';

export type KindOf = (object: HeapObject) => Kind;

/** One or more like cycles. Its maps have keys that mean the same in every outline. */
export interface Outline {
  /** A member of the first of them. */
  readonly sample: HeapObject;
  count: number;
  readonly members: Map<string, Kind & { count: number }>;
  readonly links: Map<string, { from: string; label: string; to: string }>;
}

export function keyOf({ description, line }: Kind): string {
  return `${line} ${description}`;
}

/** A label without its index or key, which differs between cycles that are otherwise alike. */
export function generalLabel(label: string): string {
  return label.startsWith('[') ? '[…]' : label;
}

export function outlineOf(graph: HeapGraph, knot: readonly HeapObject[], kindOf: KindOf): Outline {
  const outline: Outline = { sample: knot[0], count: 1, members: new Map(), links: new Map() };
  const keys = new Map<HeapObject, string>();
  for (const object of knot) {
    const { description, line } = kindOf(object);
    const member = { description, line, count: 1 };
    keys.set(object, addMember(outline, keyOf(member), member));
  }
  for (const [object, from] of keys) {
    for (const { label, to: target } of graph.edgesFrom(object)) {
      const to = keys.get(target);
      if (to === undefined) continue;
      addLink(outline, `${from}\n${generalLabel(label)}\n${to}`, { from, label, to });
    }
  }
  return outline;
}

type ValueOf<Table> = Table extends Map<string, infer Value> ? Value : never;

function addMember({ members }: Outline, key: string, member: ValueOf<Outline['members']>): string {
  const known = members.get(key);
  if (known === undefined) members.set(key, member);
  else known.count += member.count;
  return key;
}

function addLink({ links }: Outline, key: string, link: ValueOf<Outline['links']>): void {
  const known = links.get(key);
  if (known === undefined) links.set(key, link);
  else if (known.label !== link.label) known.label = generalLabel(link.label);
}

export class CycleGroups {
  private readonly groups = new Map<string, Outline>();

  add(outline: Outline): void {
    const signature = [...outline.links.keys()].sort().join('\n');
    const group = this.groups.get(signature);
    if (group === undefined) return void this.groups.set(signature, outline);
    group.count += outline.count;
    for (const [key, member] of outline.members) addMember(group, key, member);
    for (const [key, link] of outline.links) addLink(group, key, link);
  }

  list(): (Omit<CycleGroup, 'fate'> & { sample: HeapObject })[] {
    return [...this.groups.values()].map((outline) => {
      const keys = readingOrder(outline);
      const places = new Map(keys.map((key, index) => [key, index]));
      const links = [...outline.links.values()]
        .map(({ from, label, to }) => ({ from: places.get(from)!, label, to: places.get(to)! }))
        .sort((a, b) => a.from - b.from || a.to - b.to || (a.label < b.label ? -1 : 1));
      const members = keys.map((key) => outline.members.get(key)!);
      return { sample: outline.sample, count: outline.count, members, links };
    });
  }
}

/** The members in the order of the references, from an instance with an attribute if there is one. */
function readingOrder({ members, links }: Outline): string[] {
  const sorted = [...links].sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }));
  const targets = new Map([...members.keys()].map((key): [string, string[]] => [key, []]));
  for (const [, { from, to }] of sorted) targets.get(from)!.push(to);

  const first = sorted.find(
    ([, { from, label }]) =>
      /^[A-Z]/.test(members.get(from)!.description) && /^\.(?!__)/.test(label),
  );
  const order = new Set(
    first === undefined ? [...members.keys()].sort().slice(0, 1) : [first[1].from],
  );
  for (const key of order) for (const target of targets.get(key)!) order.add(target);
  return [...new Set([...order, ...members.keys()])];
}
