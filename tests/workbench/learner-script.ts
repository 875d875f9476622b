import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { chapterById, codeFilesOf } from '../../workbench/course/lookup';
import { scratchWorkbook } from '../../workbench/course/scratch';
import { Workbook } from '../../workbench/course/workbook';
import { learnerBundle } from '../../workbench/playground/learner-bundle';

/** The script for a learner who has finished one chapter, with an edited copy of its solution. */
export async function learnerScriptWith(id: string, edit: (solution: string) => string) {
  const chapter = chapterById(id);
  const learner = scratchWorkbook();
  try {
    mkdirSync(learner.path('chapters', id), { recursive: true });
    for (const file of codeFilesOf(chapter)) {
      const solution = Workbook.own().readSolution(chapter, file)!;
      writeFileSync(learner.learnersFile(chapter, file), edit(solution));
    }
    return await learnerBundle(learner);
  } finally {
    rmSync(learner.root, { recursive: true });
  }
}
