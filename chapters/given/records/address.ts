/** A place in the modelled memory, counted in bytes. */
export type Address = number;

/** C's null pointer: no block is ever here. */
export const NO_ADDRESS: Address = 0;

/** Bytes in a pointer. Every version that we model is a 64-bit build. */
export const POINTER_SIZE = 8;

/** Writes an address the way a debugger would, as `0x10000030`. */
export function formatAddress(address: Address): string {
  return `0x${address.toString(16)}`;
}
