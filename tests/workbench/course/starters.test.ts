import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { chapterById, taskNumbersOf } from '../../../workbench/course/lookup';
import { shippedFaults } from '../../../workbench/course/checks/shipped';
import { scratchWorkbook } from '../../../workbench/course/scratch';
import { compareStarters, installStarters } from '../../../workbench/course/starters/install';
import { stageOf } from '../../../workbench/course/starters/stage';
import { taskTitle } from '../../../workbench/course/titles';
import type { Workbook } from '../../../workbench/course/workbook';

const chapter = chapterById('01-pools');

describe('a stage', () => {
  const SOLUTION = `import type { Pool, System } from '#given';
const first = () => {
  // #region task 1
  one();
  two(); // task 2
  // #region adds 3
  three();
  // #endregion
  // #endregion
};
// #region helper 2
function two() {}
// #endregion`;
  const linesAt = (written: number, solution = SOLUTION) =>
    stageOf(chapter, solution, written).split('\n').slice(3);

  test('the starter has a todo for each body, and imports it', () => {
    expect(linesAt(0)).toEqual([
      "import { type Pool, type System, todo } from '#given';",
      'const first = () => {',
      `return todo('01-pools', 1, "first");`,
      '};',
    ]);
  });

  test.each([
    [1, ['  one();', '};']],
    [2, ['  one();', '  two();', '};', 'function two() {}']],
    [3, ['  one();', '  two();', '  three();', '};', 'function two() {}']],
  ])('stage %i has what its tasks add, and no marker', (written, lines) => {
    expect(linesAt(written).slice(2)).toEqual(lines);
  });

  test('CRLF in a solution changes nothing', () => {
    expect(linesAt(0, SOLUTION.replaceAll('\n', '\r\n'))).toEqual(linesAt(0));
  });

  test.each([
    ['// #region task 1', 'never closed'],
    ['\n// #endregion', 'Line 2'],
    ['// #region tsak 1\n// #endregion', 'not a marker'],
    ['// #region task 1\n// #endregion', 'outside any function'],
  ])('%j is refused', (solution, cause) => expect(() => linesAt(0, solution)).toThrow(cause));
});

describe("a chapter's folder", () => {
  let scratch: Workbook;
  beforeEach(() => void (scratch = scratchWorkbook()));
  afterEach(() => rmSync(scratch.root, { recursive: true }));

  const starters = (text: string) => new Map([['pools.ts', text]]);
  const install = (text: string) => installStarters(scratch.root, starters(text)).get('pools.ts');
  const write = (file: string, text: string) => writeFileSync(scratch.path(file), text);
  const read = () => readFileSync(scratch.path('pools.ts'), 'utf8');

  test.each(['old\n', 'old\r\n'])('an untouched starter, %j, is replaced', (text) => {
    install('old\n');
    write('pools.ts', text);
    expect([install('new\n'), read()]).toEqual(['outdated', 'new\n']);
  });

  test('an edited one is kept, however often it is asked for', () => {
    install('old\n');
    write('pools.ts', 'mine');
    expect([install('new\n'), install('newer\n'), read()]).toEqual(['edited', 'edited', 'mine']);
  });

  test('a file that no fingerprint vouches for is kept', () => {
    write('pools.ts', 'mine');
    expect([install('new\n'), read()]).toEqual(['edited', 'mine']);
  });

  test('comparing writes nothing', () => {
    install('old\n');
    const state = compareStarters(scratch.root, starters('new\n')).get('pools.ts');
    expect([state, read()]).toEqual(['outdated', 'old\n']);
  });

  test('it ships with three hints for each task, and no stray file', () => {
    const rungs = ['A question', 'The invariant', 'Pseudocode']
      .map((rung) => `<details>\n<summary>${rung}</summary>\nWords.\n</details>\n`)
      .join('');
    const hints = taskNumbersOf(chapter).map((task) => `## ${taskTitle(chapter, task)}\n${rungs}`);
    write('README.md', '');
    write('hints.md', hints.join(''));
    expect(shippedFaults(scratch.root, chapter)).toEqual([]);

    write('notes.txt', '');
    write('hints.md', hints.join('').replace('Words.', ''));
    expect(shippedFaults(scratch.root, chapter)).toEqual([
      expect.stringContaining('notes.txt is a stray file'),
      expect.stringContaining('hints.md, Task 1'),
    ]);
  });
});
