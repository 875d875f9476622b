import { existsSync, mkdirSync, mkdtempSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sync as writeAtomically } from 'write-file-atomic';
import type { Chapter } from './chapter';
import type { Workbook } from './workbook';

/**
 * Puts a chapter's starters back, and returns the folder that holds a copy of the work, if there
 * was any. The copy is whole and on the disk before a file is replaced, and is never written to
 * again, so the work is always in one place or the other.
 */
export function resetChapter(
  workbook: Workbook,
  chapter: Chapter,
  starters: ReadonlyMap<string, string>,
): string | undefined {
  const pathOf = (file: string): string => workbook.learnersFile(chapter, file);
  const stale = [...starters].filter(([file, text]) => workbook.read(chapter, file) !== text);

  let copy: string | undefined;
  if (stale.some(([file]) => existsSync(pathOf(file)))) {
    copy = newCopyFolder(workbook, chapter);
    for (const file of starters.keys()) {
      if (existsSync(pathOf(file))) writeAtomically(join(copy, file), readFileSync(pathOf(file)));
    }
  }

  mkdirSync(pathOf(''), { recursive: true });
  for (const [file, text] of stale) writeAtomically(pathOf(file), text);
  return copy;
}

/** Where the copies of a chapter go. Each is named for its time, in UTC. */
export function copiesFolder(workbook: Workbook, chapter: Chapter): string {
  return workbook.path('.backups', chapter.id);
}

function newCopyFolder(workbook: Workbook, chapter: Chapter): string {
  const time = new Date().toISOString().slice(0, 19).replaceAll(':', '');
  mkdirSync(copiesFolder(workbook, chapter), { recursive: true });
  return mkdtempSync(join(copiesFolder(workbook, chapter), `${time}-`));
}
