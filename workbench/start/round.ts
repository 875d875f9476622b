import type { Examiner, ListedTest } from '../examiner/examiner';
import type { Failure } from '../examiner/failure';

export interface FailedTest {
  readonly test: ListedTest;
  readonly failure: Failure;
  readonly logged: readonly string[];
}

/** Where the learner is working: a task, and the test of it that failed last time. */
export interface Focus {
  readonly task: number;
  readonly title?: string;
}

export type Finding = { readonly passedTask: number } | FailedTest;

/**
 * Looks for a chapter's first failing test, in the order that answers the learner soonest: their
 * own task, the later ones, and last the earlier ones, which seldom break. Each failure that it
 * yields comes earlier in the chapter than the one before.
 */
export async function* findings(
  examiner: Pick<Examiner, 'run'>,
  tests: readonly ListedTest[],
  focus: Focus,
): AsyncGenerator<Finding> {
  const urgency = ({ task, title }: ListedTest): number => {
    if (task === focus.task) return title === focus.title ? 0 : 1;
    return task > focus.task ? 2 : 3;
  };
  const unpassed = new Set(tests);
  let firstFailed = Infinity;
  for (const test of tests.toSorted((a, b) => urgency(a) - urgency(b))) {
    if (test.index > firstFailed) continue;
    const { failure, logged } = await examiner.run(test);
    if (failure !== undefined) {
      firstFailed = test.index;
      yield { test, failure, logged };
      // The process that held the tests has gone, or the next test might be as slow to stop.
      if (failure.ranAway) return;
    } else {
      unpassed.delete(test);
      if (![...unpassed].some(({ task }) => task === test.task)) yield { passedTask: test.task };
    }
  }
}
