import type { Chapter } from '../course/chapter';
import type { Workbook } from '../course/workbook';
import type { ChapterId } from '../heap/reference';
import { CANNOT_START, type Failure, readFailure } from './failure';
import { Subprocess, SubprocessError } from './subprocess';

export interface ListedTest {
  /** Its place among the chapter's tests, which are in the order of their tasks. */
  readonly index: number;
  readonly task: number;
  readonly title: string;
}

export type Question =
  | { readonly kind: 'open'; readonly chapter: ChapterId; readonly without: readonly ChapterId[] }
  | { readonly kind: 'run'; readonly index: number };

export interface Outcome {
  readonly failure?: Failure;
  /** What the learner's code gave to `console.log`. */
  readonly logged: readonly string[];
  /** The answer to `open`, unless it failed. */
  readonly tests?: readonly ListedTest[];
}

/**
 * Runs a chapter's tests one at a time, in another process. That process keeps the interpreter
 * loaded and optimised from one save to the next, which jest's fresh sandboxes cannot.
 */
export class Examiner {
  private readonly process: Subprocess<Question, Outcome>;

  constructor(workbook: Workbook) {
    this.process = new Subprocess(workbook, 'examiner/serve.ts');
  }

  /** Loads the learner's code as it is now, with the reference for the chapters in `without`. */
  open(chapter: Chapter, without: readonly Chapter[] = []): Promise<Outcome> {
    const ids = without.map(({ id }) => id);
    return this.ask(CANNOT_START, { kind: 'open', chapter: chapter.id, without: ids });
  }

  /** Runs a test of the chapter that was opened last. */
  run({ index, title }: ListedTest): Promise<Outcome> {
    return this.ask(title, { kind: 'run', index });
  }

  stop(): void {
    this.process.stop();
  }

  private async ask(title: string, question: Question): Promise<Outcome> {
    try {
      return await this.process.ask(question);
    } catch (error) {
      if (!(error instanceof SubprocessError)) throw error;
      return { failure: { ...readFailure(title, error.message), ranAway: true }, logged: [] };
    }
  }
}
