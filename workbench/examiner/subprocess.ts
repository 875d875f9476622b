// Both ends of a process that stays loaded, and answers one question at a time.
import { type ChildProcess, fork } from 'node:child_process';
import type { Workbook } from '../course/workbook';

const KEPT_ERROR_OUTPUT = 2000;

/** The process ended without an answer. The message has its last words. */
export class SubprocessError extends Error {}

export class Subprocess<Question extends object, Answer> {
  private child: ChildProcess | undefined;
  private errorOutput = '';

  /** `entry` is a file below workbench/ that calls {@link answerQuestions}. */
  constructor(
    private readonly workbook: Workbook,
    private readonly entry: string,
  ) {}

  /** Starts the process if need be. The previous question must have had its answer. */
  ask(question: Question): Promise<Answer> {
    const child = (this.child ??= this.start());
    return new Promise((resolve, reject) => {
      const fail = (code: number | null, signal: string | null): void => {
        const ending = `The process ended with ${signal ?? `exit code ${code}`}.`;
        reject(new SubprocessError(`${ending}\n${this.errorOutput}`.trim()));
      };
      child.once('close', fail).once('message', (answer) => {
        child.off('close', fail);
        resolve(answer as Answer);
      });
      // A question can fail to go only if the process has ended, which `fail` reports.
      child.send(question, () => {});
    });
  }

  /** Ends the process, however busy it is. */
  stop(): void {
    this.child?.kill('SIGKILL');
    this.child = undefined;
  }

  private start(): ChildProcess {
    const child = fork(this.workbook.loader, [this.entry], {
      cwd: this.workbook.root,
      execArgv: [],
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    });
    this.errorOutput = '';
    child.stderr!.setEncoding('utf8').on('data', (text: string) => {
      this.errorOutput = (this.errorOutput + text).slice(-KEPT_ERROR_OUTPUT);
    });
    return child.once('close', () => {
      if (this.child === child) this.child = undefined;
    });
  }
}

export function answerQuestions<Question, Answer>(
  answer: (question: Question) => Answer | Promise<Answer>,
): void {
  process.on('message', async (question: Question) => process.send!(await answer(question)));
  process.on('disconnect', () => process.exit());
}
