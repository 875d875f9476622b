// A Python task is a program to put right, so its starter has other code, not missing code.
import type { Chapter } from '../chapter';
import { starterTitle } from '../lookup';
import { readMarkers } from './markers';

const STARTER_LINE = /^(\s*)# was: (.*)$/;

/** The file that a learner has once tasks 1 to `written` are done. */
export function pythonStageOf(chapter: Chapter, solution: string, written: number): string {
  const open = new Set<number>();
  const lines = readMarkers(solution).flatMap(({ text = null, regions }) => {
    if (text === null) return [];
    const unwritten = regions.find(({ task }) => task > written);
    const starter = STARTER_LINE.exec(text);
    if (unwritten === undefined) return starter === null ? text : [];
    open.add(unwritten.task);
    return starter === null ? [] : starter[1] + starter[2];
  });
  return [
    `# ${starterTitle(chapter)}`,
    ...[...open].map((task) => `# TODO task ${task}: delete this line when you have finished.`),
    '',
    ...lines,
  ].join('\n');
}
