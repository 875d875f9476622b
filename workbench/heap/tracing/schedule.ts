import {
  type Generation,
  type Generations,
  type GenerationStatistics,
  OLDEST,
  type Profile,
  type Tally,
  type Thresholds,
} from '#given';
import type { Host } from '../heap';
import type { Policy } from './policies';
import type { Spaces } from './spaces';
import type { Undertaker } from './undertaker';

/**
 * Stands in for chapter 6 under a tracing collector, where bytes decide when to collect. A minor
 * collection is one of generation 0. A program may set the thresholds, to no effect.
 */
export class TracingSchedule implements Thresholds {
  readonly counts: [number, number, number] = [0, 0, 0];
  readonly thresholds: [number, number, number];
  readonly statistics: readonly GenerationStatistics[];
  /** Whether full collections start by themselves. Minor ones always do. */
  enabled = true;

  private collecting = false;
  /** The safe points that have passed while finalizers were waiting. */
  private waited = 0;

  constructor(
    profile: Profile,
    private readonly policy: Policy,
    private readonly spaces: Spaces,
    private readonly undertaker: Undertaker,
    private readonly generations: Pick<Generations, 'collect'>,
    private readonly host: Pick<Host, 'notify'>,
  ) {
    this.thresholds = [...profile.thresholds];
    this.statistics = this.counts.map(() => ({ collections: 0, collected: 0, uncollectable: 0 }));
  }

  get due(): boolean {
    return this.spaces.needsMinor() || this.undertaker.hasWork();
  }

  /** An object is about to be made. A builtin such as `sum` can make millions between safe points. */
  noteAllocation(): void {
    if (!this.spaces.overflows()) return;
    this.spaces.cautious = true;
    this.run(0);
    this.spaces.cautious = false;
  }

  noteFree(): void {}

  noteSurvivors(): void {}

  chooseGeneration(): Generation | null {
    if (!this.spaces.needsMinor()) return null;
    return this.enabled && this.spaces.needsMajor() ? OLDEST : 0;
  }

  collectIfDue(): void {
    if (this.collecting) return;
    const generation = this.chooseGeneration();
    if (generation !== null) this.announceAndRun(generation);
    if (this.undertaker.hasWork() && this.waited++ >= this.policy.finalizerDelay) this.finalize();
  }

  /** A full collection, whichever generation is asked for. Returns how many objects died. */
  collect(): number {
    if (this.collecting) return 0;
    this.finalize();
    const { collected } = this.announceAndRun(OLDEST);
    this.spaces.giveBack();
    if (this.policy.finalizerDelay === 0) this.finalize();
    return collected;
  }

  /** Runs the finalizers and callbacks that are queued, without further delay. */
  finalize(): void {
    this.waited = 0;
    this.undertaker.work();
  }

  private announceAndRun(generation: Generation): Tally {
    this.collecting = true;
    this.host.notify('start', generation, { collected: 0, uncollectable: 0 });
    const tally = this.run(generation);
    this.host.notify('stop', generation, tally);
    this.collecting = false;
    return tally;
  }

  private run(generation: Generation): Tally {
    const tally = this.generations.collect(generation);
    this.statistics[generation].collections += 1;
    this.statistics[generation].collected += tally.collected;
    return tally;
  }
}
