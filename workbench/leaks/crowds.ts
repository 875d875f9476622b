import type { HeapObject } from '#given';
import { keyOf, type KindOf } from './groups';
import type { Crowd, Kind } from './report';
import type { Survey } from './survey';

const SMALLEST_CROWD = 100;

interface Gathering {
  readonly kind: Kind;
  /** When its first member was met. */
  readonly rank: number;
  readonly members: HeapObject[];
  count: number;
}

/** The kinds of object that are alive in numbers. */
export function findCrowds(
  { holders, samples }: Survey,
  kindOf: KindOf,
  isProgramsOwn: (object: HeapObject) => boolean,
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
      gatherings.set(key, { kind: kindOf(object), rank: gatherings.size, members: [], count: 0 });
    const gathering = gatherings.get(key)!;
    gathering.members.push(object);
    gathering.count += samples.get(object) ?? 1;
  }

  const crowds = [...gatherings.values()].filter(({ count }) => count >= SMALLEST_CROWD);
  const holdingCrowd = (crowd: Gathering): Gathering | undefined => {
    const holder = holders.get(sampleOf(crowd));
    const outer = holder ? gatherings.get(keyFor(holder) ?? '') : undefined;
    return outer && outer.rank < crowd.rank && outer.count >= SMALLEST_CROWD ? outer : undefined;
  };
  // The program's own objects are always news. Builtin ones are not if they are only the parts of
  // a crowd's members, or lie on the path to the program's own.
  const own = new Set(crowds.filter((crowd) => isProgramsOwn(sampleOf(crowd))));
  const onPaths = new Set([...own].map(holdingCrowd));
  return crowds
    .filter((crowd) => own.has(crowd) || !(onPaths.has(crowd) || holdingCrowd(crowd)))
    .map((crowd) => ({ ...crowd.kind, count: crowd.count, sample: sampleOf(crowd) }));
}

/** The first and the last are often held by a variable too. */
function sampleOf({ members }: Gathering): HeapObject {
  return members[members.length >> 1];
}
