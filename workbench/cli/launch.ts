// The command's entry point. Python's special methods nest on JavaScript's stack, and the main
// thread's is too small for 1000 levels. Only a new thread can be given a larger one.
import { join } from 'node:path';
import { isMainThread, Worker } from 'node:worker_threads';
import { requireWithCache } from '../build/code-cache';
import { DIST } from '../build/dist';
import { EXIT } from './exit-codes';
import type * as Main from './main';

const RUNS_PYTHON = ['run', 'plot', 'compare', 'leaks'];
const STACK_MEGABYTES = 48;

const argv = process.argv.slice(2);
if (isMainThread && RUNS_PYTHON.includes(argv[0])) {
  const thread = new Worker(__filename, { argv, resourceLimits: { stackSizeMb: STACK_MEGABYTES } });
  thread.on('exit', (code) => (process.exitCode ??= code));
  thread.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
    console.error('heap-kata: the program was stopped, as real memory has run out.');
    process.exitCode = EXIT.refused;
  });
} else {
  const { module } = requireWithCache(
    join(__dirname, DIST.bundle),
    join(__dirname, DIST.codeCache),
  );
  void (module.exports as typeof Main).main(argv).then(() => {
    // All is written by now, and V8 would first finish the collecting and compiling that it has queued.
    if (!isMainThread) process.exit();
  });
}
