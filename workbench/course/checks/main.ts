import { program } from 'commander';
import { loadParser, runProgram } from '../../interpreter';
import { readWasm } from '../../interpreter/syntax/wasm-files';
import { chaptersMatching } from '../lookup';
import { Workbook } from '../workbook';
import { type Check, checksOf } from './chapter';

const SHOWN_FAULTS = 10;

async function main(filter: string): Promise<void> {
  const parser = await loadParser(readWasm());
  const tally = { passed: 0, failed: 0 };
  for (const chapter of chaptersMatching(filter)) {
    const started = performance.now();
    const checks = await checksOf(Workbook.own(), chapter, () => ({ runProgram, parser }));
    const failures = checks.flatMap(failureOf);
    const seconds = ((performance.now() - started) / 1000).toFixed(1);
    console.log(`${failures.length > 0 ? 'FAIL' : 'PASS'} stages of ${chapter.id} (${seconds} s)`);
    for (const failure of failures) console.log(failure);
    tally.failed += failures.length;
    tally.passed += checks.length - failures.length;
  }
  // `npm test` adds this to jest's count.
  process.send?.(tally);
  if (tally.failed > 0) process.exitCode = 1;
}

function failureOf(check: Check): string[] {
  let faults: string[];
  try {
    faults = check.faults();
  } catch (error) {
    faults = [(error as Error).message];
  }
  if (faults.length === 0) return [];
  const shown = faults.slice(0, SHOWN_FAULTS);
  if (faults.length > shown.length) shown.push(`… and ${faults.length - shown.length} more.`);
  return [`  ● ${check.name}\n${shown.join('\n').replace(/^/gm, '    ')}`];
}

program
  .name('npm run stages --')
  .description('Runs the tests on a freshly generated starter, and again after each task.')
  .argument('[filter]', 'only chapters with this text in their names', '')
  .action(main)
  .parseAsync()
  .catch((error: Error) => {
    console.error(error.message);
    process.exitCode = 1;
  });
