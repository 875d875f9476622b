import type { Chapter } from '../course/chapter';
import { codeFilesOf } from '../course/lookup';
import type { Workbook } from '../course/workbook';
import { Subprocess } from '../examiner/subprocess';

/** Finds type errors in another process, which no verdict waits for. */
export class TypeChecker {
  private readonly process: Subprocess<string[], string[]>;
  private latest: Promise<string[] | undefined> = Promise.resolve(undefined);

  constructor(private readonly workbook: Workbook) {
    this.process = new Subprocess(workbook, 'start/serve-types.ts');
  }

  /** Each as `path:line: message`. Undefined if a later call has made the answer out of date. */
  errorsIn(chapter: Chapter): Promise<string[] | undefined> {
    const files = codeFilesOf(chapter).map((file) => this.workbook.learnersFile(chapter, file));
    const answer: typeof this.latest = this.latest
      .then(() => (answer === this.latest ? this.process.ask(files) : undefined))
      .catch((error: Error) => [`The types could not be checked. ${error.message}`])
      .then((errors) => (answer === this.latest ? errors : undefined));
    return (this.latest = answer);
  }

  stop(): void {
    this.process.stop();
  }
}
