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
    // #region task 1
    if (generation !== undefined) return [...this.lists[generation]];
    return this.lists.flatMap((list) => [...list]);
    // #endregion
  }

  /** Moves each younger generation, youngest first, to the back of this one. Returns its list. */
  merge(generation: Generation): GcList {
    // #region task 2
    const merged = this.lists[generation];
    for (const younger of this.lists.slice(0, generation)) merged.takeAll(younger);
    return merged;
    // #endregion
  }

  /** Moves a generation to the back of the next, if there is one. Returns the list that it is in. */
  promote(generation: Generation): GcList {
    // #region task 3
    if (generation === OLDEST) return this.lists[OLDEST];
    const older = this.lists[generation + 1];
    older.takeAll(this.lists[generation]);
    return older;
    // #endregion
  }

  /** Collects a generation and all younger ones, and promotes the survivors. */
  collect(generation: Generation): Tally {
    // #region task 4
    // An older object is no candidate, so its references count as coming from outside.
    const candidates = this.merge(generation);
    const garbage = this.cycles.findUnreachable(candidates);
    this.hooks.survived(candidates, generation);
    // Promote first: disposal runs finalizers, and what they create has survived nothing yet.
    const survivors = this.promote(generation);
    return this.hooks.dispose(garbage, survivors);
    // #endregion
  }
}
