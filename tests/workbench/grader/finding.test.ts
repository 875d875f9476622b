import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { chapterById } from '../../../workbench/course/lookup';
import { readRoster } from '../../../workbench/grader/class/roster';
import { findWork } from '../../../workbench/grader/class/work';
import { readSettings, settingsFrom } from '../../../workbench/grader/settings';
import { folderOf, POOLS, poolsAt, type Tree, workbook, zipOf } from './fixtures';

async function classAt(path: string) {
  const { submissions } = await readRoster(path);
  const students = submissions.map(async ({ uploads, ...identity }) => {
    const { texts, notes } = await findWork(uploads, settingsFrom({}));
    return { ...identity, texts, pools: texts.get('01-pools/pools.ts'), notes: notes.join('\n') };
  });
  return Promise.all(students);
}

async function onlyStudent(tree: Tree) {
  const students = await classAt(folderOf(tree));
  expect(students).toHaveLength(1);
  return students[0];
}

describe('finding the work', () => {
  const decoys = {
    'solutions/01-pools/pools.ts': 'answer',
    'workbench/heap/pools.ts': 'supplied',
    [`node_modules/heap-kata/${POOLS}`]: 'package',
    [`__MACOSX/${POOLS}`]: 'fork',
  };

  test.each<[string, Tree]>([
    ['a whole workbook', { [POOLS]: 'mine', ...decoys }],
    ['a nested workbook', { [`home/tests/heap-kata/${POOLS}`]: 'mine' }],
    ["a chapter's folder", { '01-pools/pools.ts': 'mine' }],
    ['a loose file', { 'pools.ts': 'mine', ...decoys }],
    ['a renamed copy', { 'pools (1).ts': 'mine' }],
    ['UTF-16', { [POOLS]: Buffer.from('\uFEFFmine', 'utf16le') }],
    ['the same file twice', { [POOLS]: 'mine', [`backup/${POOLS}`]: 'mine' }],
  ])('%s, as a folder and as a zip', async (_, tree) => {
    const inFolder = Object.entries(tree).map(([path, text]) => [`ada/${path}`, text]);
    const folder = folderOf({ ...Object.fromEntries(inFolder), 'bo.zip': await zipOf(tree) });
    expect(await classAt(folder)).toMatchObject([
      { student: 'ada', pools: 'mine', notes: '' },
      { student: 'bo', pools: 'mine', notes: '' },
    ]);
  });

  test('a path that is itself a workbook is one student', async () => {
    expect(await onlyStudent({ [POOLS]: 'mine', ...decoys })).toMatchObject({ pools: 'mine' });
  });

  test('the solutions alone are not work', async () => {
    const student = await onlyStudent({ 'ada.zip': await zipOf(decoys) });
    expect(student).toMatchObject({ pools: undefined, notes: expect.stringMatching(/No file/) });
  });

  test('of two copies, the one with more written is graded, with a note', async () => {
    const tree = { [`ada/a/${POOLS}`]: poolsAt(1), [`ada/b/${POOLS}`]: poolsAt(3) };
    const { pools, notes } = await onlyStudent(tree);
    expect(pools).toBe(poolsAt(3));
    expect(notes).toContain(`ada/b/${POOLS} was graded, and not ada/a/${POOLS}`);
  });

  test('a loose file whose name two chapters share is told by its exports', async () => {
    const text = workbook.readSolution(chapterById('14-leaks'), 'cycles.ts')!;
    const [ada, bo] = await classAt(folderOf({ 'ada/cycles.ts': text, 'bo/cycles.ts': '' }));
    expect([...ada.texts.keys()]).toEqual(['14-leaks/cycles.ts']);
    expect(bo.notes).toContain('could belong to 04-cycles or 14-leaks');
  });

  test('a link on disk is not followed', async () => {
    const folder = folderOf({ 'ada/pools.ts': 'hers', 'bo/notes.txt': '' });
    symlinkSync(join(folder, 'ada'), join(folder, 'bo', '01-pools'), 'junction');
    const [, bo] = await classAt(folder);
    expect(bo).toMatchObject({ pools: undefined, notes: expect.stringContaining('it is a link') });
  });
});

describe('bulk downloads', () => {
  const download = async (tree: Tree) =>
    classAt(join(folderOf({ 'all.zip': await zipOf(tree) }), 'all.zip'));

  test('Canvas', async () => {
    const students = await download({
      'LATE_anon_Xy3z_9_pools.ts': 'hidden',
      'doejane_123_10_work.zip': await zipOf({ [POOLS]: 'first' }),
      'doejane_LATE_123_11_pools-1.ts': 'second',
      'roejo_7_link.html': '',
      'zoë李_45_12_hw_2_3_final.zip': await zipOf({ [`hw/${POOLS}`]: 'zoë' }),
    });
    expect(students).toMatchObject([
      { student: 'anon_Xy3z', late: true, pools: 'hidden' },
      { student: 'doejane_123', id: '123', late: true, pools: 'second' },
      { student: 'roejo_7', pools: undefined },
      { student: 'zoë李_45', id: '45', late: false, pools: 'zoë' },
    ]);
    expect(students[1].notes).toContain('more than once');
  });

  test('Moodle, with folders and without', async () => {
    const students = await download({
      'Ada King_11_assignsubmission_file/work.zip': await zipOf({ [POOLS]: 'ada' }),
      'Bo_12_assignsubmission_file_/pools.ts': 'bo',
      'Zoë 李_13_assignsubmission_file_pools.ts': 'zoë',
    });
    expect(students).toMatchObject([
      { student: 'Ada King_11', id: '11', pools: 'ada' },
      { student: 'Bo_12', id: '12', pools: 'bo' },
      { student: 'Zoë 李_13', id: '13', pools: 'zoë' },
    ]);
  });

  test('a zipped folder of students', async () => {
    const students = await download({ 'class/ada/pools.ts': 'a', 'class/bo/pools.ts': 'b' });
    expect(students.map(({ student }) => student)).toEqual(['ada', 'bo']);
  });
});

describe('settings', () => {
  test('options override the file', () => {
    const folder = folderOf({
      's.json': '\uFEFF{"chapters": [9], "seed": 5, "weights": {"2": 3}}',
    });
    const settings = readSettings({ settings: join(folder, 's.json'), chapters: '1-2,04' });
    expect(settings.chapters.map(({ id }) => id)).toEqual(['01-pools', '02-arenas', '04-cycles']);
    expect([settings.seed, settings.weights.get(settings.chapters[1])]).toEqual([5, 3]);
  });

  test.each([
    [{ chapters: '17' }, 'no chapter "17"'],
    [{ chapters: '4-2' }, 'not a range'],
    [{ weights: { 3: -1 } }, 'weights, 3'],
    [{ seed: 1.5 }, 'seed'],
    [{ sead: 1 }, 'sead'],
  ])('%j is refused', (written, message) => {
    expect(() => settingsFrom(written)).toThrow(message);
  });
});
