import { checkChapters } from '../../runner/command';
import { solutionOf } from '../../runner/variant';
import { FEWEST_MISTAKES, mistakeFault, readMistakes, testsFrom } from './mistakes';

void checkChapters(
  'mistakes',
  "Checks that a chapter's tests reject each wrong solution in its mistakes.json, and say why.",
  (workbook, chapter, testsOn) => {
    const solution = solutionOf(workbook, chapter);
    const mistakes = readMistakes(workbook, chapter);
    const faults = mistakes.flatMap((mistake) => {
      const fault = mistakeFault(mistake, solution, testsFrom(chapter, mistake.file, testsOn));
      return fault === undefined ? [] : `${mistake.title}\n${fault.replace(/^/gm, '    ')}`;
    });
    if (mistakes.length < FEWEST_MISTAKES) {
      faults.push(`tests/${chapter.id}/mistakes.json needs at least ${FEWEST_MISTAKES} entries.`);
    }
    const verdict = faults.length === 0 ? 'PASS' : 'FAIL';
    console.log(`${verdict} ${mistakes.length} mistakes of ${chapter.id}`);
    for (const fault of faults) console.log(`  ● ${fault}`);
    return faults.length === 0;
  },
);
