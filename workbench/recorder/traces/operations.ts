/** A block is known by the number of the operation that allocated it, counted from 1. */
export type Block = number;

export type Operation =
  | { readonly kind: 'allocate'; readonly size: number }
  | { readonly kind: 'reallocate'; readonly block: Block; readonly size: number }
  | { readonly kind: 'free'; readonly block: Block };

/** Where a block is, in terms that do not depend on where the system maps an arena. */
export type Place = { readonly arena: number; readonly offset: number } | 'malloc';

export interface Outcome {
  /** Where the operation left its block, or null if it freed it. */
  readonly place: Place | null;
  /** How many arenas are mapped afterwards. */
  readonly mapped: number;
}

export function describeOperation(operation: Operation): string {
  switch (operation.kind) {
    case 'allocate':
      return `allocate(${operation.size})`;
    case 'reallocate':
      return `reallocate(#${operation.block}, ${operation.size})`;
    case 'free':
      return `free(#${operation.block})`;
  }
}

/** Collects operations, and makes the random choices among them from a seed. */
export class Script {
  readonly operations: Operation[] = [];

  constructor(private seed = 1) {}

  allocate(size: number): Block {
    return this.operations.push({ kind: 'allocate', size });
  }

  allocateMany(count: number, size: number): Block[] {
    return Array.from({ length: count }, () => this.allocate(size));
  }

  reallocate(block: Block, size: number): void {
    this.operations.push({ kind: 'reallocate', block, size });
  }

  free(...blocks: Block[]): void {
    for (const block of blocks) this.operations.push({ kind: 'free', block });
  }

  /** A whole number from `low` to `high`. Recordings depend on this exact sequence. */
  between(low: number, high: number): number {
    this.seed = (this.seed * 48271) % 0x7fff_ffff;
    return low + (this.seed % (high - low + 1));
  }

  /** Removes up to `count` neighbours from a random place in `items`, and returns them. */
  takeSome<Item>(items: Item[], count: number): Item[] {
    return items.splice(this.between(0, Math.max(0, items.length - count)), count);
  }
}
