import { relative } from 'node:path';
import type { AggregatedResult, Config, Reporter, Test, TestResult } from '@jest/reporters';
import colours from 'picocolors';
import type { Chapter } from '../course/chapter';
import { chapterOfPath } from '../course/lookup';
import { Progress } from '../course/progress';
import { taskTitle } from '../course/titles';
import { Workbook } from '../course/workbook';
import { findCulprit } from '../examiner/blame';
import { Examiner } from '../examiner/examiner';
import type { Failure } from '../examiner/failure';
import {
  chapterHeading,
  describeCulprit,
  describeFailure,
  describeLeftovers,
  describeLogged,
  describeMissingBody,
  indent,
} from '../examiner/wording';
import { passedTasks, type TaskVerdict, type Verdict, verdictsOf } from './verdict';

const SHOWN_FAILURES = 2;

/** Reports `npx jest` task by task, with one line for a task that is not written yet. */
export class TaskReporter implements Reporter {
  private readonly workbook = Workbook.own();
  private readonly progress = new Progress(this.workbook);
  /** Each chapter's code as it was when its tests began. It may be saved again while they run. */
  private readonly fingerprints = new Map<Chapter, string>();
  private error: Error | undefined;

  constructor(private readonly config: Config.GlobalConfig) {}

  onTestFileStart({ path }: Test): void {
    const chapter = chapterOfPath(path);
    if (chapter === undefined || this.fingerprints.has(chapter)) return;
    this.fingerprints.set(chapter, this.progress.fingerprint(chapter));
  }

  onTestFileResult({ path }: Test, result: TestResult): void {
    if (result.skipped) return;
    const failed = result.numFailingTests > 0 || result.testExecError !== undefined;
    const logged = result.console?.map((entry) => entry.message) ?? [];
    const label = failed ? colours.red('FAIL') : colours.green('PASS');
    print([`${label} ${relative(this.workbook.root, path)}`, ...describeLogged(logged)]);
  }

  async onRunComplete(_contexts: unknown, results: AggregatedResult): Promise<void> {
    const examiner = new Examiner(this.workbook);
    for (const verdict of verdictsOf(this.workbook, results.testResults)) {
      const { chapter, coversAllFiles, tasks } = verdict;
      if (coversAllFiles && tasks.every((task) => task.skipped === 0)) {
        this.progress.record(chapter, this.fingerprints.get(chapter) ?? '', passedTasks(verdict));
      }
      print(this.describe(verdict));
      print(await this.blame(examiner, verdict));
    }
    examiner.stop();
    // Left to itself, jest calls a run in which `-t` matches nothing a success.
    const { numPendingTests, numTotalTests } = results;
    if (numPendingTests > 0 && numPendingTests === numTotalTests) {
      this.error = new Error('No test ran, so nothing has passed.');
      print([colours.red(this.error.message)]);
    }
    print(['']);
  }

  getLastError(): Error | undefined {
    return this.error;
  }

  /** Says so if a chapter's first real failure comes from an earlier chapter. */
  private async blame(examiner: Examiner, verdict: Verdict): Promise<string[]> {
    const { chapter, loadFailure, tasks } = verdict;
    if (loadFailure !== undefined) return [];
    for (const { task, failures } of tasks) {
      const failure = failures.find(({ missingBody }) => missingBody === undefined);
      if (failure === undefined) continue;
      const culprit = await findCulprit(this.workbook, examiner, chapter, task, failure);
      if (culprit === undefined) return [];
      return ['', indent(`About "${failure.title}":\n${describeCulprit(culprit)}`, 2)];
    }
    return [];
  }

  private describe(verdict: Verdict): string[] {
    const { chapter, loadFailure, tasks } = verdict;
    const lines = loadFailure
      ? [describeFailure(loadFailure)]
      : tasks.flatMap((task) => this.describeTask(verdict, task));
    if (lines.length === 0) return [];
    if (tasks.some(({ failures }) => failures.some((failure) => failure.ranAway))) {
      lines.push('The tests that came after the one that was stopped did not run.');
    }
    if (passedTasks(verdict).length === tasks.length) {
      lines.push(...describeLeftovers(this.progress, chapter));
    }
    const heading = chapterHeading(this.workbook, chapter);
    return ['', heading, indent(lines.join('\n'), 2)];
  }

  private describeTask(
    verdict: Verdict,
    { task, passed, skipped, failures }: TaskVerdict,
  ): string[] {
    const title = taskTitle(verdict.chapter, task);
    if (failures.length === 0) {
      if (passedTasks(verdict).includes(task)) return [`${colours.green('✓')} ${title}`];
      return passed === 0 ? [] : [`○ ${title}: no failure in the ${passed} of its tests that ran`];
    }

    const failed = `${colours.red('✕')} ${title}`;
    const missing = failures.find((failure) => failure.missingBody !== undefined);
    const wrong = failures.filter((failure) => failure.missingBody === undefined);
    const shown = this.config.verbose ? wrong : wrong.slice(0, SHOWN_FAILURES);
    const hidden = wrong.length - shown.length;
    return [
      missing
        ? `${failed} ${this.describeUnwritten(verdict.chapter, task, missing)}`
        : `${failed} fails ${failures.length} of its ${passed + skipped + failures.length} tests`,
      ...shown.map((failure) => indent(describeFailure(failure), 4)),
      ...(hidden > 0 ? [colours.dim(`    … and ${hidden} more, which --verbose shows`)] : []),
    ];
  }

  private describeUnwritten(chapter: Chapter, task: number, failure: Failure): string {
    const own = this.progress.todos(chapter).find((todo) => todo.task === task);
    if (own !== undefined) return `is not written yet: ${own.path}:${own.line}`;
    return `must wait: ${describeMissingBody(failure)}`;
  }
}

// Jest's own reporters write to standard error too, which leaves the output free for `--json`.
function print(lines: readonly string[]): void {
  if (lines.length > 0) process.stderr.write(`${lines.join('\n')}\n`);
}
