import type { System } from '../system';
import type { Address } from './address';
import type { HeapObject } from './object';

/** A region is mapped in steps of this many bytes. */
export const REGION_STEP = 4096;

/** The bytes that an object takes up in a region: its size, rounded up to a multiple of 8. */
export function footprintOf(object: HeapObject): number {
  return Math.ceil(object.size / 8) * 8;
}

/** One unbroken stretch of addresses, filled from the bottom. Only its far end can be unmapped. */
export class Region {
  /** Where the next object goes. Everything from here up is free. */
  top: Address;
  /** Where the mapped part stops. */
  end: Address;
  /** Stands for the mapping in the system's accounts. */
  private readonly block: Address;

  constructor(
    private readonly system: System,
    readonly start: Address,
  ) {
    this.top = this.end = start;
    this.block = system.malloc(0);
  }

  /** Maps more memory, if that is needed to cover everything below an address. */
  growTo(address: Address): void {
    if (address > this.end) this.remap(address);
  }

  /** Gives the system back what is mapped from an address up. */
  shrinkTo(address: Address): void {
    if (address < this.end) this.remap(address);
  }

  private remap(address: Address): void {
    const bytes = Math.ceil((address - this.start) / REGION_STEP) * REGION_STEP;
    this.system.realloc(this.block, bytes);
    this.end = this.start + bytes;
  }
}
