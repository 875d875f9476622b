import type { CollectedTest } from '../../runner/collect';
import { solutionOf, type TestsOn } from '../../runner/variant';
import type { Chapter } from '../chapter';
import { filesOf, taskNumbersOf } from '../lookup';
import { generateStage } from '../starters/generate';
import { readMarkers } from '../starters/markers';
import { findTodos } from '../todos';
import { filesUnder, type Workbook } from '../workbook';
import { layoutFaults, stageFaults } from './stages';

export interface Check {
  readonly name: string;
  /** Runs the check. It has passed if this is empty. */
  faults(): string[];
}

/**
 * The checks of a chapter's solution and tests. None reads the learner's folder. The last stage is
 * the solution, and `skipLast` leaves it out.
 */
export function checksOf(
  workbook: Workbook,
  chapter: Chapter,
  testsOn: TestsOn,
  skipLast: boolean,
): Check[] {
  const stages = [0, ...taskNumbersOf(chapter)].slice(0, skipLast ? -1 : undefined);
  const testsAt = (written: number): CollectedTest[] =>
    testsOn(generateStage(workbook, chapter, written));
  return [
    { name: 'the solution', faults: () => solutionFaults(workbook, chapter) },
    {
      name: 'the tests',
      faults: () => layoutFaults(chapter, testsOn(solutionOf(workbook, chapter))),
    },
    ...stages.map((written) => ({
      name: written === 0 ? 'a fresh starter' : `with task ${written} written`,
      faults: () =>
        stageFaults(testsAt(written), written, firstAffected(workbook, chapter, written)),
    })),
  ];
}

/**
 * The first task whose tests a task can change. Tests that have passed reached none of its missing
 * bodies, so they need to run again only if it adds lines to what is already written.
 */
function firstAffected(workbook: Workbook, chapter: Chapter, task: number): number {
  const lines = [...solutionOf(workbook, chapter).values()].flatMap(readMarkers);
  const regions = lines.flatMap((line) => line.regions);
  return regions.some((region) => region.kind === 'adds' && region.task === task) ? 1 : task;
}

function solutionFaults(workbook: Workbook, chapter: Chapter): string[] {
  const starter = generateStage(workbook, chapter, 0);
  const todos = [...starter].flatMap(([file, text]) =>
    findTodos(text, file).map(({ task }) => ({ file, task })),
  );
  const unmarked = chapter.tasks.flatMap(({ file }, index) =>
    todos.some((todo) => todo.file === file && todo.task === index + 1)
      ? []
      : `Task ${index + 1} has no region in ${file}.`,
  );
  const unlisted = todos
    .filter(({ task = 0 }) => !taskNumbersOf(chapter).includes(task))
    .map(({ file, task }) => `${file} marks a task ${task}, which the manifest does not list.`);
  const strays = filesUnder(workbook.path('solutions', chapter.id))
    .filter((file) => !filesOf(chapter).includes(file) && !file.startsWith('.'))
    .map((file) => `solutions/${chapter.id}/${file} is no task's file.`);
  return [...unmarked, ...unlisted, ...strays];
}
