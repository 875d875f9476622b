import { peakOf, type Timeline } from './samples';

const UNITS = ['bytes', 'KiB', 'MiB', 'GiB'];

/** The largest unit of which there is at least one in so many bytes. */
export function unitFor(bytes: number): { name: string; size: number } {
  const power = Math.max(
    0,
    UNITS.findLastIndex((_, index) => bytes >= 1024 ** index),
  );
  return { name: UNITS[power], size: 1024 ** power };
}

export function formatBytes(bytes: number): string {
  const { name, size } = unitFor(bytes);
  return `${(bytes / size).toFixed(size === 1 ? 0 : 1)} ${name}`;
}

/** As in "3.9: peak 9.9 GiB mapped, 9.3 GiB at the end, 3 collections". */
export function summarize(timeline: Timeline): string {
  const { label, samples, collections } = timeline;
  const noun = collections === 1 ? 'collection' : 'collections';
  const [peak, last] = [peakOf(timeline), samples[samples.length - 1].mappedBytes].map(formatBytes);
  return `${label}: peak ${peak} mapped, ${last} at the end, ${collections} ${noun}`;
}
