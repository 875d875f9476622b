import { Argument, program } from 'commander';
import { benchGrading } from './grading';
import { benchPlayground } from './playground';
import { benchSawtooth } from './sawtooth';
import { benchStart } from './start';
import { benchTests, type TestsOptions } from './tests';

const BENCHMARKS: Readonly<Record<string, (options: TestsOptions) => void | Promise<void>>> = {
  tests: benchTests,
  start: benchStart,
  sawtooth: benchSawtooth,
  playground: benchPlayground,
  grading: benchGrading,
};

program
  .name('npm run bench --')
  .description(
    "tests: a chapter's tests after an edit, beside ts-jest's stock preset.\n" +
      'start: from a save to its verdict under `npm start`, in each chapter.\n' +
      'grading: `heap-kata grade` on a class, beside `npx jest` on each submission.\n' +
      'playground: its download and its first output, beside Pyodide in the same browser.\n' +
      'sawtooth: the full-size experiment of chapter 16, beside real CPython 3.9.',
  )
  .addArgument(new Argument('[name]', 'run only this one').choices(Object.keys(BENCHMARKS)))
  .option('--chapter <filter>', 'the chapter to time; by default 03 for tests, and all for start')
  .option('--runs <count>', 'tests and playground: how many runs to time', '5')
  .option('--students <sizes>', 'grading: the sizes of the classes, as in 100,1000')
  .action(async (name: string | undefined, options: TestsOptions) => {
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
