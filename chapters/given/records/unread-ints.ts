import type { HeapObject } from './object';

/** Ints that have blocks of their own but no records yet, so that millions take little space. */
export interface UnreadInts {
  readonly count: number;
  /** Makes the record for the int at an index, with a count of 1. Called once per index at most. */
  read(index: number): HeapObject;
  /** Frees the blocks of the unread ints from `end - 1` down to `start`. */
  release(start: number, end: number): void;
}

/** Unread ints that stand for some of a list's items, one for one. */
export interface PackedItems {
  readonly ints: UnreadInts;
  /** The indices of the items that keep their records, as if they had been read. Never all of them. */
  readonly kept: readonly number[];
}

/** Unread ints, and the slot of the first. */
interface Stretch {
  readonly first: number;
  readonly ints: UnreadInts;
}

/** Where a list's unread ints are. A slot with no record belongs to the last stretch before it. */
export class Stretches {
  /** How many ints are still unread. */
  unread = 0;
  /** How many of the list's items have had to move since it has had unread ints. */
  moves = 0;
  /** In order. */
  private readonly stretches: Stretch[] = [];

  add(first: number, ints: UnreadInts): void {
    this.stretches.push({ first, ints });
    this.unread += ints.count;
  }

  read(slot: number): HeapObject {
    const { first, ints } = this.at(slot);
    this.unread -= 1;
    return ints.read(slot - first);
  }

  /** Frees the ints in some slots that are all unread, from last to first. */
  release(start: number, end: number): void {
    for (let top = end; top > start;) {
      const { first, ints } = this.at(top - 1);
      const bottom = Math.max(start, first);
      ints.release(bottom - first, top - first);
      top = bottom;
    }
  }

  /** Forgets the stretches that start at a slot or after it. All their ints must have been read. */
  forgetFrom(slot: number): void {
    while ((this.stretches.at(-1)?.first ?? -1) >= slot) this.stretches.pop();
  }

  private at(slot: number): Stretch {
    const { stretches } = this;
    let [low, high] = [0, stretches.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if (stretches[middle].first <= slot) low = middle;
      else high = middle - 1;
    }
    return stretches[low];
  }
}
