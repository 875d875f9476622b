import type { Chapter } from './chapter';
import { isPython, learnersPath } from './lookup';
import { findTodos } from './todos';
import type { Workbook } from './workbook';

/** The name of the function around a marked region: the last one declared above it. */
const DECLARED =
  /^(?:export )?function\*? (\w+)|^ {2}(?:(?:private|protected|override|get|set|static) )*\*?(\w+)[(<]/gm;

/** Where to work on a task, as `path:line`: its first `todo`, or else its first function. */
export function placeOfTask(workbook: Workbook, chapter: Chapter, task: number): string {
  const { file } = chapter.tasks[task - 1];
  const source = workbook.read(chapter, file) ?? '';
  const todo = findTodos(source, file).find((one) => one.task === task);
  const solution = isPython(file) ? '' : (workbook.readSolution(chapter, file) ?? '');
  const line = todo?.line ?? lineOfFunction(source, solution.split(`#region task ${task}\n`)[0]);
  return `${learnersPath(chapter, file)}:${line}`;
}

function lineOfFunction(source: string, solutionUpToTask: string): number {
  const nameOf = (match?: RegExpExecArray): string | undefined => match?.[1] ?? match?.[2];
  const name = nameOf([...solutionUpToTask.matchAll(DECLARED)].at(-1));
  const declared = [...source.matchAll(DECLARED)].find((match) => nameOf(match) === name);
  return source.slice(0, declared?.index ?? 0).split('\n').length;
}
