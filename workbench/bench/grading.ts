// Times `heap-kata grade` on a class, beside `npx jest` on each submission in turn.
import { spawnSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import type { Chapter } from '../course/chapter';
import { chaptersMatching, isPython, numberOf } from '../course/lookup';
import { scratchCopy, scratchWorkbook } from '../course/scratch';
import { generateStage } from '../course/starters/generate';
import { Workbook } from '../course/workbook';
import { writeInto } from '../grader/folders';
import { formatBytes } from '../plot';
import { printRow } from './table';

export interface GradingOptions {
  /** The sizes of the classes to grade, as in `100,1000`. */
  readonly students?: string;
  /** A filter for the chapters that the class was set. */
  readonly chapter?: string;
}

const GOAL = 1 / 4;
/** Enough to keep each core busy, as a class of any size does. */
const SAMPLED_STUDENTS = 4 * availableParallelism();
/** One who has finished and one who has not, as in the class. */
const JEST_STUDENTS = [0, 1];
/** Ends the grader's standard error with its own peak memory, in KiB. */
const REPORT_PEAK =
  'data:text/javascript,process.on("exit", () => console.error(process.resourceUsage().maxRSS))';

const workbook = Workbook.own();

/** Every other student has left a chapter's last task undone, and no two have a file in common. */
function writeWork(folder: string, chapters: readonly Chapter[], student: number): void {
  const unfinished = student % 2 === 1 ? chapters[(student >> 1) % chapters.length] : undefined;
  for (const chapter of chapters) {
    const written = chapter.tasks.length - (chapter === unfinished ? 1 : 0);
    for (const [file, text] of generateStage(workbook, chapter, written)) {
      const signature = `${isPython(file) ? '#' : '//'} By student ${student}.\n`;
      writeInto(folder, `chapters/${chapter.id}/${file}`, text + signature);
    }
  }
}

function timed(cwd: string, command: string, args: string[]): { seconds: number; stderr: string } {
  const started = performance.now();
  const { status, stderr } = spawnSync(command, args, {
    cwd,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  if (status !== 0 && status !== 1) throw new Error(`${command} failed.\n${stderr}`);
  return { seconds: (performance.now() - started) / 1000, stderr };
}

/** The time for one student, in a folder that jest has not seen, as each submission's would be. */
function jestSeconds(chapters: readonly Chapter[], student: number): number {
  const copy = scratchCopy(workbook);
  try {
    writeWork(copy.root, chapters, student);
    const paths = chapters.map(({ id }) => `tests/${id}`);
    const cache = ['--cacheDirectory', copy.path('.cache', 'jest')];
    const { seconds, stderr } = timed(copy.root, 'npx', ['jest', ...paths, ...cache]);
    if (!/\d+ passed/.test(stderr)) throw new Error(`jest ran no tests.\n${stderr}`);
    return seconds;
  } finally {
    rmSync(copy.root, { recursive: true });
  }
}

/** Returns the seconds that the whole class takes. */
function gradeClass(chapters: readonly Chapter[], size: number): number {
  const scratch = scratchWorkbook();
  try {
    for (let student = 0; student < size; student++) {
      writeWork(scratch.path('class', `s${student}`), chapters, student);
    }
    const { seconds, stderr } = timed(scratch.root, process.execPath, [
      ...['--import', REPORT_PEAK, workbook.path('dist', 'heap-kata.js')],
      ...['grade', 'class', '--out', 'out', '--chapters', chapters.map(numberOf).join()],
    ]);
    const [first] = JSON.parse(readFileSync(scratch.path('out', 'grades.json'), 'utf8')).students;
    if (first.total !== first.max) throw new Error('The finished student lost points.');
    const peak = formatBytes(1024 * Number(stderr.trim().split('\n').at(-1)));
    printRow('heap-kata grade', `${size}`, seconds.toFixed(1), (seconds / size).toFixed(2), peak);
    return seconds;
  } finally {
    rmSync(scratch.root, { recursive: true });
  }
}

export function benchGrading({ students = `${SAMPLED_STUDENTS}`, chapter }: GradingOptions): void {
  if (!/^[1-9]\d*(,[1-9]\d*)*$/.test(students)) throw new Error('--students is as in 100,1000.');
  const chapters = chaptersMatching(chapter ?? '');
  timed(workbook.root, 'npm', ['run', 'build']);

  console.log(`Grading ${chapters.length} of the chapters, on ${availableParallelism()} cores\n`);
  printRow('', 'students', 'seconds', 'each', "grader's peak");
  const sizes = students.split(',').map(Number);
  const times = sizes.map((size) => gradeClass(chapters, size));
  const jest = JEST_STUDENTS.reduce((sum, student) => sum + jestSeconds(chapters, student), 0);
  const jestEach = jest / JEST_STUDENTS.length;
  printRow('npx jest', `${JEST_STUDENTS.length}`, jest.toFixed(1), jestEach.toFixed(2));

  const ratio = times[0] / sizes[0] / jestEach;
  const verdict = ratio <= GOAL ? 'meets' : 'misses';
  console.log(`\nRatio ${ratio.toFixed(2)}, which ${verdict} the goal of a quarter.`);
  for (let index = 1; index < sizes.length; index++) {
    const growth = (times[index] / times[0]).toFixed(1);
    console.log(`${sizes[index]} students take ${growth} times as long as ${sizes[0]}.`);
  }
}
