// The two ways to store outcomes: as lines to read, or packed.
import { brotliCompressSync, brotliDecompressSync } from 'node:zlib';
import { describeOperation, type Operation, type Outcome } from './operations';

/** One version's recording: a listing, or packed text. */
export type RecordedOutcomes = readonly string[] | string;

export function describeOutcome({ place, mapped }: Outcome): string {
  if (place === null) return `${mapped} mapped`;
  const where = place === 'malloc' ? place : `arena ${place.arena} + ${place.offset}`;
  return `${where}, ${mapped} mapped`;
}

/** Lines such as `#3 allocate(24)   arena 0 + 48, 1 mapped`. */
export function list(operations: readonly Operation[], outcomes: readonly Outcome[]): string[] {
  return operations.map((operation, index) => {
    const call = `#${index + 1} ${describeOperation(operation)}`;
    return `${call.padEnd(26)} ${describeOutcome(outcomes[index])}`;
  });
}

/** The change from one outcome to the next. Most repeat their neighbour, so they compress well. */
type Step = [mapped: number, place: null | 'malloc'] | [mapped: number, arena: number, by: number];

export function pack(outcomes: readonly Outcome[]): string {
  const last = { mapped: 0, arena: 0, offset: 0 };
  // One flat array is far quicker to parse than 100,000 short ones.
  const steps = outcomes.flatMap(({ place, mapped }): Step => {
    const change = mapped - last.mapped;
    last.mapped = mapped;
    if (place === null || place === 'malloc') return [change, place];
    const step: Step = [change, place.arena - last.arena, place.offset - last.offset];
    Object.assign(last, place);
    return step;
  });
  return brotliCompressSync(JSON.stringify(steps)).toString('base64');
}

export function readOutcomes(recorded: RecordedOutcomes): IterableIterator<Outcome> {
  return typeof recorded === 'string' ? unpack(recorded) : recorded.map(readLine).values();
}

function* unpack(packed: string): IterableIterator<Outcome> {
  const json = brotliDecompressSync(Buffer.from(packed, 'base64')).toString();
  const steps: Step[number][] = JSON.parse(json);
  let [mapped, arena, offset] = [0, 0, 0];
  for (let at = 0; at < steps.length;) {
    mapped += Number(steps[at++]);
    const place = steps[at++];
    if (typeof place === 'number') {
      arena += place;
      offset += Number(steps[at++]);
      yield { place: { arena, offset }, mapped };
    } else {
      yield { place, mapped };
    }
  }
}

function readLine(line: string): Outcome {
  const [, malloc, arena, offset, mapped] =
    / (?:(malloc), |arena (\d+) \+ (\d+), )?(\d+) mapped$/.exec(line)!;
  if (arena === undefined) return { place: malloc ? 'malloc' : null, mapped: Number(mapped) };
  return { place: { arena: Number(arena), offset: Number(offset) }, mapped: Number(mapped) };
}
