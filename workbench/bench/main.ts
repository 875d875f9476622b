import { Argument, program } from 'commander';
import { benchSawtooth } from './sawtooth';
import { benchTests, type TestsOptions } from './tests';

const BENCHMARKS: Readonly<Record<string, (options: TestsOptions) => void>> = {
  tests: benchTests,
  sawtooth: benchSawtooth,
};

program
  .name('npm run bench --')
  .description(
    "tests: a chapter's tests after an edit, beside ts-jest's stock preset.\n" +
      'sawtooth: the full-size experiment of chapter 16, beside real CPython 3.9.',
  )
  .addArgument(new Argument('[name]', 'run only this one').choices(Object.keys(BENCHMARKS)))
  .option('--chapter <filter>', 'tests: the chapter to time', '03')
  .option('--runs <count>', 'tests: how many edits to time', '5')
  .action((name: string | undefined, options: TestsOptions) => {
    for (const each of name === undefined ? Object.keys(BENCHMARKS) : [name]) {
      BENCHMARKS[each](options);
      console.log();
    }
  })
  .parseAsync()
  .catch((error: Error) => {
    console.error(error.message);
    process.exitCode = 2;
  });
