// The one place that decides whose code each chapter uses. It reads no files, so a browser can too.
import { type ChapterId, type Choice, REFERENCE } from '../heap/reference';
import type { Chapter } from './chapter';
import { chapterTitle, codeFilesOf, learnersPath, numberOf } from './lookup';
import { MANIFEST } from './manifest';
import { findTodos } from './todos';

/** The chapter in whose tests the reference stands in for nothing. */
const FINALE: ChapterId = '16-whole-heap';

/** The text of one of the learner's files, or undefined if it is missing. */
export type ReadSource = (chapter: Chapter, file: string) => string | undefined;

/** All that one of the learner's files exports. */
export type LoadFile = (chapter: Chapter, file: string) => object;

/** The learner's code cannot be used. The message names the file. */
export class ChapterError extends Error {
  override readonly name = 'ChapterError';
}

/**
 * Whether all of a chapter's code is there, with no call of `todo` left. Its Python tasks play no
 * part, as the learner solves them with that code.
 */
export function isFinished(chapter: Chapter, read: ReadSource): boolean {
  return codeFilesOf(chapter).every((file) => {
    const source = read(chapter, file);
    return source !== undefined && findTodos(source).length === 0;
  });
}

/**
 * The chapters for which a run uses the learner's code. A test uses its own chapter and the
 * finished ones before it, and never reads a later one. The finale's tests use them all, finished
 * or not. A program uses every finished chapter.
 */
export function learnersChapters(read: ReadSource, underTest?: Chapter): Chapter[] {
  if (underTest === undefined) return MANIFEST.filter((chapter) => isFinished(chapter, read));
  if (underTest.id === FINALE) return [...MANIFEST];
  const earlier = MANIFEST.filter((chapter) => numberOf(chapter) < numberOf(underTest));
  return [...earlier.filter((chapter) => isFinished(chapter, read)), underTest];
}

/** The code that a chapter's tests run on. Throws if they need a chapter that is unfinished. */
export function choiceForTests(read: ReadSource, underTest: Chapter, load: LoadFile): Choice {
  const chapters = learnersChapters(read, underTest);
  const unfinished = chapters.filter((each) => each !== underTest && !isFinished(each, read));
  if (unfinished.length === 0) return choiceOf(chapters, load);
  throw new ChapterError(
    [
      `Chapter ${numberOf(underTest)} runs on your code alone, with no reference filling in. Finish these first:`,
      ...unfinished.map((chapter) => `  ${chapterTitle(chapter)}`),
    ].join('\n'),
  );
}

/** The learner's code for `chapters`, and the reference for the rest. */
export function choiceOf(chapters: readonly Chapter[], load: LoadFile): Choice {
  const replaced = chapters.map((chapter): [ChapterId, object] => [
    chapter.id,
    loadChapter(chapter, load),
  ]);
  return { ...REFERENCE, ...Object.fromEntries(replaced) };
}

function loadChapter(chapter: Chapter, load: LoadFile): object {
  const files = codeFilesOf(chapter);
  const exported = Object.fromEntries(files.flatMap((file) => Object.entries(load(chapter, file))));
  const missing = Object.keys(REFERENCE[chapter.id]).filter((name) => exported[name] === undefined);
  if (missing.length > 0) {
    const paths = files.map((file) => learnersPath(chapter, file)).join(' or ');
    throw new ChapterError(`${paths} must export ${missing.join(', ')}, as the starter does.`);
  }
  return exported;
}

/** Says which is whose, as in "Your code: chapters 1–3, 5. The reference: the rest." */
export function describeOwners(chapters: readonly Chapter[]): string {
  if (chapters.length === 0) return 'The reference: every chapter.';
  const noun = chapters.length === 1 ? 'chapter' : 'chapters';
  const rest = chapters.length < MANIFEST.length ? ' The reference: the rest.' : '';
  return `Your code: ${noun} ${listRanges(chapters.map(numberOf))}.${rest}`;
}

function listRanges(numbers: readonly number[]): string {
  const firsts = numbers.filter((number) => !numbers.includes(number - 1));
  const lasts = numbers.filter((number) => !numbers.includes(number + 1));
  return firsts.map((first, i) => (first === lasts[i] ? first : `${first}–${lasts[i]}`)).join(', ');
}
