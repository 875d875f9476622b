import { typeError, valueError } from './errors';
import type { Runtime } from './runtime';
import type { SliceBody } from './sequences';
import { type PyObject, typeOf } from './types';

/** A slice fitted to a sequence: `count` items, from `start`, `step` apart. */
export interface SliceRange {
  readonly start: number;
  readonly stop: number;
  readonly step: number;
  readonly count: number;
}

export function isSlice(rt: Runtime, object: PyObject): object is PyObject<SliceBody> {
  return object.type === rt.types.slice;
}

/** A bound's `__index__` can run any code, so a sequence that can change is measured afterwards. */
export function fitSlice(
  rt: Runtime,
  slice: SliceBody,
  measure: number | (() => number),
): SliceRange {
  const step = boundOf(rt, slice.step) ?? 1;
  if (step === 0) throw valueError(rt, 'slice step cannot be zero');
  const from = boundOf(rt, slice.start);
  const to = boundOf(rt, slice.stop);
  const length = typeof measure === 'number' ? measure : measure();
  const [lowest, highest] = step > 0 ? [0, length] : [-1, length - 1];
  const fit = (bound: number | null, missing: number): number =>
    bound === null
      ? missing
      : Math.min(highest, Math.max(lowest, bound < 0 ? bound + length : bound));
  const start = fit(from, step > 0 ? lowest : highest);
  const stop = fit(to, step > 0 ? highest : lowest);
  return { start, stop, step, count: Math.max(0, Math.ceil((stop - start) / step)) };
}

/** Whether the item at an index is one of a slice's. */
export function isInSlice({ start, step, count }: SliceRange, index: number): boolean {
  const steps = (index - start) / step;
  return Number.isInteger(steps) && steps >= 0 && steps < count;
}

function boundOf(rt: Runtime, bound: PyObject): number | null {
  if (bound === rt.none) return null;
  const value = typeOf(bound).index?.(bound);
  if (value !== undefined) return Number(value);
  throw typeError(rt, 'slice indices must be integers or None or have an __index__ method');
}
