import { existsSync } from 'node:fs';
import { relative } from 'node:path';
import { createInterface } from 'node:readline';
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff';
import colours from 'picocolors';
import type { Chapter } from '../course/chapter';
import { chapterNamed } from '../course/chapter-names';
import { HintLadder } from '../course/hints';
import { learnersPath, numberOf, taskNumbersOf } from '../course/lookup';
import { MANIFEST } from '../course/manifest';
import { placeOfTask } from '../course/places';
import { Progress } from '../course/progress';
import { copiesFolder, resetChapter } from '../course/reset';
import { taskTitle } from '../course/titles';
import type { Workbook } from '../course/workbook';

export function status(workbook: Workbook): void {
  const progress = new Progress(workbook);
  const current = progress.currentChapter();
  const width = Math.max(...MANIFEST.map(({ title }) => title.length));
  for (const chapter of MANIFEST) {
    const [passed, written] = [progress.passedTasks(chapter), progress.writtenTasks(chapter)];
    const marks = taskNumbersOf(chapter).map((task) => {
      if (passed.includes(task)) return colours.green('✓');
      return written.includes(task) ? colours.yellow('?') : '·';
    });
    const label = `${String(numberOf(chapter)).padStart(2)}. ${chapter.title.padEnd(width)}`;
    console.log(`${chapter === current ? '▶' : ' '} ${label}  ${marks.join(' ')}`);
  }
  console.log(colours.dim('\n✓ passes   ? written, but not known to pass   · not written'));
  console.log(`${progress.describe()}.`);
  if (current === undefined) return console.log('Every chapter passes.');

  const task = progress.currentTask(current);
  console.log(`Next: ${nameTask(current, task)}, in ${placeOfTask(workbook, current, task)}`);
  console.log('`npm start` tests it each time you save.');
}

export function hint(workbook: Workbook, name?: string, number?: string): void {
  const chapter = chosenChapter(workbook, name);
  const task = taskNumbered(chapter, number) ?? new Progress(workbook).currentTask(chapter);
  const ladder = new HintLadder(workbook, chapter, task);
  const seen = ladder.climb();
  if (seen.length === 0)
    throw new Error(`chapters/${chapter.id}/hints.md has none for task ${task}.`);

  const after =
    seen.length < ladder.hints.length
      ? 'Run this again for the next hint.'
      : `That is the last hint. \`heap-kata solution ${numberOf(chapter)} ${task}\` shows the code.`;
  const hints = seen.map((one) => ladder.describe(one));
  console.log([colours.bold(nameTask(chapter, task)), ...hints, after].join('\n\n'));
}

export async function solution(
  workbook: Workbook,
  name: string | undefined,
  number: string | undefined,
  isSure: boolean,
): Promise<void> {
  const chapter = chosenChapter(workbook, name);
  const last = taskNumbered(chapter, number) ?? chapter.tasks.length;
  const passed = new Progress(workbook).passedTasks(chapter);
  const open = taskNumbersOf(chapter).find((task) => task <= last && !passed.includes(task));
  if (open !== undefined && !isSure) {
    const question = `Task ${open} of chapter ${numberOf(chapter)} is not known to pass. Show its solution?`;
    if (!(await agrees(question))) throw new Error('Nothing was shown. Try `heap-kata hint`.');
  }

  const patches = [...(await stageOf(workbook, chapter, last))].flatMap(([file, reference]) => {
    const own = workbook.read(chapter, file) ?? '';
    if (own === reference) return [];
    const path = learnersPath(chapter, file);
    const options = { headerOptions: FILE_HEADERS_ONLY };
    return createTwoFilesPatch(path, path, own, reference, 'yours', 'the reference', options);
  });
  if (patches.length === 0) return console.log('Your code is the same as the reference.');
  const paint = (line: string): string => (line[0] === '+' ? colours.green : colours.red)(line);
  console.log(
    patches
      .join('')
      .replace(/^[+-].*/gm, paint)
      .trimEnd(),
  );
}

export async function reset(workbook: Workbook, name: string): Promise<void> {
  const chapter = chapterNamed(name);
  const copy = resetChapter(workbook, chapter, await stageOf(workbook, chapter, 0));
  console.log(`Chapter ${numberOf(chapter)} is as it was at the start.`);
  const copies = copiesFolder(workbook, chapter);
  if (copy !== undefined) console.log(`Your work is kept in ${relative('.', copy)}`);
  else if (existsSync(copies))
    console.log(`Your earlier work is still in ${relative('.', copies)}`);
}

/** The compiler and the formatter take a second to load, which only two commands need to spend. */
async function stageOf(
  workbook: Workbook,
  chapter: Chapter,
  written: number,
): Promise<Map<string, string>> {
  const { formattedStage } = await import('../course/starters/format.js');
  return formattedStage(workbook, chapter, written);
}

function chosenChapter(workbook: Workbook, name: string | undefined): Chapter {
  const chapter = name === undefined ? new Progress(workbook).currentChapter() : chapterNamed(name);
  if (chapter === undefined) throw new Error('Every chapter passes. Say which one you mean.');
  return chapter;
}

function taskNumbered(chapter: Chapter, number: string | undefined): number | undefined {
  if (number === undefined) return undefined;
  if (/^\d+$/.test(number) && taskNumbersOf(chapter).includes(Number(number)))
    return Number(number);
  const range = `tasks 1 to ${chapter.tasks.length}`;
  throw new Error(`Chapter ${numberOf(chapter)} has ${range}, and no task "${number}".`);
}

function nameTask(chapter: Chapter, task: number): string {
  return `Chapter ${numberOf(chapter)}, ${taskTitle(chapter, task)}`;
}

/** No answer is a no. */
async function agrees(question: string): Promise<boolean> {
  process.stderr.write(`${question} [y/N] `);
  const lines = createInterface({ input: process.stdin });
  const { value: answer = '' } = await lines[Symbol.asyncIterator]().next();
  lines.close();
  if (!process.stdin.isTTY) process.stderr.write('\n');
  return /^y(es)?$/i.test(answer.trim());
}
