import type { Chapter } from '../course/chapter';
import { learnersChapters } from '../course/ownership';
import type { Workbook } from '../course/workbook';
import type { Examiner } from './examiner';
import type { Failure } from './failure';

/**
 * The learner's earlier chapter that makes a test fail, if one does. The test is run again on the
 * reference, and the learner's chapters are put back one by one until it fails.
 */
export async function findCulprit(
  workbook: Workbook,
  examiner: Pick<Examiner, 'open' | 'run'>,
  chapter: Chapter,
  task: number,
  { title, missingBody, ranAway, places }: Failure,
): Promise<Chapter | undefined> {
  const earlier = learnersChapters(workbook.read, chapter).filter((one) => one !== chapter);
  if (earlier.length === 0 || missingBody !== undefined) return undefined;
  // Waiting a second time for a loop in this very chapter would teach nothing.
  if (ranAway && places[0]?.startsWith(`chapters/${chapter.id}/`)) return undefined;

  for (let own = 0; own <= earlier.length; own++) {
    const { tests } = await examiner.open(chapter, earlier.slice(own));
    const test = tests?.find((one) => one.task === task && one.title === title);
    if (test === undefined) return undefined;
    if ((await examiner.run(test)).failure) return own === 0 ? undefined : earlier[own - 1];
  }
  return undefined;
}
