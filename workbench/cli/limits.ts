// Stops a program that would never end, or would use up the process's memory.
import type * as V8 from 'node:v8';
import { runInNewContext } from 'node:vm';
import { workerData } from 'node:worker_threads';
import type { Heap } from '../heap/heap';
import type { ThreadData } from './python-thread';

/** A program was stopped. The message says why, and follows the file's name. */
export class LimitError extends Error {
  override readonly name = 'LimitError';

  constructor(
    readonly limit: 'time' | 'memory',
    message: string,
  ) {
    super(message);
  }
}

/** Calls `job`, and stops it wherever it is if it takes too long. 0 seconds means no limit. */
export function withinSeconds<Result>(seconds: number, job: () => Result): Result {
  if (seconds === 0) return job();
  try {
    return runInNewContext(
      'job()',
      { job },
      { timeout: Math.ceil(seconds * 1000), displayErrors: false },
    ) as Result;
  } catch (error) {
    if ((error as NodeJS.ErrnoException)?.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    throw new LimitError('time', `stopped after ${seconds} s. To allow longer, use --time-limit.`);
  }
}

const MEGABYTE = 2 ** 20;
/** The rest of Node's heap is for garbage, and for the copy that a large array makes as it grows. */
const USABLE_SHARE = 0.7;
/** How much garbage may gather before it is collected again, for a program that is near the limit. */
const GARBAGE_SHARE = 0.1;

/** Looks at the real memory in use whenever the model has asked for another mebibyte. */
export function guardRealMemory({ system }: Heap): void {
  let unseen = 0;
  let checkRealMemory: (() => void) | undefined;
  const mapArena = system.mapArena.bind(system);
  const malloc = system.malloc.bind(system);
  const realloc = system.realloc.bind(system);
  const note = <Value>(bytes: number, value: Value): Value => {
    if ((unseen += bytes) < MEGABYTE) return value;
    unseen = 0;
    (checkRealMemory ??= realMemoryCheck())();
    return value;
  };
  system.mapArena = (): ReturnType<typeof mapArena> => note(MEGABYTE / 2, mapArena());
  system.malloc = (size): number => note(size, malloc(size));
  system.realloc = (address, size): number => note(size, realloc(address, size));
}

function realMemoryCheck(): () => void {
  const v8 = loadV8();
  const allowed =
    (workerData as ThreadData | null)?.heapLimit ?? v8.getHeapStatistics().heap_size_limit;
  const limit = USABLE_SHARE * allowed;
  const inUse = (): number => {
    const statistics = v8.getHeapStatistics();
    return statistics.used_heap_size + statistics.external_memory;
  };
  let nextCollection = limit;
  let isHalfFull = false;
  return () => {
    const used = inUse();
    // V8 would let its garbage fill the thread's spare room.
    if (!isHalfFull && (isHalfFull = used > limit / 2)) collectSooner();
    if (used < nextCollection) return;
    v8.setFlagsFromString('--expose-gc');
    runInNewContext('gc()');
    const live = inUse();
    nextCollection = Math.max(limit, live + GARBAGE_SHARE * allowed);
    if (live < limit) return;
    const megabytes = Math.round(limit / MEGABYTE);
    throw new LimitError('memory', `stopped at the limit of ${megabytes} MB of real memory.`);
  };
}

function collectSooner(): void {
  loadV8().setFlagsFromString('--heap-growing-percent=50');
}

/** Their records take about 100 MB. */
const MANY_POOLS = 500_000;

/**
 * V8 lets its own garbage grow to three times what is live, which is a gigabyte once the model has
 * millions of pools. This makes it collect sooner, but only then, as doing so takes time.
 */
export function collectSoonerWhenLarge({ system, profile }: Heap): void {
  const mapArena = system.mapArena.bind(system);
  system.mapArena = (): ReturnType<typeof mapArena> => {
    if (system.arenaCount * (profile.arenaSize / profile.poolSize) >= MANY_POOLS) {
      collectSooner();
      system.mapArena = mapArena;
    }
    return mapArena();
  };
}

/** Loading this module takes a few milliseconds, which a small program should not pay. */
function loadV8(): typeof V8 {
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  return require('node:v8') as typeof V8;
}
