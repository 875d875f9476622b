import { type Address, type Allocator, NO_ADDRESS } from '#given';
import { error, unsupported } from '../core/errors';
import type { Runtime } from '../core/runtime';
import { isBytes } from '../core/strings';
import type { PyObject } from '../core/types';
import { fromBytes, toBytes } from '../text/code-points';

/** The contents of a bytearray: a block that moves as it grows, like a list's. */
export class ByteBuffer {
  length = 0;
  /** Bytes in the block, with room for a closing zero. */
  capacity = 0;
  private address: Address = NO_ADDRESS;
  /** Bytes that were deleted from the front, which the block still holds. */
  private skipped = 0;
  /** Any bytes past its end are zeros, so `bytearray(10**9)` costs the host nothing. */
  private stored = new Uint8Array(0);
  /** The bytes as a string, kept until they may have changed. */
  private text: string | null = null;

  /** How many memory views are using the block, which cannot move meanwhile. */
  loans = 0;
  private readonly allocator: Allocator;

  constructor(private readonly rt: Runtime) {
    this.allocator = rt.heap.allocator;
  }

  at(index: number): number {
    return this.stored[index] ?? 0;
  }

  /** The bytes themselves, to read or write at once. */
  view(): Uint8Array {
    this.text = null;
    if (this.stored.length < this.length) {
      if (this.capacity >= 2 ** 32)
        throw unsupported('the contents of a bytearray of 4 GiB or more');
      const larger = new Uint8Array(this.capacity);
      larger.set(this.stored);
      this.stored = larger;
    }
    return this.stored.subarray(0, this.length);
  }

  toString(): string {
    return (this.text ??= fromBytes(this.view()));
  }

  /** New bytes are zeros. */
  resize(length: number): void {
    if (length === this.length) return;
    this.checkMovable();
    const capacity = this.capacityFor(length);
    if (capacity !== null) {
      this.address =
        this.address === NO_ADDRESS
          ? this.allocator.allocate(capacity)
          : this.allocator.reallocate(this.address, capacity);
      this.capacity = capacity;
      this.skipped = 0;
    }
    this.text = null;
    this.stored.fill(0, length, this.length);
    this.length = length;
  }

  private checkMovable(): void {
    if (this.loans > 0)
      throw error(this.rt, 'BufferError', 'Existing exports of data: object cannot be re-sized');
  }

  /** Null if the block suits the length as it is. */
  private capacityFor(length: number): number | null {
    if (this.skipped + length < this.capacity) {
      return length < Math.floor(this.capacity / 2) ? length + 1 : null;
    }
    const isSmallStep = length <= this.capacity * 1.125;
    return isSmallStep ? length + Math.floor(length / 8) + (length < 9 ? 3 : 6) : length + 1;
  }

  /** `self[start:end] = bytes`. */
  replace(start: number, end: number, bytes: string): void {
    const oldLength = this.length;
    const growth = bytes.length - (end - start);
    if (growth !== 0) this.checkMovable();
    if (growth > 0) this.resize(oldLength + growth);
    if (growth !== 0 && end < oldLength) this.view().copyWithin(end + growth, end, oldLength);
    if (growth < 0) this.resize(oldLength + growth);
    if (bytes !== '') this.view().set(toBytes(bytes), start);
  }

  /** Notes that a slice at the front is about to go. CPython steps over it and moves nothing. */
  skip(count: number): void {
    this.skipped += count;
  }

  free(): void {
    if (this.address !== NO_ADDRESS) this.allocator.free(this.address);
  }
}

export type BytearrayObject = PyObject<ByteBuffer>;

export function isBytearray(object: PyObject): object is BytearrayObject {
  return object.body instanceof ByteBuffer;
}

/** The contents of bytes or a bytearray, or null for anything else. */
export function bytesOf(rt: Runtime, object: PyObject): string | null {
  if (isBytearray(object)) return object.body.toString();
  return isBytes(rt, object) ? object.body.value : null;
}
