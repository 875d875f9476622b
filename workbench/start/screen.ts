import colours from 'picocolors';
import type { Chapter } from '../course/chapter';
import { taskNumbersOf } from '../course/lookup';
import { MANIFEST } from '../course/manifest';
import { taskTitle } from '../course/titles';
import type { Failure } from '../examiner/failure';
import {
  describeCulprit,
  describeFailure,
  describeLogged,
  indent,
  isLearners,
} from '../examiner/wording';

const SHOWN_TYPE_ERRORS = 3;

/** All that `npm start` shows. */
export interface View {
  readonly chapter: Chapter;
  readonly heading: string;
  /** How many tasks pass in each of the other chapters. */
  readonly passedElsewhere: ReadonlyMap<Chapter, number>;
  readonly task: number;
  /** Where the task's code is, for a failure that points at no line of the learner's. */
  readonly taskPlace?: string;
  /** The tasks that have passed since the latest save. */
  readonly passed: readonly number[];
  readonly news: readonly string[];
  readonly failure?: Failure;
  readonly logged: readonly string[];
  /** The earlier chapter that causes the failure. */
  readonly culprit?: Chapter;
  readonly typeErrors: readonly string[];
  readonly hint?: { readonly index: number; readonly text: string };
  /** What is going on, while tests run. */
  readonly activity?: string;
}

/** The progress, one failure, and what to do about it. In a short terminal, the top scrolls away. */
export function drawScreen(view: View): string {
  const { heading, news, failure, logged, culprit, hint } = view;
  const paragraphs = [
    [overview(view)],
    [heading, ...taskList(view)],
    news.map((line) => colours.green(line)),
    failure ? [describeFailure(failure), ...describeLogged(logged)] : [],
    culprit ? [describeCulprit(culprit)] : [],
    typeErrors(view),
    failure ? directions(view, failure) : [],
    hint ? [hint.text] : [],
  ];
  return paragraphs.flatMap((lines) => (lines.length > 0 ? lines.join('\n') : [])).join('\n\n');
}

export function keysLine({ activity = 'Waiting for you to save.', hint }: View): string {
  const keys = `h: ${hint ? 'next hint' : 'hint'}   Enter: test again   q: quit`;
  return `${activity}   ${colours.dim(keys)}`;
}

function overview({ chapter, passed, passedElsewhere }: View): string {
  const counts = MANIFEST.map((one) =>
    one === chapter ? passed.length : passedElsewhere.get(one)!,
  );
  const isDone = MANIFEST.map((one, index) => counts[index] === one.tasks.length);
  const bar = isDone.map((done) => (done ? colours.green('■') : '□')).join('');
  const tasks = MANIFEST.flatMap((one) => one.tasks).length;
  return (
    `${bar} ${isDone.filter(Boolean).length} of ${MANIFEST.length} chapters, ` +
    `${counts.reduce((sum, count) => sum + count)} of ${tasks} tasks`
  );
}

function taskList({ chapter, task: current, passed }: View): string[] {
  return taskNumbersOf(chapter).map((task) => {
    const title = taskTitle(chapter, task);
    if (passed.includes(task)) return `  ${colours.green('✓')} ${title}`;
    return task === current ? colours.bold(`  ▶ ${title}`) : colours.dim(`    ${title}`);
  });
}

function typeErrors({ typeErrors: errors }: View): string[] {
  if (errors.length === 0) return [];
  const hidden = errors.length - SHOWN_TYPE_ERRORS;
  return [
    colours.yellow('Type errors'),
    ...errors.slice(0, SHOWN_TYPE_ERRORS).map((error) => indent(error, 2)),
    ...(hidden > 0 ? [`  … and ${hidden} more, which \`npx tsc\` shows`] : []),
  ];
}

function directions({ chapter, task, culprit, taskPlace = '' }: View, failure: Failure): string[] {
  if (culprit !== undefined) return [];
  const named = /chapters\/\d\d-[^\s:]+:\d+/.exec(failure.message)?.[0];
  const place = failure.places.find(isLearners) ?? named ?? taskPlace;
  return [
    `Read   chapters/${chapter.id}/README.md, "${taskTitle(chapter, task)}"`,
    `Edit   ${colours.bold(place)}`,
  ];
}
