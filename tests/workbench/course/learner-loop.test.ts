// What a learner types, run for real in a temporary workbook.
import { Learner } from './learner';

const POOLS = 'chapters/01-pools/pools.ts';

let learner: Learner;
beforeAll(() => void (learner = new Learner()), 60_000);
afterEach(() => ['01-pools', '03-refcounting', '04-cycles'].forEach((id) => learner.solve(id, 0)));
afterAll(() => learner.leave());

const npxJest = (...args: string[]) =>
  learner.node(require.resolve('jest/bin/jest'), '-i', ...args);

test('`npm start` without a terminal shows the first task once', () => {
  const { status, stdout } = learner.script('start');
  expect(status).toBe(0);
  expect(stdout).toMatch(/▶ Task 1: [^]*Edit +chapters\/01-pools\/pools.ts:\d+[^]*not written yet/);
});

test('`npm start` moves on to the next task, and shows the rule that a wrong answer breaks', () => {
  learner.solve('01-pools', 2);
  learner.edit(POOLS, 'pool.usedBlocks += 1;', '');
  expect(learner.script('start').stdout).toMatch(/✓ Task 1[^]*▶ Task 2[^]*Expected:.*\n +Actual:/);
});

test('`npm test -- 03` is red on the starter, with one line for each task', () => {
  const { status, stderr } = learner.script('test', '-i', '03');
  expect(status).toBe(1);
  expect(stderr).toMatch(/✕ Task 1: .* is not written yet: chapters\/03-refcounting\/\w+.ts:\d+/);
  expect(stderr).not.toMatch(/^\s+at |✓/m);
});

test('a solved chapter is green on a finished chapter before it and a broken one after', () => {
  learner.solve('01-pools');
  learner.solve('03-refcounting');
  learner.write('chapters/04-cycles/cycles.ts', 'export class {{{');
  const { status, stderr } = npxJest('tests/03');
  expect(stderr).toContain('Your code: chapters 1, 3. The reference: the rest.');
  expect(status).toBe(0);
});

test('a syntax error is named by file and line', () => {
  const place = learner.edit(POOLS, 'return todo(', 'return = todo(');
  expect(npxJest('tests/01')).toMatchObject({ status: 1, stderr: expect.stringContaining(place) });
});

test('a `-t` that matches nothing is no success', () => {
  expect(npxJest('tests/01', '-t', 'no such title').status).toBe(1);
});

test("`--watch` and `-o` can tell which tests a learner's file belongs to", () => {
  const { stdout } = npxJest('--listTests', '--findRelatedTests', POOLS);
  expect(stdout).toMatch(/^(.*tests.01-pools.*\n)+$/);
});

test("the reference's tests pass whatever the learner has broken", () => {
  learner.write(POOLS, 'process.exit(1); export class {{{');
  const { status } = npxJest('-c', 'jest.reference.config.ts', 'tests/01', '-t', 'Task 1');
  expect(status).toBe(0);
});
