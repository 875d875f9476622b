import { numeral } from '../drawing/numeral';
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
    output.status(`${heap.profile.release}: ${numeral(objects)} objects made, ${mapped} mapped`);
  });
}
