// As a list grows long, the small ints that only it holds give up their records until they are read.
// They keep their blocks. Records that die young cost V8 nothing, and a million that live cost it dear.
import type { ListObject, PackedItems, UnreadInts } from '#given';
import { isShared } from '../core/numbers';
import type { Runtime } from '../core/runtime';
import type { PyObject } from '../core/types';
import { recordOfInt } from './list-runs';

/** How many times `runs.shortest` items are packed at once. */
const RUNS_PER_PACK = 10;
/** Above this share of other items, packing costs more than it saves. */
const MOST_KEPT = 0.1;

/** Appends a borrowed item. Whoever is borrowing the list's other items must have settled them. */
export function appendItem(rt: Runtime, list: ListObject, item: PyObject): void {
  const { lists, runs } = rt.heap;
  lists.append(list, item);
  if (list.body.slots.countUnsettled() >= RUNS_PER_PACK * runs.shortest) pack(rt, list);
}

// Apart, so that an append that packs nothing makes no closure.
function pack(rt: Runtime, list: ListObject): void {
  list.body.slots.pack((items) => packInts(rt, items));
}

/** Whether an item can be appended without a larger block. */
export function hasRoom({ body }: ListObject): boolean {
  return body.slots.length < body.capacity;
}

function packInts(rt: Runtime, items: readonly PyObject[]): PackedItems | null {
  if (!isPackable(rt, items[0])) return null;
  const pairs = new Int32Array(2 * items.length);
  const kept: number[] = [];
  for (let index = 0; index < items.length; index++) {
    const item = items[index];
    if (isPackable(rt, item)) {
      pairs[2 * index] = item.body;
      pairs[2 * index + 1] = item.address;
    } else if (kept.push(index) > MOST_KEPT * items.length) return null;
  }
  return { ints: new PackedInts(rt, pairs), kept };
}

function isPackable(rt: Runtime, item: PyObject): item is PyObject<number> {
  const { type, refcount, body, address } = item;
  if (type !== rt.types.int || refcount !== 1 || typeof body !== 'number') return false;
  return (body | 0) === body && (address | 0) === address && !isShared(body);
}

/** Each int is a pair of numbers: its value and its address. */
class PackedInts implements UnreadInts {
  readonly count: number;

  constructor(
    private readonly rt: Runtime,
    private readonly pairs: Int32Array,
  ) {
    this.count = pairs.length / 2;
  }

  read(index: number): PyObject {
    return recordOfInt(this.rt, this.pairs[2 * index + 1], this.pairs[2 * index]);
  }

  release(start: number, end: number): void {
    for (let index = end - 1; index >= start; index--) this.rt.counts.decref(this.read(index));
  }
}
