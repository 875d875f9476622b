import { readFileSync } from 'node:fs';
import type { Chapter } from '../chapter';
import { filesOf, isPython } from '../lookup';
import type { Workbook } from '../workbook';
import { pythonStageOf } from './python-stage';
import { stageOf } from './stage';

/** A chapter's files with tasks 1 to `written` done, by file name. */
export function generateStage(
  workbook: Workbook,
  chapter: Chapter,
  written: number,
): Map<string, string> {
  return new Map(
    filesOf(chapter).map((file) => {
      const path = `solutions/${chapter.id}/${file}`;
      const stage = isPython(file) ? pythonStageOf : stageOf;
      try {
        return [file, stage(chapter, readFileSync(workbook.path(path), 'utf8'), written)];
      } catch (error) {
        throw new Error(`${path}: ${(error as Error).message}`);
      }
    }),
  );
}
