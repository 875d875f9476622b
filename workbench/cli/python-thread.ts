// The thread that runs Python. Special methods nest on JavaScript's stack, and the main thread's is
// too small for 1000 levels. Only a new thread can be given a larger stack, or a larger heap.
import { getHeapStatistics, setFlagsFromString } from 'node:v8';
import { Worker } from 'node:worker_threads';
import { EXIT } from './exit-codes';

/** What the thread is told. */
export interface ThreadData {
  /** The bytes that Node was allowed, which is what a program is held to. */
  readonly heapLimit: number;
}

const MEGABYTE = 2 ** 20;
const STACK_MEGABYTES = 48;
/**
 * V8 aborts the process if one large string or array does not fit its heap. So the thread's heap
 * has this much to spare, and the program is stopped after such a step, not in it.
 */
const SPARE_MEGABYTES = 4096;
const WATCH_MILLISECONDS = 50;

export function startPythonThread(file: string, argv: string[]): void {
  const heapLimit = getHeapStatistics().heap_size_limit;
  // This option, if it was given, would override the thread's own limit.
  setFlagsFromString('--max-old-space-size=0');
  const thread = new Worker(file, {
    argv,
    workerData: { heapLimit } satisfies ThreadData,
    resourceLimits: {
      stackSizeMb: STACK_MEGABYTES,
      maxOldGenerationSizeMb: heapLimit / MEGABYTE + SPARE_MEGABYTES,
    },
  });

  const stop = (): void => {
    clearInterval(watch);
    console.error('heap-kata: the program was stopped, as real memory has run out.');
    process.exitCode = EXIT.refused;
    void thread.terminate();
  };
  // The thread checks when the model allocates. But a string takes its room when it is first read.
  const watch = setInterval(() => {
    if (process.memoryUsage.rss() > heapLimit + (SPARE_MEGABYTES / 2) * MEGABYTE) stop();
  }, WATCH_MILLISECONDS).unref();
  thread.on('exit', (code) => (process.exitCode ??= code));
  thread.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
    stop();
  });
}
