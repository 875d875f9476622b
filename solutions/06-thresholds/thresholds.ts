import {
  DEBUG_STATS,
  type DebugSettings,
  type GcList,
  type Generation,
  type Generations,
  type GenerationStatistics,
  OLDEST,
  type Profile,
  type Tally,
  type ThresholdHooks,
  type Thresholds,
} from '#given';

/** Decides when to collect, and which generation. */
export class Scheduler implements Thresholds {
  /** Count 0 is containers allocated less those freed. The other two count collections. */
  readonly counts: [number, number, number] = [0, 0, 0];
  /** A generation needs collecting once its count is above its threshold. */
  readonly thresholds: [number, number, number];
  readonly statistics: readonly GenerationStatistics[];
  /** Whether collections start by themselves. */
  enabled = true;
  /** Whether a collection waits for the interpreter's next safe point. */
  due = false;

  /** Whether a collection is in progress. */
  private collecting = false;
  /** How many objects survived the last full collection. */
  private longLivedTotal = 0;
  /** How many objects have been promoted to the oldest generation since then. */
  private longLivedPending = 0;

  constructor(
    private readonly profile: Profile,
    private readonly generations: Generations,
    private readonly debug: DebugSettings,
    private readonly hooks: ThresholdHooks,
  ) {
    this.thresholds = [...profile.thresholds];
    this.statistics = this.counts.map(() => ({ collections: 0, collected: 0, uncollectable: 0 }));
  }

  /** A container is getting a block from the allocator. This may start a collection. */
  noteAllocation(): void {
    // #region task 1
    this.counts[0] += 1;
    // #region adds 3
    const threshold = this.thresholds[0];
    const switchedOff = !this.enabled || threshold === 0;
    if (switchedOff || this.collecting || this.counts[0] <= threshold) return;
    // #endregion
    // #region adds 6
    if (this.profile.collectsAtSafePoints) {
      this.due = true;
      return;
    }
    // #endregion
    this.collectAutomatically(); // task 3
    // #endregion
  }

  /** A container's block has gone back to the allocator. */
  noteFree(): void {
    // #region task 1
    if (this.counts[0] > 0) this.counts[0] -= 1;
    // #endregion
  }

  /** `gc.collect(generation)`. Inside another collection it does nothing, and returns 0. */
  collect(generation: Generation): number {
    // #region task 2
    // Finalizers and callbacks run in the middle of a collection, and may ask for another.
    if (this.collecting) return 0;
    this.collecting = true;
    this.reportStart(generation); // task 5

    // Before the work, not after: what finalizers allocate counts towards the next collection.
    this.counts.fill(0, 0, generation + 1);
    if (generation !== OLDEST) this.counts[generation + 1] += 1;
    const tally = this.generations.collect(generation);
    if (generation === OLDEST) this.hooks.clearFreeLists();

    this.reportStop(generation, tally); // task 5
    this.collecting = false;
    return tally.collected + tally.uncollectable;
    // #endregion
  }

  /** The generation that an automatic collection would take now, or null if none needs one. */
  chooseGeneration(): Generation | null {
    // #region task 3
    // Oldest first, as collecting a generation collects the younger ones too.
    for (const generation of [2, 1, 0] as const) {
      if (generation === OLDEST && !this.fullCollectionPays()) continue; // task 4
      if (this.counts[generation] > this.thresholds[generation]) return generation;
    }
    return null;
    // #endregion
  }

  /** Collects the generation that needs it, if any does. */
  private collectAutomatically(): void {
    // #region task 3
    const generation = this.chooseGeneration();
    if (generation !== null) this.collect(generation);
    // #endregion
  }

  /** These objects have survived a collection, and are about to be promoted. */
  noteSurvivors(survivors: GcList, generation: Generation): void {
    // #region task 4
    if (generation === OLDEST) {
      this.longLivedTotal = survivors.size();
      this.longLivedPending = 0;
    } else if (generation === OLDEST - 1) {
      this.longLivedPending += survivors.size();
    }
    // #endregion
  }

  /** The 25% rule: whether the oldest generation has grown enough to be examined again. */
  private fullCollectionPays(): boolean {
    // #region task 4
    return this.longLivedPending >= Math.floor(this.longLivedTotal / 4);
    // #endregion
  }

  /** Tells the callbacks, then the debug log, that a collection is starting. */
  private reportStart(generation: Generation): void {
    // #region task 5
    this.hooks.notify('start', generation, { collected: 0, uncollectable: 0 });
    if (this.debug.flags & DEBUG_STATS) this.hooks.log(this.startText(generation));
    // #endregion
  }

  /** Tells the debug log, the statistics, then the callbacks, what a collection found. */
  private reportStop(generation: Generation, tally: Tally): void {
    // #region task 5
    if (this.debug.flags & DEBUG_STATS) this.hooks.log(this.stopText(tally));
    const statistics = this.statistics[generation];
    statistics.collections += 1;
    statistics.collected += tally.collected;
    statistics.uncollectable += tally.uncollectable;
    this.hooks.notify('stop', generation, tally);
    // #endregion
  }

  /** The interpreter is at a safe point. Does nothing unless a collection is `due`. */
  collectIfDue(): void {
    if (this.due) this.collectDeferred();
  }

  /** Deals with the collection that an allocation has put off. */
  private collectDeferred(): void {
    // #region task 6
    this.due = false;
    // The program has run on since the allocation, so the choice is made only now.
    if (this.enabled) this.collectAutomatically();
    // #endregion
  }

  /** What `DEBUG_STATS` logs before a collection. */
  private startText(generation: Generation): string {
    const sizes = this.generations.lists.map((list) => list.size()).join(' ');
    const text = `gc: collecting generation ${generation}...\ngc: objects in each generation: ${sizes}\n`;
    if (!this.profile.hasPermanentGeneration) return text;
    return `${text}gc: objects in permanent generation: ${this.hooks.frozenCount()}\n`;
  }

  /** What it logs afterwards. In the model a collection takes no time. */
  private stopText({ collected, uncollectable }: Tally): string {
    const unreachable = collected + uncollectable;
    const found =
      unreachable > 0 || this.profile.logsEmptyTally
        ? `${unreachable} unreachable, ${uncollectable} uncollectable, `
        : '';
    return `gc: done, ${found}0.0000s elapsed${this.profile.logEnding}`;
  }
}
