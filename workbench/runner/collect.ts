// A small stand-in for jest's `describe` and `test`, enough for the chapters' synchronous tests.
import { expect } from 'expect';
import { bind } from 'jest-each';

export interface CollectedTest {
  /** The titles of the `describe` blocks around it, outermost first. */
  readonly blocks: readonly string[];
  readonly title: string;
  readonly body: () => unknown;
}

type Declare = (title: string, body: () => unknown) => void;

/** Calls `declare` with the globals that a test file uses, and returns the tests that it made. */
export function collectTests(declare: (globals: object) => void): CollectedTest[] {
  const tests: CollectedTest[] = [];
  const blocks: string[] = [];
  const describe = withEach((title, body) => {
    blocks.push(title);
    body();
    blocks.pop();
  });
  const test = withEach((title, body) => tests.push({ blocks: [...blocks], title, body }));
  declare({ describe, test, expect });
  return tests;
}

function withEach(declare: Declare): Declare {
  const each = bind((title, body) => declare(title, body as () => unknown), false);
  return Object.assign(declare, { each });
}

/** Runs a test, and returns why it failed, or undefined if it passed. */
export function failureOf({ body }: CollectedTest): string | undefined {
  try {
    return body() === undefined ? undefined : 'A test is synchronous, and returns nothing.';
  } catch (error) {
    return error instanceof Error ? error.message : String(error);
  }
}
