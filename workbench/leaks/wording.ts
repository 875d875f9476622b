// The phrases that the text and the picture share.
import { numeral } from '../drawing/numeral';
import type { Crowd, CycleGroup, Fate, Kind, Path, Step } from './report';

const FATES: Readonly<Record<Fate, string>> = {
  collected: 'freed by the collector',
  garbage: 'left as garbage at the end',
  reachable: 'still reachable at the end',
};

export const NO_CYCLES = 'No cycles found.';

export function cycleHeading({ count, fate }: CycleGroup): string {
  return `${numeral(count)} ${count === 1 ? 'cycle' : 'cycles'} ${FATES[fate]}`;
}

export function crowdHeading(crowd: Crowd): string {
  return `${numeral(crowd.count)} × ${nameOf(crowd)} alive at the end`;
}

export function nameOf({ description, line }: Kind): string {
  return line === 0 ? description : `${description} (line ${line})`;
}

export function stepLabel({ label, times }: Step): string {
  return times === 1 ? label : `${label} (${numeral(times)} times)`;
}

/** A long path's two ends, around a step that stands for the middle. */
export function shortened({ steps }: Path, most: number): readonly Step[] {
  if (steps.length <= most) return steps;
  const half = (most - 1) >> 1;
  const skipped = steps.slice(half, -half).reduce((sum, { times }) => sum + times, 0);
  const middle = { label: '…', description: `${numeral(skipped)} more`, line: 0, times: 1 };
  return [...steps.slice(0, half), middle, ...steps.slice(-half)];
}

export function omission(omitted: number): string {
  return `${numeral(omitted)} smaller ${omitted === 1 ? 'finding is' : 'findings are'} not shown.`;
}
