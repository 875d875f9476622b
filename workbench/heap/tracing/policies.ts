import type { Collector } from '../collectors';

const MIB = 2 ** 20;

/** How one tracing collector differs from the other. Sizes are smaller than the real ones'. */
export interface Policy {
  readonly oldSpace: 'swept' | 'compacted';
  /** The bytes of new objects and storage that bring on the first minor collection. */
  readonly nurserySize: number;
  /** The nursery grows by half after each minor collection, up to this multiple of its first size. */
  readonly nurseryGrowth: number;
  /** Whether memory that automatic collections free stays mapped, until `gc.collect()`. */
  readonly keepsMemory: boolean;
  /** The safe points that pass before finalizers run, as if on a thread of their own. */
  readonly finalizerDelay: number;
  /** Whether a weak reference's callback waits while its referent is kept for a finalizer. */
  readonly callbacksAwaitDestruction: boolean;
}

export const POLICIES: Readonly<Record<Exclude<Collector, 'cpython'>, Policy>> = {
  nursery: {
    oldSpace: 'swept',
    nurserySize: MIB,
    nurseryGrowth: 1,
    keepsMemory: false,
    finalizerDelay: 0,
    callbacksAwaitDestruction: true,
  },
  compacting: {
    oldSpace: 'compacted',
    nurserySize: MIB,
    nurseryGrowth: 16,
    keepsMemory: true,
    finalizerDelay: 100,
    callbacksAwaitDestruction: false,
  },
};
