import type { Version } from '#given';
import type { Chapter } from '../course/chapter';
import type { ReadSource } from '../course/ownership';
import type { AssembledHeap } from '../heap/assemble';
import type { Choice } from '../heap/reference';
import type { Program } from '../interpreter';

export interface PythonRun {
  /** What the program wrote to standard output. */
  readonly output: string;
  /** What it wrote to standard error. */
  readonly errorOutput: string;
  /** For each line of the two, the line of the program that ended it, or 0. */
  readonly printedAt?: Readonly<Record<'output' | 'errorOutput', readonly number[]>>;
  readonly exitCode: number;
  readonly heap: AssembledHeap;
}

/** What real CPython printed. */
export interface Recording {
  readonly version: Version;
  /** Undefined if the program has not been recorded yet. */
  readonly output: string | undefined;
  /** Undefined unless the program asks for standard error to be recorded. */
  readonly errorOutput: string | undefined;
}

export interface RecordedProgram {
  /** From the project's root. */
  readonly path: string;
  readonly source: string | Uint8Array;
  readonly recordings: readonly Recording[];
}

/** All that the kit needs from whatever runs the tests, so that one test file serves any runner. */
export interface KitHost {
  /** The seed of every generated input. */
  readonly seed: number;
  /** Set by the grader, which runs chapter 16's experiments at a reduced size. */
  readonly reducesSize?: boolean;
  /** The code to test a chapter on. */
  choiceFor(chapter: Chapter): Choice;
  /** Reads the Python tasks that go with that code. */
  readonly readTask: ReadSource;
  /** Reads a program and its recordings, by its path from the project's root. */
  readProgram(path: string): RecordedProgram;
  runPython(
    source: string | Uint8Array,
    fileName: string,
    heap: AssembledHeap,
    atEnd?: Program['atEnd'],
    atStart?: Program['atStart'],
  ): PythonRun;
}

declare global {
  /** The runner supplies it, as it does `describe`, `test` and `expect`. */
  const kitHost: KitHost;
}
