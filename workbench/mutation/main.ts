import { checkChapters } from '../runner/command';
import { solutionOf, type Variant } from '../runner/variant';
import { instrument, type Mutant, type Position } from './stryker';
import { Trial, type Verdict } from './trial';

const LEAST_PERCENT = 95;
const LONGEST_EXCERPT = 90;

function describeMutant({ fileName, location, replacement }: Mutant, solution: Variant): string {
  const source = solution.get(fileName)!;
  const lines = source.split(/(?<=\n)/);
  const offsetOf = ({ line, column }: Position): number =>
    lines.slice(0, line).join('').length + column;
  const original = source.slice(offsetOf(location.start), offsetOf(location.end));
  return `${fileName}:${location.start.line + 1}  ${excerpt(original)}  →  ${excerpt(replacement)}`;
}

function excerpt(code: string): string {
  const line = code.replace(/\s+/g, ' ');
  return line.length > LONGEST_EXCERPT ? `${line.slice(0, LONGEST_EXCERPT)}…` : line;
}

void checkChapters(
  'mutation',
  `Fails unless a chapter's tests kill ${LEAST_PERCENT}% of its solution's mutants.`,
  async (workbook, chapter, testsOn) => {
    const solution = solutionOf(workbook, chapter);
    const instrumented = await instrument(workbook, solution);
    const trial = new Trial(instrumented, testsOn);
    const tally: Record<Verdict, number> = { failed: 0, endless: 0, survived: 0, unreached: 0 };
    for (const mutant of instrumented.mutants) {
      const verdict = trial.judge(mutant);
      tally[verdict] += 1;
      if (verdict === 'failed' || verdict === 'endless') continue;
      console.log(`  ${verdict} ${chapter.id}/${describeMutant(mutant, solution)}`);
    }
    trial.confirmTestsStillPass();

    const [killed, total] = [tally.failed + tally.endless, instrumented.mutants.length];
    const percent = (100 * killed) / total;
    const passed = percent >= LEAST_PERCENT;
    const score = `${killed} of ${total} killed (${percent.toFixed(1)}%), ${tally.endless} endless`;
    console.log(`${passed ? 'PASS' : 'FAIL'} mutants of ${chapter.id}: ${score}`);
    return passed;
  },
);
