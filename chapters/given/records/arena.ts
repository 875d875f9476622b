import type { Address } from './address';
import { FreeBlocks } from './free-blocks';
import type { Linked } from './linked-list';

/** The header at the start of a pool: CPython's `struct pool_header`. */
export class Pool implements Linked {
  /** The size class that the pool serves, or served last. It is -1 in a pool never used. */
  sizeClass = -1;
  /** How many blocks are handed out now. */
  usedBlocks = 0;
  /** Where the blocks that were never handed out begin, in bytes from the pool's address. */
  nextOffset = 0;
  /** The blocks that were handed out and have come back. */
  readonly freeBlocks = new FreeBlocks();
  previous: Linked | null = null;
  next: Linked | null = null;

  constructor(
    readonly arena: Arena,
    readonly address: Address,
  ) {}
}

/** One mapping from the operating system, to be cut into pools: CPython's `struct arena_object`. */
export class Arena implements Linked {
  /** The pools cut so far, in address order. The rest of the arena is untouched. */
  readonly pools: Pool[] = [];
  /** The pools among those that have come back empty, the most recent last. */
  readonly emptyPools: Pool[] = [];
  previous: Linked | null = null;
  next: Linked | null = null;

  constructor(
    /** 0 for the first arena that was ever mapped, 1 for the next. Numbers are never reused. */
    readonly number: number,
    readonly address: Address,
    /** How many pools fit. */
    readonly capacity: number,
  ) {}
}
