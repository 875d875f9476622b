// The parts of `npm start` and of the learner's commands that need no process of their own.
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { chapterNamed } from '../../../workbench/course/chapter-names';
import { HintLadder } from '../../../workbench/course/hints';
import { chapterById, taskNumbersOf } from '../../../workbench/course/lookup';
import { MANIFEST } from '../../../workbench/course/manifest';
import { placeOfTask } from '../../../workbench/course/places';
import { copiesFolder, resetChapter } from '../../../workbench/course/reset';
import { scratchWorkbook, writeStage } from '../../../workbench/course/scratch';
import { generateStage } from '../../../workbench/course/starters/generate';
import { taskTitle } from '../../../workbench/course/titles';
import { filesUnder, Workbook } from '../../../workbench/course/workbook';
import type { ListedTest } from '../../../workbench/examiner/examiner';
import { readFailure } from '../../../workbench/examiner/failure';
import { findings } from '../../../workbench/start/round';

let scratch: Workbook;
beforeEach(() => void (scratch = scratchWorkbook()));
afterEach(() => {
  jest.restoreAllMocks();
  rmSync(scratch.root, { recursive: true });
});

describe("a chapter's name", () => {
  test.each([
    '3',
    '03',
    'refcounting',
    'Refcounting',
    '03-refcounting',
    'tests/03',
    'chapters/03-refcounting/',
  ])('may be %s', (name) => expect(chapterNamed(name).id).toBe('03-refcounting'));

  test.each([
    ['refcuonting', 'Did you mean refcounting'],
    ['dict', 'Did you mean dicts'],
    ['04-cylces', 'Did you mean cycles'],
    ['17', 'The chapters are'],
    ['', 'The chapters are'],
    ['../..', 'The chapters are'],
  ])('%j is refused with advice', (name, advice) =>
    expect(() => chapterNamed(name)).toThrow(advice),
  );
});

test('hints come one at a time, and are remembered for each task', () => {
  const chapter = chapterById('01-pools');
  const details = (text: string) => `<details>\n<summary>S</summary>\n\n${text}\n</details>\n`;
  writeStage(scratch, chapter, 0);
  const section = (task: number) =>
    `## ${taskTitle(chapter, task)}\n${details('a')}${details('b')}`;
  writeFileSync(scratch.learnersFile(chapter, 'hints.md'), section(1) + section(2));
  const climb = (task: number) =>
    new HintLadder(scratch, chapter, task)
      .climb()
      .map((hint) => hint.text)
      .join('');
  expect([climb(1), climb(2), climb(1), climb(1), climb(3)]).toEqual(['a', 'a', 'ab', 'ab', '']);
});

test.each(MANIFEST)('each written task of $id is found at its first function', (chapter) => {
  const scratchWithSolutions = Object.assign(scratch, {
    readSolution: Workbook.own().readSolution,
  });
  writeStage(scratch, chapter, chapter.tasks.length);
  const starter = generateStage(Workbook.own(), chapter, 0);
  for (const task of taskNumbersOf(chapter)) {
    const { file } = chapter.tasks[task - 1];
    const name = new RegExp(`todo\\('[^']+', ${task}, "(.*)"`).exec(starter.get(file)!)?.[1] ?? '';
    const line = Number(placeOfTask(scratchWithSolutions, chapter, task).split(':')[1]);
    expect(scratch.read(chapter, file)!.split('\n')[line - 1]).toContain(name);
  }
});

describe('a reset', () => {
  const chapter = chapterById('14-leaks');
  const starters = generateStage(Workbook.own(), chapter, 0);
  const work = generateStage(Workbook.own(), chapter, chapter.tasks.length);
  const contents = (folder: string) =>
    new Map(filesUnder(folder).map((file) => [file, readFileSync(join(folder, file), 'utf8')]));
  const reset = () => resetChapter(scratch, chapter, starters);
  beforeEach(() => writeStage(scratch, chapter, chapter.tasks.length));

  test('keeps a copy, Python and all, which another reset leaves alone', () => {
    const copy = reset()!;
    expect(reset()).toBeUndefined();
    writeStage(scratch, chapter, 1);
    expect(reset()).not.toBe(copy);
    expect(contents(copy)).toEqual(work);
    expect(contents(scratch.path('chapters', chapter.id))).toEqual(starters);
  });

  test.each([0, 3, 6, 9])('loses nothing if it dies after %i writes', (writes) => {
    const { sync } = writeFileAtomic;
    let left = writes;
    const spy = jest.spyOn(writeFileAtomic, 'sync').mockImplementation((path, data) => {
      if (left-- === 0) throw new Error('killed');
      sync(path, data);
    });
    expect(reset).toThrow('killed');
    spy.mockRestore();
    reset();
    const folder = copiesFolder(scratch, chapter);
    expect(readdirSync(folder).map((copy) => contents(join(folder, copy)))).toContainEqual(work);
    expect(contents(scratch.path('chapters', chapter.id))).toEqual(starters);
  });
});

describe('a round of tests', () => {
  const tests = ['1a', '1b', '2a', '2b', '3a', '3b'].map((title, index) => ({
    index,
    title,
    task: Number(title[0]),
  }));

  test.each([
    [[], '2b 2a ✓2 3a 3b ✓3 1a 1b ✓1'],
    [['2b'], '2b ✕ 2a 1a 1b ✓1'],
    [['3a', '3b'], '2b 2a ✓2 3a ✕ 1a 1b ✓1'],
    [['1a', '1b', '2a', '2b'], '2b ✕ 2a ✕ 1a ✕'],
  ])('starts at the last failure, and ends at the first: %j', async (failing: string[], story) => {
    const steps: string[] = [];
    const run = async ({ title }: ListedTest) => {
      steps.push(title);
      return { logged: [], failure: failing.includes(title) ? readFailure(title, '') : undefined };
    };
    for await (const finding of findings({ run }, tests, { task: 2, title: '2b' })) {
      steps.push('passedTask' in finding ? `✓${finding.passedTask}` : '✕');
    }
    expect(steps.join(' ')).toBe(story);
  });
});
