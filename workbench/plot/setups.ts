import type { Version } from '#given';
import { type Collector, COLLECTOR_LABELS } from '../heap/collectors';
import type { Heap } from '../heap/heap';
import { Sampler } from './sampler';
import type { Timeline } from './samples';

/** One way to run a program. */
export interface Setup {
  readonly version: Version;
  readonly collector: Collector;
  /** Generation 0's threshold when the program starts. Left out, it is the version's own. */
  readonly threshold?: number;
}

/** Every combination, once. A tracing collector has no threshold, so it is not repeated for each. */
export function setupsOf(
  versions: readonly Version[],
  collectors: readonly Collector[],
  thresholds: readonly number[],
): Setup[] {
  return [...new Set(versions)].flatMap((version) =>
    [...new Set(collectors)].flatMap((collector): Setup[] =>
      collector === 'cpython' && thresholds.length > 0
        ? [...new Set(thresholds)].map((threshold) => ({ version, collector, threshold }))
        : [{ version, collector }],
    ),
  );
}

function labelOf({ version, collector, threshold }: Setup): string {
  if (collector !== 'cpython') return `${version}, ${COLLECTOR_LABELS[collector]}`;
  return threshold === undefined ? version : `${version}, threshold ${threshold}`;
}

/**
 * Measures a program on a new heap of this setup. `run` calls `atEnd` after the program's last
 * line, which leaves the interpreter's own tidying up out of the result.
 */
export function measure(setup: Setup, heap: Heap, run: (atEnd: () => void) => void): Timeline {
  if (setup.threshold !== undefined) heap.thresholds.thresholds[0] = setup.threshold;
  const sampler = new Sampler(heap);
  let timeline: Timeline | undefined;
  run(() => (timeline = sampler.finish(labelOf(setup))));
  return timeline ?? sampler.finish(labelOf(setup));
}
