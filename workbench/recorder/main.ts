import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { program } from 'commander';
import { planNames } from './names';
import { planPrograms } from './programs';
import { record } from './record';
import { planTraces } from './traces/plan';

async function main(filter: string, { check }: { check: boolean }): Promise<void> {
  const names = readdirSync('tests', { recursive: true, encoding: 'utf8' });
  const files = names.map((name) => join('tests', name));
  const plans = [planPrograms(files, filter), planTraces(files, filter), planNames(filter)];
  const jobs = plans.flatMap((plan) => plan.jobs);
  const existing = plans.flatMap((plan) => plan.existing);
  if (jobs.length + existing.length === 0) {
    throw new Error(`Nothing to record has "${filter}" in its path.`);
  }

  const { changes, faults } = await record({ jobs, existing }, check);
  for (const change of changes) console.log(change);
  for (const fault of faults) console.error(`${fault.trimEnd()}\n`);
  console.log(`Runs: ${jobs.length}. Files changed: ${changes.length}. Faults: ${faults.length}.`);
  if (faults.length > 0) process.exitCode = 1;
}

program
  .name('npm run record --')
  .description('Records what the four pinned builds of CPython do, for the tests to compare with.')
  .argument('[filter]', 'only what has this text in its path', '')
  .option('--check', 'change nothing, and fail if a recording is out of date', false)
  .action(main)
  .parseAsync()
  .catch((error: Error) => {
    console.error(error.message);
    process.exitCode = 2;
  });
