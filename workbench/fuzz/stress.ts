// Runs a program with a full collection wherever it allocates. A reference that the interpreter
// holds without counting it then leads to a freed object, which the heap checker sees.
import type { Version } from '#given';
import type { Choose } from '../differential/grammar';
import type { Heap } from '../heap/heap';
import type { PythonParser } from '../interpreter';
import { keepTime } from '../plot/clock';
import { type Conditions, type Outcome, runTrial } from './trial';

/** A program of up to this many allocations gets a collection at each. */
const MOST_FOR_EVERY = 5000;
const FEWEST_COLLECTIONS = 20;
const CONDITIONS: Conditions = { steps: 1_500_000, seconds: 600 };
const AUDITS = 5_000_000;

export interface Stressed extends Outcome {
  readonly stride: number;
  readonly collections: number;
}

/** `sabotage` lets a test break the heap. */
export function stress(
  source: Uint8Array | string,
  version: Version,
  parser: PythonParser,
  choose: Choose,
  sabotage?: (heap: Heap) => void,
): Stressed {
  let allocations = (): number => 0;
  const count = (heap: Heap): void => void (allocations = keepTime(heap, () => {}));
  runTrial(source, version, parser, { ...CONDITIONS, prepare: count });

  const stride = strideFor(allocations(), choose);
  let next = choose(stride);
  let collections = 0;
  const prepare = (heap: Heap): void => {
    sabotage?.(heap);
    let isCollecting = false;
    keepTime(heap, (time) => {
      if (time < next || isCollecting) return;
      isCollecting = true;
      heap.thresholds.collect(2);
      isCollecting = false;
      collections += 1;
      next += stride;
    });
  };
  const outcome = runTrial(source, version, parser, { ...CONDITIONS, audits: AUDITS, prepare });
  return { ...outcome, stride, collections };
}

/** A collection costs as much as the heap is large, so the stride grows with the square. */
function strideFor(allocations: number, choose: Choose): number {
  if (allocations <= MOST_FOR_EVERY) return 1;
  const least = Math.ceil(
    Math.min((allocations / MOST_FOR_EVERY) ** 2, allocations / FEWEST_COLLECTIONS / 2),
  );
  return least + choose(least);
}
