import type { Generation } from '#given';
import type { Heap } from '../heap/heap';
import { observe } from '../heap/observe';
import { before, keepTime } from './clock';
import { MOST_SAMPLES, type Sample, thin, type Timeline } from './samples';

/** Regular samples are apart by this share of the time so far, as the end is not known. */
const SPACING = 1 / 2048;

/** Measures a heap at regular times, around each collection, and wherever its size turns. */
export class Sampler {
  private samples: Sample[] = [];
  private collections = 0;
  private running = true;
  private readonly now: () => number;
  private nextRegular = 0;
  /** Pools taken less pools returned. With `malloc`'s bytes, it is a quick gauge of what is live. */
  private pools = 0;
  // The extremes since the last regular sample.
  private highest = 0;
  private lowest = 0;
  private mostMapped = 0;

  /** Start it before the program. */
  constructor(private readonly heap: Heap) {
    const { arenas, pools, bulk, system } = heap;
    this.now = keepTime(heap, (time) => {
      if (time < this.nextRegular) return;
      this.nextRegular = time * (1 + SPACING);
      this.highest = this.lowest = this.gauge();
      this.mostMapped = system.mappedBytes();
      this.sample(time);
    });

    before(arenas, 'takePool', () => (this.pools += 1));
    before(arenas, 'returnPool', () => (this.pools -= 1));
    // A peak is the moment before a fall, and a trough the moment before a rise.
    const beforeFall = (): void => this.samplePeak();
    const beforeRise = (): void => this.sampleTrough();
    before(pools, 'free', beforeFall);
    before(bulk, 'freeRun', beforeFall);
    before(system, 'free', beforeFall);
    before(system, 'realloc', beforeFall);
    before(pools, 'allocate', beforeRise);
    before(bulk, 'allocateRuns', beforeRise);
    before(system, 'malloc', beforeRise);
    before(system, 'realloc', beforeRise);

    observe(
      heap,
      (event) => {
        if (event.kind !== 'collection-started') return this.sample(this.now());
        this.collections += 1;
        this.sample(this.now(), event.generation);
      },
      { only: 'collections' },
    );
  }

  /** Takes a last sample, and no more after it. */
  finish(label: string): Timeline {
    this.sample(this.now());
    this.running = false;
    return { label, samples: this.samples, collections: this.collections };
  }

  /** The timeline up to now, which goes on as if nobody had looked. */
  soFar(label: string): Timeline {
    const samples = [...this.samples, { time: this.now(), ...this.heap.usage() }];
    return { label, samples, collections: this.collections };
  }

  private gauge(): number {
    return this.pools * this.heap.profile.poolSize + this.heap.system.mallocBytes;
  }

  private samplePeak(): void {
    const mapped = this.heap.system.mappedBytes();
    if (this.gauge() <= this.highest && mapped <= this.mostMapped) return;
    this.highest = Math.max(this.highest, this.gauge());
    this.mostMapped = Math.max(this.mostMapped, mapped);
    this.sample(this.now());
  }

  private sampleTrough(): void {
    if (this.gauge() >= this.lowest) return;
    this.lowest = this.gauge();
    this.sample(this.now());
  }

  private sample(time: number, collection?: Generation): void {
    if (!this.running) return;
    const { liveBytes, mappedBytes } = this.heap.usage();
    if (this.samples.length === MOST_SAMPLES) this.samples = thin(this.samples);
    this.samples.push({ time, liveBytes, mappedBytes, collection });
  }
}
