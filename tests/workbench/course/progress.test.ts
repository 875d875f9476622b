import { rmSync } from 'node:fs';
import { MANIFEST } from '../../../workbench/course/manifest';
import { taskNumbersOf } from '../../../workbench/course/lookup';
import { Progress } from '../../../workbench/course/progress';
import { scratchWorkbook, writeStage } from '../../../workbench/course/scratch';
import type { Workbook } from '../../../workbench/course/workbook';

const [pools, arenas, refcounting, cycles] = MANIFEST;
let scratch: Workbook;
let progress: Progress;
beforeEach(() => {
  scratch = scratchWorkbook();
  progress = new Progress(scratch);
});
afterEach(() => rmSync(scratch.root, { recursive: true }));

function pass(chapter: typeof pools) {
  writeStage(scratch, chapter, chapter.tasks.length);
  progress.record(chapter, progress.fingerprint(chapter), taskNumbersOf(chapter));
}

test('a task that is written has not passed until it is tested', () => {
  writeStage(scratch, pools, 2);
  expect(progress.describe()).toMatch(/^2 of \d+ tasks written, 0 known to pass$/);
});

test('a pass lasts until the code changes', () => {
  pass(pools);
  expect(progress.hasPassed(pools)).toBe(true);
  writeStage(scratch, pools, 4);
  expect(progress.passedTasks(pools)).toEqual([]);
});

test('work carries on where the learner is, wherever they began', () => {
  expect(progress.currentChapter()).toBe(pools);
  pass(refcounting);
  expect(progress.currentChapter()).toBe(cycles);
  writeStage(scratch, arenas, 1);
  expect(progress.currentChapter()).toBe(arenas);
});
