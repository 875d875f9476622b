import { format, resolveConfig } from 'prettier';
import type { Chapter } from '../chapter';
import { isPython } from '../lookup';
import type { Workbook } from '../workbook';
import { generateStage } from './generate';

/** A stage as the learner gets it: laid out like the rest of the project. */
export async function formattedStage(
  workbook: Workbook,
  chapter: Chapter,
  written: number,
): Promise<Map<string, string>> {
  const style = { ...(await resolveConfig(workbook.path('package.json'))), parser: 'typescript' };
  const files = generateStage(workbook, chapter, written);
  for (const [file, text] of files) if (!isPython(file)) files.set(file, await format(text, style));
  return files;
}
