// Chapter 5: Generations. README.md explains each task.
// Test your work with `npm start` or `npx jest tests/05`.

import {
  type Container,
  type Cycles,
  type GcList,
  type Generation,
  type GenerationHooks,
  type Generations,
  LinkedList,
  OLDEST,
  type Tally,
  todo,
} from '#given';

/** Sorts the tracked objects by age, so that most collections examine only a few. */
export class GenerationalCollector implements Generations {
  /** The three generations, youngest first. The first is chapter 4's `young`. */
  readonly lists: readonly [GcList, GcList, GcList];

  constructor(
    private readonly cycles: Cycles,
    private readonly hooks: GenerationHooks,
  ) {
    this.lists = [cycles.young, new LinkedList(), new LinkedList()];
  }

  /** The objects of one generation, or of all three, in list order. */
  objects(generation?: Generation): Container[] {
    return todo('05-generations', 1, 'objects');
  }

  /** Moves each younger generation, youngest first, to the back of this one. Returns its list. */
  merge(generation: Generation): GcList {
    return todo('05-generations', 2, 'merge');
  }

  /** Moves a generation to the back of the next, if there is one. Returns the list that it is in. */
  promote(generation: Generation): GcList {
    return todo('05-generations', 3, 'promote');
  }

  /** Collects a generation and all younger ones, and promotes the survivors. */
  collect(generation: Generation): Tally {
    return todo('05-generations', 4, 'collect');
  }
}
