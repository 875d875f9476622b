import type { Container, GcList } from '../records/object';

export type Generation = 0 | 1 | 2;

/** A collection of this generation examines all three, and is called *full*. */
export const OLDEST = 2;

/** What one collection found. `gc.collect()` returns the sum. */
export interface Tally {
  readonly collected: number;
  readonly uncollectable: number;
}

/** How later chapters take part in a collection. */
export interface GenerationHooks {
  /** Call it with the reachable objects, before they are promoted. It may untrack some. */
  survived(survivors: GcList, generation: Generation): void;
  /** Gets rid of the unreachable objects. Any that live on are moved to `survivors`. */
  dispose(garbage: GcList, survivors: GcList): Tally;
}

/** Chapter 5: sorts the tracked objects by age, so that most collections examine only a few. */
export interface Generations {
  /** The three generations, youngest first. The first is chapter 4's `young`. */
  readonly lists: readonly [GcList, GcList, GcList];
  /** Moves each younger generation, youngest first, to the back of this one. Returns its list. */
  merge(generation: Generation): GcList;
  /** Moves a generation to the back of the next, if there is one. Returns the list that it is in. */
  promote(generation: Generation): GcList;
  /** Collects a generation and all younger ones, and promotes the survivors. */
  collect(generation: Generation): Tally;
  /** The objects of one generation, or of all three, in list order. */
  objects(generation?: Generation): Container[];
}
