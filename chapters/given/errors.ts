/** The heap was used in a way that would corrupt memory in C, such as freeing a block twice. */
export class HeapError extends Error {
  override readonly name = 'HeapError';
}

/** The modelled machine has no memory left. A Python program sees it as `MemoryError`. */
export class OutOfMemoryError extends Error {
  override readonly name = 'OutOfMemoryError';
}
