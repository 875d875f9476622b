import { createContext, Script } from 'node:vm';
import { type CollectedTest, failureOf } from './collect';

export interface Failure {
  readonly test: CollectedTest;
  readonly message: string;
  readonly timedOut: boolean;
}

const CALL = new Script('run()');

/** Runs tests in order until one fails, or takes more than `limitMs`. */
export function firstFailure(tests: Iterable<CollectedTest>, limitMs: number): Failure | undefined {
  const context = createContext();
  for (const test of tests) {
    context.run = () => failureOf(test);
    try {
      // Only a script's timeout can stop a loop that never yields.
      const message: string | undefined = CALL.runInContext(context, { timeout: limitMs });
      if (message !== undefined) return { test, message, timedOut: false };
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
      return { test, message: `The test did not end within ${limitMs} ms.`, timedOut: true };
    }
  }
  return undefined;
}
