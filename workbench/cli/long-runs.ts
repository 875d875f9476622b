// What a long or large run needs from the process around it.
import type * as V8 from 'node:v8';
import type { Heap } from '../heap/heap';
import { formatBytes, keepTime } from '../plot';
import type { Output } from './output';

const QUIET_MILLISECONDS = 1000;
const MILLISECONDS_BETWEEN = 200;
const OBJECTS_BETWEEN_LOOKS = 5000;

/** Keeps a line on the terminal up to date, once a run has lasted a second. */
export function showProgress(heap: Heap, output: Output): void {
  let nextLook = 0;
  let nextLine = performance.now() + QUIET_MILLISECONDS;
  keepTime(heap, (objects) => {
    if (objects < nextLook) return;
    nextLook = objects + OBJECTS_BETWEEN_LOOKS;
    if (performance.now() < nextLine) return;
    nextLine = performance.now() + MILLISECONDS_BETWEEN;
    const mapped = formatBytes(heap.usage().mappedBytes);
    const made = objects.toLocaleString('en-GB');
    output.status(`${heap.profile.release}: ${made} objects made, ${mapped} mapped`);
  });
}

/** Their records take about 100 MB. */
const MANY_POOLS = 500_000;

/**
 * V8 lets its own garbage grow to three times what is live, which is a gigabyte once the model has
 * millions of pools. This makes it collect sooner, but only then, as doing so takes time.
 */
export function limitRealMemory({ system, profile }: Heap): void {
  const mapArena = system.mapArena.bind(system);
  system.mapArena = (): ReturnType<typeof mapArena> => {
    if (system.arenaCount * (profile.arenaSize / profile.poolSize) >= MANY_POOLS) {
      // Loading this module takes a few milliseconds, which a short run should not pay.
      // eslint-disable-next-line @typescript-eslint/no-require-imports
      (require('node:v8') as typeof V8).setFlagsFromString('--heap-growing-percent=50');
      system.mapArena = mapArena;
    }
    return mapArena();
  };
}
