// Times `npx jest` after an edit, under this project's configuration and under ts-jest's stock preset.
import { spawnSync } from 'node:child_process';
import { appendFileSync, rmSync } from 'node:fs';
import type { Chapter } from '../course/chapter';
import { chaptersMatching, filesOf, testCommandOf } from '../course/lookup';
import type { Workbook } from '../course/workbook';
import { solvedCopy, useStockPreset } from './copies';
import type { BenchOptions } from './options';
import { judge, median, printRow } from './table';

const GOAL = 1 / 3;

/** Edits the chapter, and returns the seconds until its tests have passed. */
export function editToVerdict(workbook: Workbook, chapter: Chapter): number {
  const edit = `// Saved at ${performance.now()}.\n`;
  appendFileSync(workbook.learnersFile(chapter, filesOf(chapter)[0]), edit);
  const cache = JSON.stringify(workbook.path('.cache', 'jest'));
  const command = `${testCommandOf(chapter)} --cacheDirectory ${cache}`;

  const started = performance.now();
  const run = spawnSync(command, { cwd: workbook.root, shell: true, encoding: 'utf8' });
  if (run.status !== 0) throw new Error(`${command} failed.\n${run.stderr}`);
  return (performance.now() - started) / 1000;
}

export function benchTests({ chapter: filter = '03', runs }: BenchOptions): void {
  const [chapter] = chaptersMatching(filter);
  const copies = [solvedCopy(chapter), solvedCopy(chapter)];
  try {
    useStockPreset(copies[1]);
    console.log(`Edit to verdict of \`${testCommandOf(chapter)}\`, in seconds\n`);
    printRow('', 'heap-kata', 'stock ts-jest');
    // The two take turns, so that a busy machine slows both alike.
    const round = (label: string): number[] => {
      const times = copies.map((copy) => editToVerdict(copy, chapter));
      printRow(label, ...times.map((time) => time.toFixed(2)));
      return times;
    };
    round('cold cache');
    const rounds = Array.from({ length: runs }, (_, index) => round(`edit ${index + 1}`));
    const [ours, stock] = copies.map((_, column) => median(rounds.map((times) => times[column])));
    printRow('median', ours.toFixed(2), stock.toFixed(2));
    judge(ours / stock <= GOAL, `\nRatio ${(ours / stock).toFixed(2)}`, 'a third');
  } finally {
    for (const copy of copies) rmSync(copy.root, { recursive: true });
  }
}
