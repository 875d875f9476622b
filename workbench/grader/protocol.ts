// What passes between the grader and the process that runs a student's code.
import type { ChapterId } from '../heap/reference';

/** One of a student's files. Python has only its text. */
export interface StudentFile {
  readonly text: string;
  /** TypeScript as CommonJS, with its source map inline. */
  readonly code?: string;
  /** Why TypeScript has no `code`. */
  readonly fault?: string;
}

export interface Job {
  /** By path from `chapters/`, as in `01-pools/pools.ts`. */
  readonly files: [string, StudentFile][];
  readonly chapters: readonly ChapterId[];
  /** The first chapter's tests to leave out, by position, as an earlier process dealt with them. */
  readonly skip: readonly number[];
}

export interface PlannedTest {
  readonly task: number | undefined;
  readonly title: string;
}

/** `ready` comes first. Then each chapter sends `unusable`, or its `plan` and each test's `result`. */
export type Message =
  | { readonly kind: 'ready' }
  | { readonly kind: 'unusable'; readonly reason: string }
  | { readonly kind: 'plan'; readonly tests: readonly PlannedTest[] }
  | { readonly kind: 'result'; readonly failure?: string };

/** The file descriptor that carries messages, a line of JSON each. Standard output is never read. */
export const MESSAGES = 3;

/** The script that the process runs, in the exam's folder. */
export const WORKER = 'worker.cjs';

/** With this argument the script tests nobody, and adds to the exam what every run can share. */
export const PREPARE = '--prepare';
