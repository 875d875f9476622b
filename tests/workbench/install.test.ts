import fs from 'node:fs';
import { dirname, join } from 'node:path';
import * as fc from 'fast-check';
import { scratchWorkbook } from '../../workbench/course/scratch';
import { filesUnder } from '../../workbench/course/workbook';
import { init, update } from '../../workbench/install';
import { LEDGER_FILE } from '../../workbench/install/ledger';
import { decodeRelease, encodeRelease, RELEASE_FILE } from '../../workbench/install/release';

type Files = Record<string, string>;

const FIRST = { 'lesson.md': 'one\n', 'a/starter.ts': 'todo\n', 'b/same.ts': 's', 'old/gone': 'g' };
const SECOND = { 'lesson.md': 'two\n', 'a/starter.ts': 'todo 2\n', 'b/same.ts': 's', 'c/new': 'n' };
const THIRD = { 'lesson.md': 'three\n', 'a/starter.ts': 'todo 3\n', 'b/same.ts': 's' };

let scratch: string;
let root: string;
beforeEach(() => {
  scratch = scratchWorkbook().root;
  root = join(scratch, 'Zoë at work');
});
afterEach(() => {
  jest.restoreAllMocks();
  fs.rmSync(scratch, { recursive: true });
});

function write(files: Files, folder = root) {
  for (const [path, text] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(folder, path)), { recursive: true });
    fs.writeFileSync(join(folder, path), text);
  }
}

/** The dist/ folder of a package. */
function release(version: string, texts: Files, dist = join(scratch, version, 'dist')) {
  const files = new Map(Object.entries(texts).map(([path, text]) => [path, Buffer.from(text)]));
  fs.mkdirSync(dist, { recursive: true });
  fs.writeFileSync(join(dist, RELEASE_FILE), encodeRelease({ version, files }));
  return dist;
}

function contents(): Files {
  const paths = filesUnder(root).filter((path) => !path.startsWith('.workbook/'));
  return Object.fromEntries(paths.map((path) => [path, fs.readFileSync(join(root, path), 'utf8')]));
}

function newVersionIn(report: string) {
  return /The new version is (.*)/.exec(report)![1];
}

/** Stops `action` half-way through its write number `count`. Returns whether it got that far. */
function interrupt(count: number, action: () => void) {
  const { writeFileSync } = fs;
  const spy = jest.spyOn(fs, 'writeFileSync').mockImplementation((file, bytes) => {
    if (count-- > 0) return writeFileSync(file, bytes);
    writeFileSync(file, (bytes as Buffer).subarray(0, 2));
    throw new Error('killed');
  });
  try {
    action();
  } catch (error) {
    expect((error as Error).message).toBe('killed');
  }
  spy.mockRestore();
  return count < 0;
}

test('an archive gives back any bytes', () => {
  const property = fc.property(fc.string(), fc.uint8Array(), (path, bytes) => {
    const original = { version: '1.0.0', files: new Map([[path, Buffer.from(bytes)]]) };
    expect(decodeRelease(encodeRelease(original))).toEqual(original);
  });
  fc.assert(property, { seed: 1 });
});

describe('init', () => {
  test('fills a new folder, and keeps edits when it is repeated', () => {
    const dist = release('1.0.0', FIRST);
    expect(init(root, dist)).toContain(`cd "${root}"`);
    expect(contents()).toEqual(FIRST);
    write({ 'a/starter.ts': 'mine' });
    init(root, dist);
    expect(contents()).toEqual({ ...FIRST, 'a/starter.ts': 'mine' });
  });

  test('takes an empty git repository', () => {
    write({ '.git/HEAD': 'ref' });
    init(root, release('1.0.0', FIRST));
    expect(contents()).toEqual({ ...FIRST, '.git/HEAD': 'ref' });
  });

  test.each(['', '/absent/..'])('leaves a folder that is not empty as it is (%j)', (detour) => {
    write({ 'lesson.md': 'mine' });
    expect(() => init(root + detour, release('1.0.0', FIRST))).toThrow('is not empty');
    expect([fs.readdirSync(root), contents()]).toEqual([['lesson.md'], { 'lesson.md': 'mine' }]);
  });

  test.each([0, 1, 2, 3, 4, 5])('finishes when repeated after a kill in write %i', (count) => {
    const dist = release('1.0.0', FIRST);
    expect(interrupt(count, () => init(root, dist))).toBe(true);
    expect(FIRST).toMatchObject(contents());
    expect(init(root, dist)).not.toContain('Kept');
    expect(contents()).toEqual(FIRST);
  });
});

describe('update', () => {
  beforeEach(() => void init(root, release('1.9.0', FIRST)));

  test('replaces, adds, restores and removes untouched files, from any folder inside', () => {
    write({ 'lesson.md': 'one\r\n' });
    fs.rmSync(join(root, 'b/same.ts'));
    const report = update(join(root, 'a'), release('1.10.0', SECOND));
    expect(report).toContain('1.10.0. Files written: 4. Removed: 1.');
    expect(contents()).toEqual(SECOND);
    expect(fs.existsSync(join(root, 'old'))).toBe(false);
  });

  test('keeps an edited file, and says where the new version is each time', () => {
    write({ 'a/starter.ts': 'mine' });
    const dist = release('2.0.0', SECOND);
    const copy = newVersionIn(update(root, dist));
    expect(fs.readFileSync(copy, 'utf8')).toBe(SECOND['a/starter.ts']);
    fs.writeFileSync(copy, 'half merged');
    expect(newVersionIn(update(root, dist))).toBe(copy);
    expect(fs.readFileSync(copy, 'utf8')).toBe('half merged');
    expect(contents()).toEqual({ ...SECOND, 'a/starter.ts': 'mine' });
  });

  test('says nothing of an edited file that the release leaves as it was', () => {
    write({ 'b/same.ts': 'mine' });
    expect(update(root, release('2.0.0', SECOND))).not.toContain('Kept');
    expect(contents()['b/same.ts']).toBe('mine');
  });

  test("keeps a dropped file that is edited, and the learner's own files", () => {
    const mine = { 'old/gone': 'mine', 'c/new': 'mine too', 'notes.md': 'and this' };
    write(mine);
    const report = update(root, release('2.0.0', SECOND));
    expect(report).toMatch(/gone, which you have edited.\n {2}This release drops it/);
    expect(fs.readFileSync(newVersionIn(report), 'utf8')).toBe('n');
    expect(contents()).toEqual({ ...SECOND, ...mine });
  });

  test('keeps a folder where a file belongs, and a file where a folder does', () => {
    fs.rmSync(join(root, 'lesson.md'));
    write({ 'lesson.md/notes': 'mine', c: 'mine too' });
    expect(update(root, release('2.0.0', SECOND)).match(/Kept/g)).toHaveLength(2);
    expect(contents()).toMatchObject({ 'lesson.md/notes': 'mine', c: 'mine too' });
  });

  test('takes up a file again once its edit is undone', () => {
    write({ 'lesson.md': 'mine' });
    update(root, release('2.0.0', SECOND));
    write({ 'lesson.md': FIRST['lesson.md'] });
    update(root, release('3.0.0', THIRD));
    expect(contents()).toEqual(THIRD);
  });

  test.each([0, 1, 2, 3, 4])('goes on to a later release after a kill in write %i', (count) => {
    write({ 'a/starter.ts': 'mine' });
    const dist = release('2.0.0', SECOND);
    expect(interrupt(count, () => update(root, dist))).toBe(true);
    expect(update(root, release('3.0.0', THIRD)).match(/Kept/g)).toHaveLength(1);
    expect(contents()).toEqual({ ...THIRD, 'a/starter.ts': 'mine' });
  });

  test('replaces nothing if the ledger is gone', () => {
    fs.rmSync(join(root, LEDGER_FILE));
    expect(update(root, release('2.0.0', SECOND)).match(/Kept/g)).toHaveLength(2);
    expect(contents()).toEqual({ ...SECOND, ...FIRST });
  });

  test.each([
    ['{"format": 2}', 'needs a newer heap-kata'],
    ['{"format": 1, "vers', 'is damaged'],
    ['null', 'is damaged'],
    ['{"format": 1, "version": "1.0.0", "files": {"../x": "00"}}', 'is damaged'],
    ['{"format": 1, "version": "10.0.0", "files": {}}', 'newer than 2.0.0'],
  ])('changes nothing if the ledger is %s', (ledger, reason) => {
    write({ [LEDGER_FILE]: ledger });
    expect(() => update(root, release('2.0.0', SECOND))).toThrow(reason);
    expect(contents()).toEqual(FIRST);
  });

  test("refuses the workbook's own archive, and a folder that init did not make", () => {
    const own = release('2.0.0', SECOND, join(root, 'dist'));
    expect(() => update(root, own)).toThrow("the workbook's own command");
    expect(() => update(scratch, own)).toThrow('git pull');
  });
});
