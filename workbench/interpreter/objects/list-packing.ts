// As a list grows long, the small ints that only it holds give up their records until they are read.
// They keep their blocks. Records that die young cost V8 nothing, and a million that live cost it dear.
import type { ListObject, UnreadInts } from '#given';
import type { Runtime } from '../core/runtime';
import type { PyObject } from '../core/types';
import { recordOfInt } from './list-runs';

/** How many times `runs.shortest` items are packed at once. */
const RUNS_PER_PACK = 10;

/** Appends a borrowed item. Nothing may be borrowing the list's other items. */
export function appendItem(rt: Runtime, list: ListObject, item: PyObject): void {
  const { lists, runs } = rt.heap;
  lists.append(list, item);
  if (list.body.slots.countUnsettled() >= RUNS_PER_PACK * runs.shortest) pack(rt, list);
}

/** Whether an item can be appended without a larger block. */
export function hasRoom({ body }: ListObject): boolean {
  return body.slots.length < body.capacity;
}

function pack(rt: Runtime, { body }: ListObject): void {
  body.slots.pack((items, start) => {
    const { size } = items[start];
    let end = start;
    while (end < items.length && isPackable(rt, items[end], size)) end++;
    return end - start < rt.heap.runs.shortest ? null : new PackedInts(rt, items, start, end);
  });
}

function isPackable(rt: Runtime, item: PyObject, size: number): boolean {
  const { type, refcount, body, address } = item;
  if (type !== rt.types.int || refcount !== 1 || item.size !== size) return false;
  return typeof body === 'number' && (body | 0) === body && (address | 0) === address;
}

/** Ints of one size, each as its value and its address. */
class PackedInts implements UnreadInts {
  readonly count: number;
  private readonly size: number;
  private readonly pairs: Int32Array;

  constructor(
    private readonly rt: Runtime,
    items: readonly PyObject[],
    start: number,
    end: number,
  ) {
    this.count = end - start;
    this.size = items[start].size;
    this.pairs = new Int32Array(2 * this.count);
    for (let index = 0; index < this.count; index++) {
      this.pairs[2 * index] = items[start + index].body as number;
      this.pairs[2 * index + 1] = items[start + index].address;
    }
  }

  read(index: number): PyObject {
    return recordOfInt(this.rt, this.pairs[2 * index + 1], this.size, this.pairs[2 * index]);
  }

  release(start: number, end: number): void {
    for (let index = end - 1; index >= start; index--) this.rt.counts.decref(this.read(index));
  }
}
