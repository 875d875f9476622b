import type { Generation } from '#given';
import type { Usage } from '../heap/heap';

export interface Sample extends Usage {
  /** How many objects had been made. */
  readonly time: number;
  /** The generation whose collection starts at this moment, if one does. */
  readonly collection?: Generation;
}

/** One run of a program. */
export interface Timeline {
  readonly label: string;
  /** In order, and never more than {@link MOST_SAMPLES}. */
  readonly samples: readonly Sample[];
  readonly collections: number;
}

export const MOST_SAMPLES = 8192;
const SLICES = 600;
const MOST_MARKS = 1000;

/** What makes a sample worth keeping: in each slice of time, the highest by each measure stays. */
const MEASURES: readonly ((sample: Sample) => number)[] = [
  ({ liveBytes }): number => liveBytes,
  ({ liveBytes }): number => -liveBytes,
  ({ mappedBytes }): number => mappedBytes,
  ({ mappedBytes }): number => -mappedBytes,
  ({ collection }): number => collection ?? -1,
];

/** Drops samples, but no peak or trough, and no collection unless there are too many to draw. */
export function thin(samples: readonly Sample[]): Sample[] {
  const duration = samples[samples.length - 1].time + 1;
  const slices = Array.from({ length: SLICES }, (): Sample[] => []);
  for (const sample of samples) slices[Math.floor((sample.time / duration) * SLICES)].push(sample);

  const marks = samples.filter(({ collection }) => collection !== undefined);
  const kept = new Set(marks.length <= MOST_MARKS ? marks : []);
  for (const slice of slices.filter(({ length }) => length > 0)) {
    kept.add(slice[0]).add(slice[slice.length - 1]);
    for (const measure of MEASURES) {
      kept.add(slice.reduce((best, sample) => (measure(sample) > measure(best) ? sample : best)));
    }
  }
  return samples.filter((sample) => kept.has(sample));
}

export function peakOf({ samples }: Timeline, measure: keyof Usage = 'mappedBytes'): number {
  return samples.reduce((peak, sample) => Math.max(peak, sample[measure]), 0);
}

/** The samples as a table, with a row of headings first. */
export function tableOf(timelines: readonly Timeline[]): (string | number)[][] {
  const rows = timelines.flatMap(({ label, samples }) =>
    samples.map((each) => [
      label,
      each.time,
      each.liveBytes,
      each.mappedBytes,
      each.collection ?? '',
    ]),
  );
  return [['run', 'objects_made', 'live_bytes', 'mapped_bytes', 'collection'], ...rows];
}
