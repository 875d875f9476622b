// Shows that a chapter can be worked through in order, and that no test passes for free.
import type { CollectedTest } from '../../runner/collect';
import { failureOf } from '../../runner/collect';
import type { Chapter } from '../chapter';
import { taskNumbersOf } from '../lookup';
import { isPropertyTitle, taskOf } from '../titles';

/** What is wrong with how a chapter's tests are laid out. */
export function layoutFaults(chapter: Chapter, tests: readonly CollectedTest[]): string[] {
  const seeded = tests.filter(({ title }) => isPropertyTitle(title)).map(taskOfTest);
  return [
    ...tests
      .filter((test) => taskOfTest(test) === undefined)
      .map((test) => `"${nameOf(test)}" is outside kit.task.`),
    ...taskNumbersOf(chapter)
      .filter((task) => !seeded.includes(task))
      .map((task) => `Task ${task} has no kit.property.`),
  ];
}

/**
 * What is wrong when the tests run on a chapter that has tasks 1 to `written` done. The tasks before
 * `first` are taken to pass.
 */
export function stageFaults(tests: readonly CollectedTest[], written: number, first = 1): string[] {
  if (written === 0) {
    const passing = tests.filter((test) => failureOf(test) === undefined);
    return passing.map((test) => `"${nameOf(test)}" passes, though nothing is written.`);
  }

  const faults = tests
    .filter((test) => (taskOfTest(test) ?? 0) >= first && taskOfTest(test)! <= written)
    .flatMap((test) => {
      const failure = failureOf(test);
      return failure === undefined ? [] : `"${nameOf(test)}" fails: ${failure}`;
    });
  const next = tests.filter((test) => taskOfTest(test) === written + 1);
  if (next.length > 0 && next.every((test) => failureOf(test) === undefined)) {
    faults.push(`Task ${written + 1} passes before it is written.`);
  }
  return faults;
}

function taskOfTest(test: CollectedTest): number | undefined {
  return taskOf(test.blocks);
}

function nameOf({ blocks, title }: CollectedTest): string {
  return [...blocks, title].join(' › ');
}
