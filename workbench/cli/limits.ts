// Stops a program that would never end, or would use up the process's memory.
import type * as V8 from 'node:v8';
import { runInNewContext } from 'node:vm';
import type { Heap } from '../heap/heap';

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
/** V8 aborts the process at its limit, and a large array needs room for a copy as it grows. */
const USABLE_SHARE = 0.7;

/** Looks at the real memory in use whenever the model has asked for another mebibyte. */
export function guardRealMemory({ system }: Heap): void {
  let unseen = 0;
  const mapArena = system.mapArena.bind(system);
  const malloc = system.malloc.bind(system);
  const realloc = system.realloc.bind(system);
  const note = <Value>(bytes: number, value: Value): Value => {
    if ((unseen += bytes) < MEGABYTE) return value;
    unseen = 0;
    checkRealMemory();
    return value;
  };
  system.mapArena = (): ReturnType<typeof mapArena> => note(MEGABYTE / 2, mapArena());
  system.malloc = (size): number => note(size, malloc(size));
  system.realloc = (address, size): number => note(size, realloc(address, size));
}

function checkRealMemory(): void {
  const statistics = loadV8().getHeapStatistics();
  const limit = USABLE_SHARE * statistics.heap_size_limit;
  if (statistics.used_heap_size + statistics.external_memory < limit) return;
  throw new LimitError(
    'memory',
    `stopped at the limit of ${Math.round(limit / MEGABYTE)} MB of real memory.`,
  );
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
      loadV8().setFlagsFromString('--heap-growing-percent=50');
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
