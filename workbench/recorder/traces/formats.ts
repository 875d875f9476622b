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
  const steps = outcomes.map(({ place, mapped }): Step => {
    const change = mapped - last.mapped;
    last.mapped = mapped;
    if (place === null || place === 'malloc') return [change, place];
    const step: Step = [change, place.arena - last.arena, place.offset - last.offset];
    Object.assign(last, place);
    return step;
  });
  return brotliCompressSync(JSON.stringify(steps)).toString('base64');
}

export function readOutcomes(recorded: RecordedOutcomes): Outcome[] {
  return typeof recorded === 'string' ? unpack(recorded) : recorded.map(readLine);
}

function unpack(packed: string): Outcome[] {
  const steps: Step[] = JSON.parse(brotliDecompressSync(Buffer.from(packed, 'base64')).toString());
  let [mapped, arena, offset] = [0, 0, 0];
  return steps.map((step) => {
    mapped += step[0];
    if (step.length === 2) return { place: step[1], mapped };
    arena += step[1];
    offset += step[2];
    return { place: { arena, offset }, mapped };
  });
}

function readLine(line: string): Outcome {
  const [, malloc, arena, offset, mapped] =
    / (?:(malloc), |arena (\d+) \+ (\d+), )?(\d+) mapped$/.exec(line)!;
  if (arena === undefined) return { place: malloc ? 'malloc' : null, mapped: Number(mapped) };
  return { place: { arena: Number(arena), offset: Number(offset) }, mapped: Number(mapped) };
}
