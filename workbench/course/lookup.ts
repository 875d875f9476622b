import type { Chapter } from './chapter';
import { MANIFEST } from './manifest';

/** The chapter that has this folder name. */
export function chapterById(id: string): Chapter {
  const chapter = MANIFEST.find((candidate) => candidate.id === id);
  if (chapter === undefined) throw new Error(`The manifest lists no chapter "${id}" with tasks.`);
  return chapter;
}

/** The chapter whose folder holds a file, in `chapters/`, `solutions/` or `tests/`. */
export function chapterOfPath(path: string): Chapter | undefined {
  const folders = path.split(/[\\/]/).reverse();
  return folders.flatMap((folder) => MANIFEST.filter(({ id }) => id === folder))[0];
}

/** The chapters whose folder names contain `filter`. There must be at least one. */
export function chaptersMatching(filter: string): Chapter[] {
  const chapters = MANIFEST.filter(({ id }) => id.includes(filter));
  if (chapters.length === 0) throw new Error(`No chapter has "${filter}" in its name.`);
  return chapters;
}

export function numberOf(chapter: Chapter): number {
  return Number.parseInt(chapter.id, 10);
}

export function taskNumbersOf(chapter: Chapter): number[] {
  return chapter.tasks.map((_, index) => index + 1);
}

/** The files that the learner edits, inside the chapter's folder. */
export function filesOf(chapter: Chapter): string[] {
  return [...new Set(chapter.tasks.map((task) => task.file))];
}

/** Where the learner's copy of a file is, from the project's root. */
export function learnersPath(chapter: Chapter, file: string): string {
  return `chapters/${chapter.id}/${file}`;
}

/** Whether a task's file is a Python program, which tests read, and not part of the heap. */
export function isPython(file: string): boolean {
  return file.endsWith('.py');
}

/** The files of a chapter that the heap is built from. */
export function codeFilesOf(chapter: Chapter): string[] {
  return filesOf(chapter).filter((file) => !isPython(file));
}

/** What a learner types to test a chapter. */
export function testCommandOf(chapter: Chapter): string {
  return `npx jest tests/${chapter.id.slice(0, 2)}`;
}

/** As in "4. Cycles". */
export function chapterTitle(chapter: Chapter): string {
  return `${numberOf(chapter)}. ${chapter.title}`;
}

/** The comment that every starter opens with. */
export function starterTitle(chapter: Chapter): string {
  return `Chapter ${numberOf(chapter)}: ${chapter.title}. README.md explains each task.`;
}
