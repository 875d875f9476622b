import { join, relative } from 'node:path';
import { InvalidArgumentError, program } from 'commander';
import { shippedFaults } from '../checks/shipped';
import { chaptersMatching } from '../lookup';
import { Workbook } from '../workbook';
import { formattedStage } from './format';
import { compareStarters, installStarters } from './install';

interface Options {
  readonly check: boolean;
  readonly stage: number;
  readonly out?: string;
}

const workbook = Workbook.own();

async function main(filter: string, { check, stage, out }: Options): Promise<void> {
  if (stage > 0 && out === undefined) throw new Error('--stage needs --out.');
  for (const chapter of chaptersMatching(filter)) {
    const folder = join(out ?? workbook.path('chapters'), chapter.id);
    const starters = await formattedStage(workbook, chapter, stage);
    for (const [file, state] of (check ? compareStarters : installStarters)(folder, starters)) {
      const path = relative('.', join(folder, file));
      if (state === 'current') continue;
      if (check) fail(`${path} is ${state}.`);
      else if (state === 'edited') fail(`Kept ${path}: it is edited. Move it away for a new one.`);
      else console.log(`Wrote ${path}`);
    }
    if (check) shippedFaults(folder, chapter).forEach(fail);
  }
}

function fail(message: string): void {
  console.error(message);
  process.exitCode = 1;
}

function parseStage(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('It must be a number of tasks.');
  return Number(text);
}

program
  .name('npm run starters --')
  .description('Generates the starters from the solutions. It never overwrites an edited file.')
  .argument('[filter]', 'only chapters with this text in their names', '')
  .option(
    '--check',
    'change nothing, and fail on an old starter, a missing hint or a stray file',
    false,
  )
  .option('--stage <n>', 'leave tasks 1 to n written', parseStage, 0)
  .option('--out <folder>', 'write there instead of in chapters/')
  .action(main)
  .parseAsync()
  .catch((error: Error) => fail(error.message));
