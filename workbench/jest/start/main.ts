import { program } from 'commander';
import { runCLI } from 'jest';
import { chaptersMatching } from '../../course/lookup';
import { Workbook } from '../../course/workbook';
import { Guide } from './guide';

const workbook = Workbook.own();

// In band, a run reuses the loaded compiler, and answers several times sooner than workers do.
// With no reporter, `verbose` only lets the learner's `console.log` through.
const QUIET_RUN = { $0: 'jest', _: [], runInBand: true, reporters: [], verbose: true };

async function watch({ chapter }: Guide): Promise<void> {
  const plugin = [workbook.path('workbench/jest/plugins/guide.cjs'), { chapter: chapter.id }];
  await runCLI({ ...QUIET_RUN, watchAll: true, watchPlugins: [plugin] }, [workbook.root]);
}

async function printOnce(guide: Guide): Promise<void> {
  let screen: string | undefined;
  while (screen === undefined) {
    const run = { ...QUIET_RUN, runTestsByPath: true, _: workbook.testFiles(guide.chapter) };
    const { results } = await runCLI({ ...run, passWithNoTests: true }, [workbook.root]);
    screen = guide.conclude(results.testResults);
  }
  console.log(screen);
}

program
  .name('npm start --')
  .description('Shows your next task, and tests it each time you save.')
  .argument('[chapter]', 'where to start, as 3, 03 or refcounting')
  .action((name?: string) => {
    const [chosen] = name ? chaptersMatching(name.replace(/^\d$/, '0$&')) : [];
    const guide = new Guide(workbook, chosen);
    return process.stdin.isTTY && process.stdout.isTTY ? watch(guide) : printOnce(guide);
  })
  .parseAsync()
  .catch((error: Error) => {
    console.error(error.message);
    process.exitCode = 2;
  });
