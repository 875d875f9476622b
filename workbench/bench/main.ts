import { Argument, program } from 'commander';
import { count } from '../cli/options';
import { benchGrading } from './grading';
import type { BenchOptions } from './options';
import { benchPlayground } from './playground';
import { benchRun, benchWorkloads } from './programs';
import { benchSawtooth } from './sawtooth';
import { benchStart } from './start';
import { benchTests } from './tests';

const BENCHMARKS: Readonly<Record<string, (options: BenchOptions) => void | Promise<void>>> = {
  run: benchRun,
  workloads: benchWorkloads,
  tests: benchTests,
  start: benchStart,
  sawtooth: benchSawtooth,
  playground: benchPlayground,
  grading: benchGrading,
};

program
  .name('npm run bench --')
  .description(
    'run: three programs, beside Pyodide, Skulpt and real CPython.\n' +
      'workloads: ten more at two sizes, through run, plot and leaks.\n' +
      "tests: a chapter's tests after an edit, beside ts-jest's stock preset.\n" +
      'start: from a save to its verdict under `npm start`, in each chapter.\n' +
      'grading: `heap-kata grade` on a class, beside `npx jest` on each submission.\n' +
      'playground: its download and its first output, beside Pyodide in the same browser.\n' +
      'sawtooth: the full-size experiment of chapter 16, beside real CPython 3.9.',
  )
  .addArgument(new Argument('[name]', 'run only this one').choices(Object.keys(BENCHMARKS)))
  .option('--chapter <filter>', 'the chapter to time; by default 03 for tests, and all for start')
  .option('--runs <count>', 'how many runs to take the median of', count, 5)
  .option('--workload <name>', 'workloads: time only this one')
  .option('--students <sizes>', 'grading: the sizes of the classes, as in 100,1000')
  .action(async (name: string | undefined, options: BenchOptions) => {
    for (const each of name === undefined ? Object.keys(BENCHMARKS) : [name]) {
      await BENCHMARKS[each](options);
      console.log();
    }
  })
  .parseAsync()
  .catch((error: Error) => {
    console.error(error.message);
    process.exitCode = 2;
  });
