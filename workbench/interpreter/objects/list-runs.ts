// A long list made from a range gets a block for every int at once, and a record only when it is read.
import {
  HeapObject,
  type ListObject,
  MEMORY_LIMIT,
  OutOfMemoryError,
  type Run,
  type UnreadInts,
} from '#given';
import { digitBytes, type Integer, isShared, newInt } from '../core/numbers';
import type { Runtime } from '../core/runtime';
import type { PyObject } from '../core/types';
import { Progression } from './range-progression';

/** Appends a progression's ints to a list that has room for them. On 2.7 none may be a `long`. */
export function appendProgression(rt: Runtime, list: ListObject, progression: Progression): void {
  const { lists, runs, system } = rt.heap;
  const length = Number(progression.length);
  // Filling the whole machine first would take half a minute.
  const { alignment } = rt.profile;
  const smallestBlock = Math.ceil(sizeOf(rt, 1) / alignment) * alignment;
  if (system.mappedBytes() + length * smallestBlock > MEMORY_LIMIT) {
    throw new OutOfMemoryError(`There is no room for ${length} more ints.`);
  }
  const mayRun = length >= runs.shortest;
  for (let start = 0, end: number; start < length; start = end) {
    end = mayRun ? endOfStretch(rt, progression, start) : length;
    const first = progression.at(start);
    const size = sizeOf(rt, first);
    if (mayRun && !isShared(first) && size <= rt.profile.largestBlock) {
      const stretch = new Progression(first, progression.step, end - start);
      list.body.slots.pushUnread(new IntsInRuns(rt, stretch, size));
      continue;
    }
    for (let index = start; index < end; index++) {
      const item = newInt(rt, progression.at(index));
      lists.append(list, item);
      rt.drop(item);
    }
  }
}

function sizeOf(rt: Runtime, value: Integer): number {
  return rt.types.int.size + digitBytes(rt, rt.types.int, value);
}

/** Where the ints stop being like the one at `start`: all shared, or all of one sign and size. */
function endOfStretch(rt: Runtime, progression: Progression, start: number): number {
  const kindAt = (index: number): number => {
    const value = progression.at(index);
    return isShared(value) ? 0 : sizeOf(rt, value) * (value < 0 ? -1 : 1);
  };
  const kind = kindAt(start);
  // A progression never turns back, so each kind is one unbroken stretch.
  return firstWhere(start + 1, Number(progression.length), (index) => kindAt(index) !== kind);
}

/** The first index that passes a test which all later ones pass too, or `end` if none does. */
function firstWhere(start: number, end: number, passes: (index: number) => boolean): number {
  let [low, high] = [start, end];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (passes(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Ints of one size, whose blocks are taken when this is made. */
class IntsInRuns implements UnreadInts {
  readonly count: number;
  // A column for each fact about a run, since millions of records would take three times the room.
  private readonly firstIndices: Uint32Array;
  private readonly starts: Float64Array;
  private readonly strides: Float64Array;

  constructor(
    private readonly rt: Runtime,
    private readonly values: Progression,
    private readonly size: number,
  ) {
    this.count = Number(values.length);
    const taken: readonly Run[] = rt.heap.runs.allocate(rt.types.int, size, this.count);
    this.firstIndices = new Uint32Array(taken.length);
    this.starts = new Float64Array(taken.length);
    this.strides = new Float64Array(taken.length);
    let index = 0;
    taken.forEach(({ start, stride, count }, run) => {
      this.firstIndices[run] = index;
      this.starts[run] = start;
      this.strides[run] = stride;
      index += count;
    });
  }

  read(index: number): PyObject {
    const address = this.addressOf(this.runOf(index), index);
    return recordOfInt(this.rt, address, this.values.at(index));
  }

  release(start: number, end: number): void {
    const { heap, types } = this.rt;
    for (let run = this.runOf(end - 1), top = end; top > start; run--) {
      const bottom = Math.max(start, this.firstIndices[run]);
      heap.runs.free(types.int, this.size, {
        start: this.addressOf(run, top - 1),
        stride: narrow(0 - this.strides[run]),
        count: top - bottom,
      });
      top = bottom;
    }
  }

  private runOf(index: number): number {
    const { firstIndices } = this;
    return firstWhere(0, firstIndices.length, (run) => firstIndices[run] > index) - 1;
  }

  private addressOf(run: number, index: number): number {
    return narrow(this.starts[run] + (index - this.firstIndices[run]) * this.strides[run]);
  }
}

/** The record for an int that has its block, and one reference. */
export function recordOfInt(rt: Runtime, address: number, value: Integer): PyObject {
  const int = new HeapObject(rt.types.int, address, sizeOf(rt, value), value);
  int.refcount = 1;
  return int;
}

/** V8 boxes a field in every record of a class, once one of them has held a number read as a float. */
function narrow(whole: number): number {
  return (whole | 0) === whole ? whole | 0 : whole;
}
