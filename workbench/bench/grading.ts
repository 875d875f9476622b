// Times `heap-kata grade` on a class, beside `npx jest` on each submission in turn.
import { spawnSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { DIST } from '../build/dist';
import type { Chapter } from '../course/chapter';
import { chaptersMatching, isPython, numberOf } from '../course/lookup';
import { scratchCopy, scratchWorkbook } from '../course/scratch';
import { generateStage } from '../course/starters/generate';
import { Workbook } from '../course/workbook';
import { writeInto } from '../grader/folders';
import { formatBytes } from '../plot';
import type { BenchOptions } from './options';
import { buildCommand, onNode, time } from './processes';
import { judge, printRow } from './table';

const GOAL = 1 / 4;
/** Enough to keep each core busy, as a class of any size does. */
const SAMPLED_STUDENTS = 4 * availableParallelism();
/** One who has finished and one who has not, as in the class. */
const JEST_STUDENTS = [0, 1];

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

/** The time for one student, in a folder that jest has not seen, as each submission's would be. */
function jestSeconds(chapters: readonly Chapter[], student: number): number {
  const copy = scratchCopy(workbook);
  try {
    writeWork(copy.root, chapters, student);
    const paths = chapters.map(({ id }) => `tests/${id}`);
    const cache = ['--cacheDirectory', copy.path('.cache', 'jest')];
    const started = performance.now();
    const { stderr } = spawnSync('npx', ['jest', ...paths, ...cache], {
      cwd: copy.root,
      encoding: 'utf8',
    });
    if (!/\d+ passed/.test(stderr)) throw new Error(`jest ran no tests.\n${stderr}`);
    return (performance.now() - started) / 1000;
  } finally {
    rmSync(copy.root, { recursive: true });
  }
}

/** Returns the seconds that a student takes, on average. */
function sampleJest(chapters: readonly Chapter[]): number {
  const seconds = JEST_STUDENTS.reduce((sum, student) => sum + jestSeconds(chapters, student), 0);
  const each = seconds / JEST_STUDENTS.length;
  printRow('npx jest', `${JEST_STUDENTS.length}`, seconds.toFixed(1), each.toFixed(2));
  return each;
}

/** Returns the seconds that the whole class takes. */
function gradeClass(chapters: readonly Chapter[], size: number): number {
  const scratch = scratchWorkbook();
  try {
    for (let student = 0; student < size; student++) {
      writeWork(scratch.path('class', `s${student}`), chapters, student);
    }
    const folders = [scratch.path('class'), '--out', scratch.path('out')];
    const grade = ['grade', ...folders, '--chapters', chapters.map(numberOf).join()];
    const { seconds, peakBytes } = time(onNode(workbook.path('dist', DIST.launcher), ...grade));
    const [first] = JSON.parse(readFileSync(scratch.path('out', 'grades.json'), 'utf8')).students;
    if (first.total !== first.max) throw new Error('The finished student lost points.');
    const peak = formatBytes(peakBytes);
    printRow('heap-kata grade', `${size}`, seconds.toFixed(1), (seconds / size).toFixed(2), peak);
    return seconds;
  } finally {
    rmSync(scratch.root, { recursive: true });
  }
}

export function benchGrading({ students = `${SAMPLED_STUDENTS}`, chapter }: BenchOptions): void {
  if (!/^[1-9]\d*(,[1-9]\d*)*$/.test(students)) throw new Error('--students is as in 100,1000.');
  const chapters = chaptersMatching(chapter ?? '');
  buildCommand();

  console.log(`Grading ${chapters.length} of the chapters, on ${availableParallelism()} cores\n`);
  printRow('', 'students', 'seconds', 'each', "grader's peak");
  const sizes = students.split(',').map(Number);
  // A class takes long enough for a shared machine's speed to drift, so jest goes on both sides.
  const jestBefore = sampleJest(chapters);
  const times = sizes.map((size) => gradeClass(chapters, size));
  const jestEach = (jestBefore + sampleJest(chapters)) / 2;

  const ratio = times[0] / sizes[0] / jestEach;
  judge(ratio <= GOAL, `\nRatio ${ratio.toFixed(2)}`, 'a quarter');
  for (let index = 1; index < sizes.length; index++) {
    const growth = (times[index] / times[0]).toFixed(1);
    console.log(`${sizes[index]} students take ${growth} times as long as ${sizes[0]}.`);
  }
}
