import { cpSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { scratchWorkbook } from '../../../workbench/course/scratch';
import { filesUnder, Workbook } from '../../../workbench/course/workbook';
import { Learner } from './learner';

const POOLS = 'chapters/01-pools/pools.ts';
const NOTES = 'chapters/01-pools/notes.md';
const SHIPPED = ['.gitignore', 'package-lock.json', 'chapters/01-pools/README.md'];

const outside = scratchWorkbook();
const copy = new Workbook(outside.path('Zoë at work'));
const read = (path: string) => readFileSync(copy.path(path), 'utf8');

let learner: Learner;
const command = (...args: string[]) => learner.node(outside.path('dist/heap-kata.js'), ...args);

// The package is made in a learner's folder, and then moved out of any workbook.
beforeAll(() => {
  learner = new Learner();
  learner.solve('01-pools');
  for (const path of [NOTES, ...SHIPPED]) learner.write(path, path);
  expect(learner.script('build')).toMatchObject({ status: 0 });
  const packing = learner.node('-r', 'esbuild-register', 'workbench/install/pack.ts');
  expect(packing).toMatchObject({ status: 0 });
  cpSync(learner.workbook.path('dist'), outside.path('dist'), { recursive: true });
  expect(command('init', copy.root)).toMatchObject({ status: 0, stderr: '' });
}, 600_000);

afterAll(() => {
  learner.leave();
  rmSync(outside.root, { recursive: true });
});

test("a copy has fresh starters, and none of the packer's work", () => {
  expect(read(POOLS)).toMatch(/todo\(.01-pools., 1/);
  expect(existsSync(copy.path(NOTES))).toBe(false);
});

test('it has the lessons, the supplied code, and the files that npm would drop', () => {
  expect(SHIPPED.map(read)).toEqual(SHIPPED);
  expect(filesUnder(copy.path('workbench'))).toEqual(
    filesUnder(learner.workbook.path('workbench')),
  );
});

test("its npm test is about the learner's code", () => {
  expect(JSON.parse(read('package.json')).scripts.test).toBe('jest');
});

test('a refusal is one line, and exit code 2', () => {
  const stderr = expect.stringMatching(/^heap-kata: .* is not empty\..*\n$/);
  expect(command('init', outside.root)).toEqual({ status: 2, stdout: '', stderr });
});
