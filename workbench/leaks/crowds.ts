import type { HeapObject } from '#given';
import { keyOf, type KindOf } from './groups';
import type { Crowd, Kind } from './report';

const SMALLEST_CROWD = 100;

interface Gathering {
  readonly kind: Kind;
  /** When its first member was met. */
  readonly rank: number;
  readonly members: HeapObject[];
}

/** The kinds of object that are alive in numbers. `holders` is a survey's. */
export function findCrowds(
  holders: ReadonlyMap<HeapObject, HeapObject | null>,
  kindOf: KindOf,
): (Crowd & { sample: HeapObject })[] {
  const gatherings = new Map<string, Gathering>();
  const keyFor = (object: HeapObject): string | undefined => {
    // A string or a number has no line, so it is counted with others that have the same holder.
    const origin = object.type.isContainer ? object : holders.get(object);
    if (!origin || kindOf(origin).line === 0) return undefined;
    return keyOf(kindOf(origin)) + (origin === object ? '' : `\n${object.type.name}`);
  };
  for (const object of holders.keys()) {
    const key = keyFor(object);
    if (key === undefined) continue;
    if (!gatherings.has(key))
      gatherings.set(key, { kind: kindOf(object), rank: gatherings.size, members: [] });
    gatherings.get(key)!.members.push(object);
  }

  const isCrowd = ({ members }: Gathering): boolean => members.length >= SMALLEST_CROWD;
  return [...gatherings.values()].filter(isCrowd).flatMap(({ kind, rank, members }) => {
    // The first and the last are often held by a variable too.
    const sample = members[members.length >> 1];
    const holder = holders.get(sample);
    const outer = holder ? gatherings.get(keyFor(holder) ?? '') : undefined;
    // The parts of a crowd's members are no news.
    const isPart = outer !== undefined && outer.rank < rank && isCrowd(outer);
    return isPart ? [] : { ...kind, count: members.length, sample };
  });
}
