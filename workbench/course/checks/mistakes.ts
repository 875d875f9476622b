// Shows that a chapter's tests reject plausible wrong solutions, and say what is wrong with each.
import type { CollectedTest } from '../../runner/collect';
import { firstFailure } from '../../runner/first-failure';
import type { TestsOn, Variant } from '../../runner/variant';
import type { Chapter } from '../chapter';
import { taskOf } from '../titles';
import { readText, type Workbook } from '../workbook';

export const FEWEST_MISTAKES = 3;
const TIME_LIMIT_MS = 180_000;

/** An entry of a chapter's `mistakes.json`: one edit that makes its solution wrong. */
export interface Mistake {
  readonly title: string;
  readonly file: string;
  /** Text that occurs once in the solution's file. */
  readonly find: string;
  readonly replace: string;
  /** Words that the first failure's message must contain. */
  readonly rule: string;
}

export function readMistakes(workbook: Workbook, chapter: Chapter): Mistake[] {
  return JSON.parse(readText(workbook.path('tests', chapter.id, 'mistakes.json')) ?? '[]');
}

/** The tests as a learner meets them: in the order of their tasks, from a file's first task on. */
export function testsFrom(chapter: Chapter, file: string, testsOn: TestsOn): TestsOn {
  const first = chapter.tasks.findIndex((task) => task.file === file) + 1;
  const taskOfTest = ({ blocks }: CollectedTest): number => taskOf(blocks) ?? first;
  return (variant) =>
    testsOn(variant)
      .filter((test) => taskOfTest(test) >= first)
      .sort((a, b) => taskOfTest(a) - taskOfTest(b));
}

/** What is wrong with how the tests answer a mistake, or undefined if they name its rule. */
export function mistakeFault(
  { file, find, replace, rule }: Mistake,
  solution: Variant,
  testsOn: TestsOn,
  limitMs = TIME_LIMIT_MS,
): string | undefined {
  if (!rule) return 'It names no rule.';
  const pieces = solution.get(file)?.split(find);
  if (pieces === undefined) return `The chapter has no file ${file}.`;
  if (pieces.length !== 2) return `Its text occurs ${pieces.length - 1} times in ${file}.`;

  let failure;
  try {
    const tests = testsOn(new Map(solution).set(file, pieces.join(replace)));
    failure = firstFailure(tests, limitMs);
  } catch (error) {
    return `It does not load: ${(error as Error).message}`;
  }
  if (failure === undefined) return 'It passes every test.';
  if (failure.message.includes(rule)) return undefined;
  return `"${failure.test.title}" fails first, and does not say "${rule}":\n${failure.message}`;
}
