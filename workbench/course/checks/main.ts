import { program } from 'commander';
import { checkChapters } from '../../runner/command';
import { type Check, checksOf } from './chapter';

const SHOWN_FAULTS = 10;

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

async function main(): Promise<void> {
  const tally = { passed: 0, failed: 0 };
  program.option('--skip-last', 'leave out the last stage, which is the solution', false);
  const finished = await checkChapters(
    'stages',
    'Runs the tests on a freshly generated starter, and again after each task.',
    (workbook, chapter, testsOn) => {
      const started = performance.now();
      const checks = checksOf(workbook, chapter, testsOn, program.opts().skipLast);
      const failures = checks.flatMap(failureOf);
      const seconds = ((performance.now() - started) / 1000).toFixed(1);
      const verdict = failures.length > 0 ? 'FAIL' : 'PASS';
      console.log(`${verdict} stages of ${chapter.id} (${seconds} s)`);
      for (const failure of failures) console.log(failure);
      tally.failed += failures.length;
      tally.passed += checks.length - failures.length;
      return failures.length === 0;
    },
  );
  // `npm test` adds this to jest's count.
  if (finished) process.send?.(tally);
}

void main();
