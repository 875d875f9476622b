// The instructor's table of chapters takes its figures from the manifest and the lessons.
import { MANIFEST } from '../course/manifest';
import type { Project } from './project';
import type { Review } from './review';

export const TEACHING_PAGE = 'docs/teaching.md';

/** Fills in each chapter's last two columns: its tasks, and the lines that its lesson promises. */
export function reviewTeaching(project: Project): Review {
  const present = project.read(TEACHING_PAGE);
  const faults: string[] = [];
  let text = present;
  for (const { id, tasks } of MANIFEST) {
    const lesson = `chapters/${id}/README.md`;
    const lines = /about\s+(\d+)\s+lines\s+in\s+all/.exec(project.read(lesson))?.[1];
    const row = new RegExp(`^(\\|.*/${lesson}.*)\\| \\d+ \\| \\d+ \\|$`, 'm');
    if (lines === undefined) faults.push(`${lesson}: It must say "about N lines in all".`);
    else if (!row.test(text)) faults.push(`${TEACHING_PAGE}: The table has no row for ${id}.`);
    else text = text.replace(row, `$1| ${tasks.length} | ${lines} |`);
  }
  return { faults, updates: new Map(text === present ? [] : [[TEACHING_PAGE, text]]) };
}
