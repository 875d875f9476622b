import colours from 'picocolors';
import { MANIFEST } from '../../course/manifest';
import { Progress } from '../../course/progress';
import { taskTitle } from '../../course/titles';
import type { Workbook } from '../../course/workbook';
import { passedTasks, type Verdict } from '../verdict';
import { chapterHeading, describeFailure, describeLeftovers, isLearners } from '../wording';

/** What `npm start` shows: the progress so far, then one task and one failure. */
export function taskScreen(workbook: Workbook, verdict: Verdict, news: readonly string[]): string {
  const progress = new Progress(workbook);
  return [
    ...news,
    overview(progress),
    '',
    chapterHeading(workbook, verdict.chapter),
    ...currentTask(progress, verdict),
  ].join('\n');
}

function overview(progress: Progress): string {
  const passed = MANIFEST.map((chapter) => progress.passedTasks(chapter).length);
  const isDone = MANIFEST.map((chapter, index) => passed[index] === chapter.tasks.length);
  const bar = isDone.map((done) => (done ? colours.green('■') : '□')).join('');
  const tasks = MANIFEST.flatMap((chapter) => chapter.tasks).length;
  return (
    `${bar} ${isDone.filter(Boolean).length} of ${MANIFEST.length} chapters, ` +
    `${passed.reduce((sum, count) => sum + count)} of ${tasks} tasks`
  );
}

function currentTask(progress: Progress, verdict: Verdict): string[] {
  const { chapter, tasks, loadFailure } = verdict;
  if (loadFailure !== undefined) return ['', describeFailure(loadFailure)];

  const passed = passedTasks(verdict);
  const current = tasks.find(({ task }) => !passed.includes(task));
  const list = tasks.map(({ task }) => {
    const title = taskTitle(chapter, task);
    if (passed.includes(task)) return `  ${colours.green('✓')} ${title}`;
    return task === current?.task ? colours.bold(`  ▶ ${title}`) : colours.dim(`    ${title}`);
  });
  if (current === undefined) {
    return [...list, '', 'Every chapter passes.', ...describeLeftovers(progress, chapter)];
  }

  const [failure] = current.failures;
  if (failure === undefined) return [...list, '', 'Some tests did not run. Press a to run them.'];
  const place =
    failure.places.find(isLearners) ??
    `chapters/${chapter.id}/${chapter.tasks[current.task - 1].file}`;
  return [
    ...list,
    '',
    `Read   chapters/${chapter.id}/README.md, "${taskTitle(chapter, current.task)}"`,
    `Edit   ${colours.bold(place)}`,
    `Hints  chapters/${chapter.id}/hints.md`,
    '',
    describeFailure(failure),
  ];
}
