// Regroups jest's results, which come by file, into chapters and tasks.
import type { TestResult } from '@jest/reporters';
import type { Chapter } from '../course/chapter';
import { chapterOfPath, taskNumbersOf } from '../course/lookup';
import { MANIFEST } from '../course/manifest';
import { taskOf } from '../course/titles';
import type { Workbook } from '../course/workbook';
import {
  CANNOT_START,
  type Failure,
  NO_INTERPRETER,
  readFailure,
  textOf,
  titleInTask,
} from '../examiner/failure';

export interface TaskVerdict {
  readonly task: number;
  readonly passed: number;
  readonly skipped: number;
  readonly failures: readonly Failure[];
}

export interface Verdict {
  readonly chapter: Chapter;
  /** Why a test file could not even start, such as a syntax error in the learner's code. */
  readonly loadFailure: Failure | undefined;
  /** Whether the run took in all of the chapter's test files. */
  readonly coversAllFiles: boolean;
  readonly tasks: readonly TaskVerdict[];
}

export function verdictsOf(workbook: Workbook, results: readonly TestResult[]): Verdict[] {
  return MANIFEST.flatMap((chapter) => {
    const files = results
      .filter((result) => chapterOfPath(result.testFilePath) === chapter)
      .sort((a, b) => a.testFilePath.localeCompare(b.testFilePath));
    return files.length === 0 ? [] : verdictOf(workbook, chapter, files);
  });
}

function verdictOf(workbook: Workbook, chapter: Chapter, files: readonly TestResult[]): Verdict {
  const tests = files.flatMap((file) => file.testResults);
  const tasks = taskNumbersOf(chapter).map((task) => {
    const own = tests.filter((test) => taskOf(test.ancestorTitles) === task);
    const failures = own
      .filter((test) => test.status === 'failed')
      .map(({ ancestorTitles, title, failureMessages }) =>
        readFailure(titleInTask(ancestorTitles, title), failureMessages[0]),
      );
    const passed = own.filter((test) => test.status === 'passed').length;
    return { task, passed, failures, skipped: own.length - passed - failures.length };
  });
  const error = files.find((file) => file.testExecError)?.testExecError;
  const cause = error
    ? textOf(error)
    : tests.flatMap((test) => test.failureMessages).find((text) => text.includes(NO_INTERPRETER));
  return {
    chapter,
    loadFailure: cause === undefined ? undefined : readFailure(CANNOT_START, cause),
    coversAllFiles: files.length >= workbook.testFiles(chapter).length,
    tasks,
  };
}

/** The tasks all of whose tests ran and passed. */
export function passedTasks({ loadFailure, coversAllFiles, tasks }: Verdict): number[] {
  if (loadFailure !== undefined || !coversAllFiles) return [];
  return tasks
    .filter(({ passed, skipped, failures }) => passed > 0 && skipped + failures.length === 0)
    .map(({ task }) => task);
}
