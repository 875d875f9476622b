// Checks of a chapter's folder as it is shipped. A learner may change anything there, so these
// belong to CI and not to `npm test`.
import { join } from 'node:path';
import type { Chapter } from '../chapter';
import { parseHints } from '../hints';
import { filesOf, taskNumbersOf } from '../lookup';
import { FINGERPRINTS } from '../starters/install';
import { taskTitle } from '../titles';
import { filesUnder, readText } from '../workbook';

const RUNGS = ['A question', 'The invariant', 'Pseudocode'];

export function shippedFaults(folder: string, chapter: Chapter): string[] {
  const expected = [...filesOf(chapter), 'README.md', 'hints.md', FINGERPRINTS];
  const present = filesUnder(folder).filter((file) => !/^figures\/[^/]+\.svg$/.test(file));
  return [
    ...(present.includes('README.md') ? [] : ['README.md is missing.']),
    ...present.filter((file) => !expected.includes(file)).map((file) => `${file} is a stray file.`),
    ...hintFaults(chapter, readText(join(folder, 'hints.md')) ?? ''),
  ].map((fault) => `chapters/${chapter.id}/${fault}`);
}

function hintFaults(chapter: Chapter, hints: string): string[] {
  return taskNumbersOf(chapter).flatMap((task) => {
    const title = taskTitle(chapter, task);
    const rungs = parseHints(hints, chapter, task)?.map(({ summary }) => summary);
    if (rungs === undefined) return `hints.md has no section "${title}".`;
    return rungs.join() === RUNGS.join() ? [] : `hints.md, ${title}, needs ${RUNGS.join(', ')}.`;
  });
}
