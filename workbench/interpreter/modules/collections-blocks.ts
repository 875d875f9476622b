import { type Address, type Allocator, POINTER_SIZE } from '#given';
import type { PyObject } from '../core/types';

export type End = 'left' | 'right';

/** A deque's items, in a chain of equal blocks. It only stores references, and counts none. */
export class BlockChain {
  /** The most items that the deque keeps, or Infinity. */
  limit = Infinity;
  /** Grows with every change of length, so that an iterator can notice. */
  changes = 0;
  length = 0;
  /** The position of the leftmost item. Positions run on from block to block. */
  private first = 0;
  /** A ring, whose length is a power of two. */
  private items: (PyObject | null)[] = [null];
  private readonly blocks: Address[] = [];

  constructor(
    private readonly storage: Allocator,
    private readonly blockLength: number,
  ) {
    this.fitBlocks();
  }

  /** Bytes in all the blocks. */
  get size(): number {
    return this.blocks.length * this.blockSize;
  }

  get(index: number): PyObject {
    return this.items[this.placeOf(index)]!;
  }

  /** Stores an item, and returns the one that was there. */
  swap(index: number, item: PyObject): PyObject {
    const old = this.get(index);
    this.items[this.placeOf(index)] = item;
    return old;
  }

  toArray(): PyObject[] {
    return Array.from({ length: this.length }, (_, index) => this.get(index));
  }

  push(end: End, item: PyObject): void {
    if (this.length === this.items.length) this.widenRing();
    if (end === 'left') this.first -= 1;
    this.items[this.placeOf(end === 'left' ? 0 : this.length)] = item;
    this.length += 1;
    this.fitBlocks();
  }

  pop(end: End): PyObject {
    this.length -= 1;
    const place = this.placeOf(end === 'left' ? 0 : this.length);
    const item = this.items[place]!;
    this.items[place] = null;
    if (end === 'left') this.first += 1;
    this.fitBlocks();
    return item;
  }

  /** Moves `steps` items from the right end to the left or, if negative, the other way. */
  rotate(steps: number): void {
    if (this.length < 2) return;
    const [from, to]: End[] = steps > 0 ? ['right', 'left'] : ['left', 'right'];
    for (let step = Math.abs(steps) % this.length; step > 0; step--) this.push(to, this.pop(from));
  }

  /** Frees the one block that an empty chain keeps. */
  release(): void {
    for (const block of this.blocks.splice(0)) this.storage.free(block);
  }

  private placeOf(index: number): number {
    return (this.first + index) & (this.items.length - 1);
  }

  private widenRing(): void {
    const items = this.toArray();
    this.items = new Array<PyObject | null>(2 * items.length).fill(null);
    items.forEach((item, index) => (this.items[this.placeOf(index)] = item));
  }

  /** Each block has two links beside its items. */
  private get blockSize(): number {
    return (this.blockLength + 2) * POINTER_SIZE;
  }

  private fitBlocks(): void {
    const { blocks, blockLength } = this;
    this.changes += 1;
    // An empty deque starts in the middle of its block, ready to grow either way.
    if (this.length === 0) this.first = blockLength / 2;
    const last = this.first + Math.max(0, this.length - 1);
    const needed = Math.floor(last / blockLength) - Math.floor(this.first / blockLength) + 1;
    if (blocks.length < needed) blocks.push(this.storage.allocate(this.blockSize));
    if (blocks.length > needed) this.storage.free(blocks.pop()!);
  }
}
