import type {
  Allocator,
  Arenas,
  ArenaStatistics,
  BulkAllocator,
  Container,
  Cycles,
  DebugSettings,
  DictHooks,
  Dicts,
  FinalizerHooks,
  Finalizers,
  FreeLists,
  Freezer,
  Generations,
  Lists,
  ObjectMemory,
  Pools,
  Profile,
  RefCounts,
  System,
  ThresholdHooks,
  Thresholds,
  Tuples,
  WeakRefHooks,
  WeakRefs,
} from '#given';
import type { Collector } from './collectors';
import type { ObjectRuns } from './object-runs';

/** What the chapters need from whatever runs on the heap. The interpreter fills these in. */
export interface Host
  extends
    Pick<ThresholdHooks, 'notify' | 'log'>,
    Pick<FinalizerHooks, 'keep' | 'report'>,
    Pick<DictHooks, 'equal' | 'isString'>,
    WeakRefHooks {
  /** Runs `clearAll` while holding the tuple in which CPython gathers a dying object's callbacks. */
  withCallbackTuple(object: Container, clearAll: () => void): void;
}

/** A host with no program on it: keys are equal only to themselves, and nobody is listening. */
export function idleHost(keep: (object: Container) => void): Host {
  const ignore = (): void => {};
  return {
    notify: ignore,
    log: ignore,
    report: ignore,
    call: ignore,
    keep,
    withCallbackTuple: (_object, clearAll) => clearAll(),
    equal: (stored, wanted) => stored === wanted,
    isString: () => false,
  };
}

/** Chapters 1, 2 and 16, wired together. */
export interface AllocatorParts {
  readonly system: System;
  readonly arenas: Arenas;
  readonly pools: Pools;
  readonly bulk: BulkAllocator;
  readonly runs: ObjectRuns;
  /** pymalloc: `PyObject_Malloc` and its two companions. */
  readonly allocator: Allocator;
  /** Where the storage behind containers comes from: `PyMem_Malloc`. */
  readonly storage: Allocator;
  statistics(): ArenaStatistics;
}

/** Chapters 3 to 8 and 10. */
export interface CollectorParts {
  readonly memory: ObjectMemory;
  readonly counts: RefCounts;
  readonly cycles: Cycles;
  readonly generations: Generations;
  readonly thresholds: Thresholds;
  readonly finalizers: Finalizers;
  readonly weakrefs: WeakRefs;
  readonly freezer: Freezer;
  readonly debug: DebugSettings;
  /** Under a tracing collector, runs the finalizers and callbacks that are queued. */
  runFinalizers?(): void;
}

/** Chapters 11 to 13. */
export interface ContainerParts {
  readonly lists: Lists;
  readonly tuples: Tuples;
  readonly freeLists: FreeLists;
  readonly dicts: Dicts;
}

/** How much memory a heap has at one moment. */
export interface Usage {
  /** In blocks that have been handed out and not reclaimed. Garbage counts until it is collected. */
  readonly liveBytes: number;
  /** All that the process holds from the system, in use or not. */
  readonly mappedBytes: number;
}

/** A whole memory manager. Heaps share no state, so any number can run in one process. */
export interface Heap extends AllocatorParts, CollectorParts, ContainerParts {
  readonly profile: Profile;
  readonly host: Host;
  readonly collector: Collector;
  /** Cheap enough to call thousands of times, however large the heap. */
  usage(): Usage;
}
