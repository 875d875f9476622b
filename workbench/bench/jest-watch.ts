// Times jest's own watch mode, on which `npm start` could have been built.
import { spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { appendFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import type { Chapter } from '../course/chapter';
import { filesOf } from '../course/lookup';
import type { Workbook } from '../course/workbook';
import { median } from './table';

const SAVES = 3;
/** Jest ignores a save that comes just after a run. */
const PAUSE_MILLISECONDS = 500;

/** The median seconds from a save to the verdict on a solved chapter's first task alone. */
export async function timeJestWatch(workbook: Workbook, chapter: Chapter): Promise<number> {
  const command = [require.resolve('jest/bin/jest'), `tests/${chapter.id}`, '-t', 'Task 1'];
  const jest = spawn(process.execPath, [...command, '--watchAll', '--runInBand'], {
    cwd: workbook.root,
    stdio: ['pipe', 'ignore', 'pipe'],
  });
  const times: number[] = [];
  let saved: number | undefined;
  for await (const [text] of on(jest.stderr.setEncoding('utf8'), 'data', { close: ['end'] })) {
    if (!text.includes('Ran all test suites')) continue;
    if (saved !== undefined) times.push((performance.now() - saved) / 1000);
    if (times.length === SAVES) break;
    await setTimeout(PAUSE_MILLISECONDS);
    appendFileSync(workbook.learnersFile(chapter, filesOf(chapter)[0]), '// Saved again.\n');
    saved = performance.now();
  }
  if (times.length < SAVES) throw new Error("Jest's watch mode has ended.");
  jest.kill();
  await once(jest, 'exit');
  return median(times);
}
