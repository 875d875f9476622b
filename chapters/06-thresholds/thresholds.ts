// Chapter 6: Thresholds. README.md explains each task.
// Test your work with `npm start` or `npx jest tests/06`.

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
  todo,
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
    return todo('06-thresholds', 1, 'noteAllocation');
  }

  /** A container's block has gone back to the allocator. */
  noteFree(): void {
    return todo('06-thresholds', 1, 'noteFree');
  }

  /** `gc.collect(generation)`. Inside another collection it does nothing, and returns 0. */
  collect(generation: Generation): number {
    return todo('06-thresholds', 2, 'collect');
  }

  /** The generation that an automatic collection would take now, or null if none needs one. */
  chooseGeneration(): Generation | null {
    return todo('06-thresholds', 3, 'chooseGeneration');
  }

  /** Collects the generation that needs it, if any does. */
  private collectAutomatically(): void {
    return todo('06-thresholds', 3, 'collectAutomatically');
  }

  /** These objects have survived a collection, and are about to be promoted. */
  noteSurvivors(survivors: GcList, generation: Generation): void {
    return todo('06-thresholds', 4, 'noteSurvivors');
  }

  /** The 25% rule: whether the oldest generation has grown enough to be examined again. */
  private fullCollectionPays(): boolean {
    return todo('06-thresholds', 4, 'fullCollectionPays');
  }

  /** Tells the callbacks, then the debug log, that a collection is starting. */
  private reportStart(generation: Generation): void {
    return todo('06-thresholds', 5, 'reportStart');
  }

  /** Tells the debug log, the statistics, then the callbacks, what a collection found. */
  private reportStop(generation: Generation, tally: Tally): void {
    return todo('06-thresholds', 5, 'reportStop');
  }

  /** The interpreter is at a safe point. Does nothing unless a collection is `due`. */
  collectIfDue(): void {
    if (this.due) this.collectDeferred();
  }

  /** Deals with the collection that an allocation has put off. */
  private collectDeferred(): void {
    return todo('06-thresholds', 6, 'collectDeferred');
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
