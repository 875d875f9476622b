import type { TupleObject } from '#given';
import { filled } from '../core/allocation';
import type { Runtime } from '../core/runtime';
import { withRoomFor } from '../core/sizes';
import type { PyObject } from '../core/types';
import { newTrackedTuple } from './tuple';

// C fills a tuple in after making it, and refills one that nobody else holds. Programs see both.

type ItemAt = (index: number) => PyObject | null;

/** A tracked tuple of Nones, to be filled in. */
export function blankTuple(rt: Runtime, length: number): TupleObject {
  return newTrackedTuple(rt, new Array<PyObject>(withRoomFor(rt, length)).fill(rt.none));
}

/** Gives an owned item to a tuple that the program cannot see, and drops the one that was there. */
export function replaceItem(rt: Runtime, tuple: TupleObject, index: number, item: PyObject): void {
  const old = tuple.body[index];
  (tuple.body as PyObject[])[index] = item;
  rt.drop(old);
}

/** A new tuple of the owned items that `itemAt` gives, or null if it gives null. */
export function buildTuple(rt: Runtime, length: number, itemAt: ItemAt): TupleObject | null {
  return fillTuple(rt, blankTuple(rt, length), itemAt, true);
}

/** The same, but in `spare` if the iterator that owns it is its only owner. */
export function nextTuple(rt: Runtime, spare: TupleObject, itemAt: ItemAt): TupleObject | null {
  if (spare.refcount !== 1) return buildTuple(rt, spare.body.length, itemAt);
  return fillTuple(rt, rt.own(spare), itemAt, rt.profile.library.retracksReusedTuples);
}

function fillTuple(
  rt: Runtime,
  tuple: TupleObject,
  itemAt: ItemAt,
  track: boolean,
): TupleObject | null {
  const { length } = tuple.body;
  let index = 0;
  filled(rt, tuple, () => {
    for (let item; index < length && (item = itemAt(index)) !== null; index++) {
      replaceItem(rt, tuple, index, item);
    }
  });
  if (index < length) {
    rt.drop(tuple);
    return null;
  }
  // A collection may have untracked it while it held only Nones.
  if (track && length > 0) rt.heap.cycles.track(tuple);
  return tuple;
}
