import * as given from '#given';
import type { Chapter } from '../../course/chapter';
import { chapterById, codeFilesOf } from '../../course/lookup';
import { choiceOf } from '../../course/ownership';
import type { Choice } from '../../heap/reference';

/** Chromium writes a frame as `Pools.free (learner.js:…`, and the others as `free@learner.js:…`. */
const LEARNERS_FRAME = /([\w.$]+)(?: \(|@)learner\.js:/;

/** Runs the script that `learnerBundle` makes, on this worker's own `#given`. */
export function loadLearner(script: string): { choice: Choice; chapters: Chapter[] } {
  const module = { exports: {} as Record<string, object[]> };
  const body = `'use strict';\n${script}\n//# sourceURL=learner.js`;
  new Function('module', 'require', body)(module, () => given);
  const files = module.exports;
  const chapters = Object.keys(files).map(chapterById);
  const load = (chapter: Chapter, file: string): object =>
    files[chapter.id][codeFilesOf(chapter).indexOf(file)];
  return { choice: choiceOf(chapters, load), chapters };
}

/** The learner's function that was running when an error was thrown, if any was. */
export function learnersFunctionIn(error: unknown): string | undefined {
  return error instanceof Error ? LEARNERS_FRAME.exec(error.stack ?? '')?.[1] : undefined;
}
