import type { GcList } from '../records/object';
import type { Generation, Tally } from './05-generations';

/** One generation's entry in `gc.get_stats()`. */
export interface GenerationStatistics {
  collections: number;
  collected: number;
  uncollectable: number;
}

/** How a collection reaches the program and later chapters. */
export interface ThresholdHooks {
  /** Runs the functions in `gc.callbacks`. */
  notify(phase: 'start' | 'stop', generation: Generation, tally: Tally): void;
  /** Writes to standard error. */
  log(text: string): void;
  /** Call it at the end of a full collection. */
  clearFreeLists(): void;
  /** How many objects are in the permanent generation (chapter 10). */
  frozenCount(): number;
}

/** Chapter 6: decides when to collect, and which generation. */
export interface Thresholds {
  /** `gc.get_count()`. */
  readonly counts: [number, number, number];
  /** `gc.get_threshold()`. */
  readonly thresholds: [number, number, number];
  readonly statistics: readonly GenerationStatistics[];
  enabled: boolean;
  /** Whether a collection waits for the interpreter's next safe point. */
  readonly due: boolean;

  /** A container is getting a block from the allocator. This may start a collection. */
  noteAllocation(): void;
  /** A container's block has gone back to the allocator. */
  noteFree(): void;
  /** These objects have survived a collection, and are about to be promoted. */
  noteSurvivors(survivors: GcList, generation: Generation): void;
  /** The generation that an automatic collection would take now, or null if none needs one. */
  chooseGeneration(): Generation | null;
  /** The interpreter is at a safe point. Does nothing unless a collection is `due`. */
  collectIfDue(): void;
  /** `gc.collect(generation)`. Inside another collection it does nothing, and returns 0. */
  collect(generation: Generation): number;
}
