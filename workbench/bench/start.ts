// Works through the course under `npm start`, and times each save until its verdict is on the screen.
import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, rmSync, writeFileSync } from 'node:fs';
import type { Chapter } from '../course/chapter';
import { chaptersMatching, isPython, numberOf, taskNumbersOf } from '../course/lookup';
import { MANIFEST } from '../course/manifest';
import { scratchCopy, writeStage } from '../course/scratch';
import { generateStage } from '../course/starters/generate';
import { Workbook } from '../course/workbook';
import { useStockPreset } from './copies';
import { timeJestWatch } from './jest-watch';
import type { BenchOptions } from './options';
import { median, printRow } from './table';
import { editToVerdict } from './tests';

const GOAL = { seconds: 0.5, ratio: 0.15 };
const WAITING = 'Waiting for you to save.';

/** A running `npm start`, and the screens that it draws. */
class Session {
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly ended: Promise<unknown>;
  private output = '';

  constructor(workbook: Workbook, chapter: Chapter) {
    const command = ['-r', 'esbuild-register', 'workbench/start/main.ts', '--watch', chapter.id];
    this.child = spawn(process.execPath, command, { cwd: workbook.root });
    this.child.stdout.setEncoding('utf8').on('data', (text) => (this.output += text));
    this.child.stderr.pipe(process.stderr);
    this.ended = once(this.child, 'close');
  }

  /** Saves, and returns the seconds until `verdict` shows. It returns once all testing is over. */
  async time(save: () => void, verdict: RegExp): Promise<number> {
    this.output = '';
    save();
    const saved = performance.now();
    await this.until(() => verdict.test(this.output) || /Testing…[^]*Waiting/.test(this.output));
    const seconds = (performance.now() - saved) / 1000;
    if (!verdict.test(this.output)) throw new Error(`${verdict} did not show.\n${this.output}`);
    await this.until(() => this.output.split('\f').at(-1)!.includes(WAITING));
    return seconds;
  }

  async close(): Promise<void> {
    this.child.stdin.end('q');
    await this.ended;
  }

  private async until(holds: () => boolean): Promise<void> {
    while (!holds()) {
      await Promise.race([once(this.child.stdout, 'data'), this.ended]);
      if (this.child.exitCode !== null) throw new Error('`npm start` has ended.');
    }
  }
}

/** For each task, one save that leaves it failing, and one that makes all its tests pass. */
async function workThrough(
  workbook: Workbook,
  chapter: Chapter,
): Promise<Record<'red' | 'green', number[]>> {
  const session = new Session(workbook, chapter);
  const times = { red: [] as number[], green: [] as number[] };
  try {
    await session.time(() => {}, /●/);
    for (const task of taskNumbersOf(chapter)) {
      const { file } = chapter.tasks[task - 1];
      const path = workbook.learnersFile(chapter, file);
      const comment = `${isPython(file) ? '#' : '//'} Not yet.\n`;
      times.red.push(await session.time(() => appendFileSync(path, comment), /Testing…[^]*●/));
      const passes = new RegExp(`Task ${task} of chapter ${numberOf(chapter)} passes`);
      const stage = generateStage(Workbook.own(), chapter, task);
      const save = (): void =>
        stage.forEach((text, name) => writeFileSync(workbook.learnersFile(chapter, name), text));
      times.green.push(await session.time(save, passes));
    }
  } finally {
    await session.close();
  }
  return times;
}

export async function benchStart({ chapter: filter = '' }: BenchOptions): Promise<void> {
  // The last chapter's experiments are meant to be long.
  const chapters = chaptersMatching(filter).filter((one) => filter || one !== MANIFEST.at(-1));
  const [ours, stock] = [scratchCopy(Workbook.own()), scratchCopy(Workbook.own())];
  try {
    useStockPreset(stock);
    console.log('Save to verdict under `npm start`, in seconds, on your own earlier chapters\n');
    printRow(
      '',
      'fails: median',
      'passes: median',
      'slowest',
      'jest --watch',
      'stock ts-jest',
      'ratio',
    );
    const missed: number[] = [];
    for (const chapter of chapters) {
      for (const done of MANIFEST.slice(0, MANIFEST.indexOf(chapter))) {
        for (const copy of [ours, stock]) writeStage(copy, done, done.tasks.length);
      }
      const { red, green } = await workThrough(ours, chapter);
      const watched = await timeJestWatch(ours, chapter);
      writeStage(stock, chapter, chapter.tasks.length);
      // The first run fills jest's cache.
      const [, stockTime] = [editToVerdict(stock, chapter), editToVerdict(stock, chapter)];
      const ratio = median(green) / stockTime;
      const cells = [median(red), median(green), Math.max(...green), watched, stockTime, ratio];
      printRow(`chapter ${numberOf(chapter)}`, ...cells.map((cell) => cell.toFixed(2)));
      if (median(green) >= GOAL.seconds || ratio > GOAL.ratio) missed.push(numberOf(chapter));
    }
    const verdict = missed.length === 0 ? 'met' : `missed in chapter ${missed.join(', ')}`;
    console.log(
      `\nThe goal for a pass, under ${GOAL.seconds} s and a ratio of ${GOAL.ratio}, is ${verdict}.`,
    );
  } finally {
    for (const copy of [ours, stock]) rmSync(copy.root, { recursive: true });
  }
}
