// The command's entry point.
import { join } from 'node:path';
import { isMainThread } from 'node:worker_threads';
import { requireWithCache } from '../build/code-cache';
import { DIST } from '../build/dist';
import type * as Main from './main';
import { startPythonThread } from './python-thread';

const RUNS_PYTHON = ['run', 'plot', 'compare', 'leaks'];

const argv = process.argv.slice(2);
if (isMainThread && RUNS_PYTHON.includes(argv[0])) {
  startPythonThread(__filename, argv);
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
