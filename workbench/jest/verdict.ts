// Regroups jest's results, which come by file, into chapters and tasks.
import { stripVTControlCharacters } from 'node:util';
import type { TestResult } from '@jest/reporters';
import type { Chapter } from '../course/chapter';
import { chapterOfPath, taskNumbersOf } from '../course/lookup';
import { MANIFEST } from '../course/manifest';
import { taskOf } from '../course/titles';
import type { Workbook } from '../course/workbook';

export interface Failure {
  readonly title: string;
  readonly message: string;
  /** The lines of the learner's code and of the test that led to it, innermost first. */
  readonly places: readonly string[];
  /** The function that is not written yet, if that is the cause. */
  readonly missingBody: string | undefined;
}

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
        readFailure([...ancestorTitles.slice(1), title].join(' › '), failureMessages[0]),
      );
    const passed = own.filter((test) => test.status === 'passed').length;
    return { task, passed, failures, skipped: own.length - passed - failures.length };
  });
  const error = files.find((file) => file.testExecError)?.testExecError;
  return {
    chapter,
    loadFailure: error && readFailure('The tests cannot start', textOf(error)),
    coversAllFiles: files.length >= workbook.testFiles(chapter).length,
    tasks,
  };
}

function textOf({ message, stack }: NonNullable<TestResult['testExecError']>): string {
  return stack?.includes(message) ? stack : `${message}\n${stack ?? ''}`;
}

/** The tasks all of whose tests ran and passed. */
export function passedTasks({ loadFailure, coversAllFiles, tasks }: Verdict): number[] {
  if (loadFailure !== undefined || !coversAllFiles) return [];
  return tasks
    .filter(({ passed, skipped, failures }) => passed > 0 && skipped + failures.length === 0)
    .map(({ task }) => task);
}

const FRAME = /^\s+at .*$\n?/gm;
const PLACE = /(?:chapters|tests)[\\/]\d\d-[^:()\n]*\.ts:\d+/g;

function readFailure(title: string, coloured: string): Failure {
  const text = stripVTControlCharacters(coloured);
  const frames = text.match(FRAME)?.join('') ?? '';
  const places = (frames.match(PLACE) ?? []).map((place) => place.replaceAll('\\', '/'));
  return {
    title,
    message: text
      .replace(FRAME, '')
      .replace(/^(Rule|Chapter)?Error: /, '')
      .trim(),
    places: [...new Set(places)],
    missingBody: /([\w$#]+\(\)) is not written yet/.exec(text)?.[1],
  };
}
