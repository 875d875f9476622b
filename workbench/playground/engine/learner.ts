import * as given from '#given';
import { chapterById, codeFilesOf } from '../../course/lookup';
import { ChapterError, choiceOf, describeOwners } from '../../course/ownership';
import type { Choice } from '../../heap/reference';

/**
 * What `learner.js` sets `heapKataLearner` to. It is handed the worker's own `#given`, and gives
 * what each file of each finished chapter exports, or why they cannot be used.
 */
export type LearnerScript = (require: () => object) => Record<string, object[]> | string;

export function loadLearner(script: LearnerScript): { choice: Choice; owners: string } {
  const files = script(() => given);
  if (typeof files === 'string') throw new ChapterError(files);
  const chapters = Object.keys(files).map(chapterById);
  return {
    choice: choiceOf(
      chapters,
      (chapter, file) => files[chapter.id][codeFilesOf(chapter).indexOf(file)],
    ),
    owners: describeOwners(chapters),
  };
}
