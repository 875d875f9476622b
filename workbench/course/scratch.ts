// Temporary workbooks, for trying what a learner does without touching the learner's files.
import { cpSync, mkdirSync, mkdtempSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Chapter } from './chapter';
import { MANIFEST } from './manifest';
import { generateStage } from './starters/generate';
import { Workbook } from './workbook';

const COPIED = [
  'chapters/given',
  'solutions',
  'tests',
  'workbench',
  'jest.config.ts',
  'jest.reference.config.ts',
  'package.json',
  'tsconfig.json',
];

/** An empty folder, which the caller removes. */
export function scratchWorkbook(): Workbook {
  return new Workbook(realpathSync(mkdtempSync(join(tmpdir(), 'heap-kata-'))));
}

/** A copy of a workbook as it is shipped, with fresh starters. The caller removes it. */
export function scratchCopy(original: Workbook): Workbook {
  const copy = scratchWorkbook();
  for (const path of COPIED) cpSync(original.path(path), copy.path(path), { recursive: true });
  symlinkSync(original.path('node_modules'), copy.path('node_modules'), 'junction');
  for (const chapter of MANIFEST) writeStage(copy, chapter, 0);
  return copy;
}

/** Replaces a temporary workbook's chapter with one in which tasks 1 to `written` are done. */
export function writeStage(scratch: Workbook, chapter: Chapter, written: number): void {
  mkdirSync(scratch.path('chapters', chapter.id), { recursive: true });
  for (const [file, text] of generateStage(Workbook.own(), chapter, written)) {
    writeFileSync(scratch.learnersFile(chapter, file), text);
  }
}
