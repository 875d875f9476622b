import {
  Container,
  type DebugSettings,
  type GcList,
  type Generation,
  type Generations,
  LinkedList,
  type ObjectType,
  PROFILES,
  type Tally,
  type ThresholdHooks,
  type Thresholds,
  type Version,
} from '#given';
import { chapterKit } from '#kit';

export const kit = chapterKit('06-thresholds');

export type Triple = [number, number, number];

/** A scheduler on a stand-in for chapter 5, which notes each collection and examines nothing. */
export class Bench {
  readonly scheduler: Thresholds;
  /** The generation of each collection so far. */
  readonly taken: Generation[] = [];
  readonly debug: DebugSettings = { flags: 0 };
  /** They do nothing, until a test replaces them. */
  readonly hooks: ThresholdHooks = {
    notify() {},
    log() {},
    clearFreeLists() {},
    frozenCount: () => 0,
  };
  /** What each collection finds. */
  tally: Tally = { collected: 0, uncollectable: 0 };
  /** Runs in the middle of each collection, as a finalizer would. */
  during?: (generation: Generation) => void;

  constructor(version: Version = '3.9', thresholds?: Triple) {
    const generations = {
      lists: [listOf(0), listOf(0), listOf(0)],
      collect: (generation: Generation): Tally => {
        this.taken.push(generation);
        // A scheduler that nests collections would otherwise overflow the stack, and say no more.
        const { during } = this;
        this.during = undefined;
        during?.(generation);
        this.during = during;
        return this.tally;
      },
    } satisfies Partial<Generations> as unknown as Generations;
    const { Scheduler } = kit.choice['06-thresholds'];
    this.scheduler = new Scheduler(PROFILES[version], generations, this.debug, this.hooks);
    Object.assign(this.scheduler.thresholds, thresholds);
  }

  get counts(): Triple {
    return [...this.scheduler.counts];
  }

  set counts(counts: Triple) {
    Object.assign(this.scheduler.counts, counts);
  }

  allocate(times: number): void {
    for (let done = 0; done < times; done++) this.scheduler.noteAllocation();
  }

  free(times: number): void {
    for (let done = 0; done < times; done++) this.scheduler.noteFree();
  }

  /** Tells the scheduler that so many objects have survived a collection. */
  survive(size: number, generation: Generation): void {
    this.scheduler.noteSurvivors(listOf(size), generation);
  }
}

const SURVIVOR: ObjectType = { name: 'survivor', size: 32, isContainer: true, dealloc() {} };

function listOf(size: number): GcList {
  const list: GcList = new LinkedList();
  for (let made = 0; made < size; made++)
    list.pushBack(new Container(SURVIVOR, 0, SURVIVOR.size, null));
  return list;
}
