import * as fc from 'fast-check';
import { TodoError } from '#given';
import { withNote } from './rules';

const LONGEST_INPUT = 600;

/** Checks a property, and fails with the check's own error for the smallest input that breaks it. */
export function checkProperty<Input>(
  arbitrary: fc.Arbitrary<Input>,
  check: (input: Input) => boolean | void,
  runs: number,
): void {
  let missingBody: TodoError | undefined;
  const property = fc.property(arbitrary, (input) => {
    try {
      return check(input);
    } catch (error) {
      if (!(error instanceof TodoError)) throw error;
      // No smaller input explains a missing body any better, so this stops the search.
      missingBody = error;
      throw new fc.PreconditionFailure(true);
    }
  });

  const result = fc.check(property, { numRuns: runs });
  if (missingBody !== undefined) throw missingBody;
  if (!result.failed) return;
  if (result.counterexample === null) throw new Error(fc.defaultReportMessage(result));

  const input = fc.stringify(result.counterexample[0]);
  const shown = input.length > LONGEST_INPUT ? `${input.slice(0, LONGEST_INPUT)}…` : input;
  throw withNote(result.errorInstance, `  Input:     ${shown} (seed ${result.seed})`);
}
