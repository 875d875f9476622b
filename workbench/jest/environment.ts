import type { EnvironmentContext, JestEnvironmentConfig } from '@jest/environment';
import type { Circus } from '@jest/types';
import { TestEnvironment } from 'jest-environment-node';
import { chapterOfPath } from '../course/lookup';
import { MANIFEST } from '../course/manifest';
import { Progress } from '../course/progress';
import { Workbook } from '../course/workbook';
import { type JobSize, Limits, RunawayError } from '../examiner/limits';

// Jest makes an environment for each test file, and these two belong to the whole process.
const limits = new Limits();
/** The test file that was stopped last, by all that decided its fate. */
const stoppedFiles = new Map<string, string>();

/**
 * Runs the learner's code within limits. Once a test has been stopped, the rest of its chapter is
 * skipped, because the same loop would hold up each test in turn.
 */
export class LimitedEnvironment extends TestEnvironment {
  private readonly testPath: string;
  private readonly selection: unknown[];
  private nextSize: JobSize = 'small';
  private isStopped: boolean;

  constructor(config: JestEnvironmentConfig, context: EnvironmentContext) {
    super(config, context);
    const { testNamePattern, testPathPatterns } = config.globalConfig;
    this.testPath = context.testPath;
    this.selection = [chapterOfPath(this.testPath)?.id, testNamePattern, testPathPatterns];
    const stopped = stoppedFiles.size > 0 ? stoppedFiles.get(this.circumstances()) : undefined;
    this.isStopped = stopped !== undefined && stopped !== this.testPath;
    this.global.withinLimits = <Result>(job: () => Result): Result => this.run('small', job);
  }

  handleTestEvent(event: Circus.Event): void {
    if (event.name !== 'test_start') return;
    const { test } = event;
    const [body, size] = [test.fn as () => undefined, this.nextSize];
    this.nextSize = 'any';
    if (this.isStopped) test.mode = 'skip';
    else test.fn = (): undefined => this.run(size, body);
  }

  private run<Result>(size: JobSize, job: () => Result): Result {
    try {
      return limits.run(size, job);
    } catch (error) {
      if (!(error instanceof RunawayError)) throw error;
      this.isStopped = true;
      stoppedFiles.set(this.circumstances(), this.testPath);
      throw error;
    }
  }

  /** Changes with any edit or any other choice of tests, as happens under `--watch`. */
  private circumstances(): string {
    const progress = new Progress(Workbook.own());
    return JSON.stringify([this.selection, MANIFEST.map((one) => progress.fingerprint(one))]);
  }
}
