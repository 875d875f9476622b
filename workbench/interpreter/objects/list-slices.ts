import { type ListObject, Slots } from '#given';
import { valueError } from '../core/errors';
import type { Runtime } from '../core/runtime';
import type { SliceBody } from '../core/sequences';
import { fitSlice, isInSlice, type SliceRange } from '../core/slices';
import type { PyObject } from '../core/types';
import { withSequence } from './list-extend';
import { countItems, itemsOf } from './sequence';

/** `list[slice] = value`. A null value deletes. */
export function assignSlice(
  rt: Runtime,
  list: ListObject,
  slice: SliceBody,
  value: PyObject | null,
): void {
  const { step } = fitSlice(rt, slice, countItems(list));
  const assign = (items: readonly PyObject[]): void => {
    // Fitted again, because reading the value may have changed the list.
    const range = fitSlice(rt, slice, () => countItems(list));
    if (step === 1) rt.heap.lists.replace(list, range.start, range.start + range.count, items);
    else if (value === null) deleteSpaced(rt, list, range);
    else assignSpaced(rt, list, range, items);
  };
  if (value === null) return assign([]);
  const notIterable =
    step === 1
      ? rt.profile.containerTypes.messages.sliceNeedsIterable
      : 'must assign iterable to extended slice';
  withSequence(rt, value, notIterable, assign);
}

function deleteSpaced(rt: Runtime, list: ListObject, range: SliceRange): void {
  if (range.count === 0) return;
  const kept: PyObject[] = [];
  const removed: PyObject[] = [];
  itemsOf(list).forEach((item, index) => (isInSlice(range, index) ? removed : kept).push(item));
  rt.heap.lists.resize(list, kept.length);
  list.body.slots = new Slots(kept);
  rt.dropAll(removed);
}

function assignSpaced(
  rt: Runtime,
  list: ListObject,
  { start, step, count }: SliceRange,
  items: readonly PyObject[],
): void {
  if (items.length !== count) {
    const sizes = `sequence of size ${items.length} to extended slice of size ${count}`;
    throw valueError(rt, `attempt to assign ${sizes}`);
  }
  rt.dropAll(items.map((item, index) => list.body.slots.swap(start + index * step, rt.own(item))));
}
