import { HeapError } from '../errors';
import type { Address } from './address';

/** Evenly spaced blocks: `start`, `start + stride` and so on. The stride may be negative. */
export interface Run {
  readonly start: Address;
  readonly stride: number;
  readonly count: number;
}

/**
 * A pool's free list: a stack of addresses, so the block freed last is the first to be used again.
 * Evenly spaced addresses are stored as one {@link Run}, which only chapter 16 needs to know.
 */
export class FreeBlocks {
  // The run on top of the stack. It is empty only when the whole stack is.
  private start = 0;
  private stride = 0;
  private count = 0;
  /** The runs beneath it, three numbers each. */
  private beneath: number[] | null = null;

  isEmpty(): boolean {
    return this.count === 0;
  }

  push(address: Address): void {
    if (this.count === 1) this.stride = address - this.start;
    if (this.count > 0 && address === this.start + this.count * this.stride) this.count += 1;
    else this.beginRun(address, 0, 1);
  }

  /** Removes and returns the address that was pushed last. */
  pop(): Address {
    if (this.count === 0) throw new HeapError('pop() was called on an empty free list.');
    const address = this.top();
    this.shorten(1);
    return address;
  }

  clear(): void {
    this.count = 0;
    this.beneath = null;
  }

  /** The same as pushing each of the run's blocks in turn. */
  pushRun({ start, stride, count }: Run): void {
    if (count > 0) this.beginRun(start, stride, count);
  }

  /** The same as popping between one and `limit` blocks: as many as are evenly spaced. */
  popRun(limit: number): Run {
    if (this.count === 0) throw new HeapError('popRun() was called on an empty free list.');
    const count = Math.min(limit, this.count);
    const run = { start: this.top(), stride: 0 - this.stride, count };
    this.shorten(count);
    return run;
  }

  /** Every address, in the order in which `pop` would return them. */
  toArray(): Address[] {
    const runs = [...(this.beneath ?? []), this.start, this.stride, this.count];
    const addresses: Address[] = [];
    for (let at = 0; at < runs.length; at += 3) {
      for (let step = 0; step < runs[at + 2]; step++)
        addresses.push(runs[at] + step * runs[at + 1]);
    }
    return addresses.reverse();
  }

  private top(): Address {
    // Zero times a negative stride is -0, a float, and V8 would box every address from then on.
    return this.count === 1 ? this.start : this.start + (this.count - 1) * this.stride;
  }

  private beginRun(start: Address, stride: number, count: number): void {
    if (this.count > 0) (this.beneath ??= []).push(this.start, this.stride, this.count);
    this.start = start;
    this.stride = stride;
    this.count = count;
  }

  private shorten(blocks: number): void {
    this.count -= blocks;
    if (this.count > 0 || this.beneath === null || this.beneath.length === 0) return;
    this.count = this.beneath.pop()!;
    this.stride = this.beneath.pop()!;
    this.start = this.beneath.pop()!;
  }
}
