// What a learner types, run for real in a temporary workbook.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { Learner } from './learner';

const POOLS = 'chapters/01-pools/pools.ts';
const HINTS = '## Task 2: Blocks from one pool\n<summary>A question</summary>Why?</details>';

let learner: Learner;
beforeAll(() => void (learner = new Learner()), 60_000);
afterEach(() => ['01-pools', '03-refcounting', '04-cycles'].forEach((id) => learner.solve(id, 0)));
afterAll(() => learner.leave());

const npxJest = (...args: string[]) =>
  learner.node(require.resolve('jest/bin/jest'), '-i', ...args);

test('`npm start` without a terminal shows the first task once', () => {
  const { status, stdout } = learner.script('start');
  expect(status).toBe(0);
  expect(stdout).toMatch(/▶ Task 1: [^]*not written yet[^]*Edit +chapters\/01-pools\/pools.ts:\d+/);
});

test('`npm start` follows a learner from save to save', async () => {
  learner.solve('01-pools', 1);
  learner.write('chapters/01-pools/hints.md', HINTS);
  const child = spawn(process.execPath, [...learner.argumentsOf('start'), '--watch'], {
    cwd: learner.workbook.root,
    env: { ...process.env, FORCE_COLOR: undefined, NO_COLOR: '1' },
  });
  let output = '';
  child.stdout.setEncoding('utf8').on('data', (text) => (output += text));
  const shows = async (screen: RegExp) => {
    const latest = () => output.split('\f').at(-1)!;
    const signal = AbortSignal.timeout(90_000);
    while (!screen.test(latest()) && !signal.aborted) {
      await once(child.stdout, 'data', { signal }).catch(() => {});
    }
    expect(latest()).toMatch(screen);
  };

  try {
    await shows(/✓ Task 1.*\n +▶ Task 2[^]*Waiting/);
    child.stdin.write('h');
    await shows(/Hint 1 of 1: A question\n {2}Why\?/);

    learner.solve('01-pools', 2);
    const place = learner.edit(POOLS, 'pool.usedBlocks += 1;', 'const used: string = 1;');
    await shows(new RegExp(`▶ Task 2[^]*Expected:.*\n +Actual:[^]*Type errors\n +${place}: Type`));

    learner.solve('01-pools', 3);
    learner.edit(POOLS, '(size - 1) /', 'size /');
    await shows(/▶ Task 1[^]*Waiting/);

    learner.solve('01-pools');
    await shows(/1 of \d+ chapters[^]*Chapter 2: [^]*Chapter 1 passes all[^]*Waiting/);
    child.stdin.write('q');
    expect(await once(child, 'close')).toEqual([0, null]);
  } finally {
    child.kill();
  }
}, 300_000);

test('a mistake in an earlier chapter is blamed on it', () => {
  learner.solve('01-pools');
  learner.solve('03-refcounting');
  learner.edit(POOLS, 'pool.freeBlocks.push(address);', '');
  const blame = 'Your chapter 1 is at fault';
  expect(learner.script('start', '3').stdout).toContain(blame);
  expect(npxJest('tests/03', '-t', 'Task 2').stderr).toContain(blame);
});

test.each([
  ['an endless loop', 'return todo(', 'while (true) {} return todo(', 'This did not end', '0.5'],
  [
    'a loop that fills memory',
    'export class',
    'for (const a = []; ; ) a.push(Buffer.alloc(1e7, 1)); export class',
    'kept taking memory',
    '60',
  ],
])('%s is stopped, and its line named', (_, old, loop, message, seconds) => {
  const place = learner.edit(POOLS, old, loop);
  const jest = require.resolve('jest/bin/jest');
  const { status, stderr } = learner.nodeWith({ HEAP_KATA_TIME_LIMIT: seconds }, jest, 'tests/01');
  expect(status).toBe(1);
  expect(stderr).toMatch(new RegExp(`${message}.*\n.*\n +at ${place}\n`));
});

test("a loop that a task's block reaches while it declares its tests is stopped", () => {
  const place = learner.edit(POOLS, 'return todo(', 'while (true) {} return todo(');
  const path = 'tests/01-pools/eager.test.ts';
  learner.write(
    path,
    `import { chapterKit } from '#kit';
    const kit = chapterKit('01-pools');
    kit.task(1, () => void kit.heap().pools.sizeClassOf(1));`,
  );
  const jest = require.resolve('jest/bin/jest');
  const { stderr } = learner.nodeWith({ HEAP_KATA_TIME_LIMIT: '0.5' }, jest, path);
  rmSync(learner.workbook.path(path));
  expect(stderr).toMatch(new RegExp(`This did not end.*\n.*\n +at ${place}\n`));
});

test('a fault in the interpreter is not blamed on a task', () => {
  learner.solve('01-pools');
  const [path, broken] = ['workbench/interpreter/index.ts', "import './absent'; export {"];
  learner.edit(path, 'export {', broken);
  const { status, stderr } = npxJest('tests/01', '-t', 'the address of a dead one');
  learner.edit(path, broken, 'export {');
  expect(status).toBe(1);
  expect(stderr).toMatch(/cannot start\n +The supplied interpreter does not load[^]*absent/);
  expect(stderr).not.toContain('✕');
});

test('time that is spent waiting, as on a busy machine, does not count', () => {
  learner.solve('01-pools', 1);
  const wait = 'Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1500);';
  learner.edit(POOLS, 'export class', `${wait} export class`);
  const jest = [require.resolve('jest/bin/jest'), 'tests/01', '-t', 'Task 1'];
  expect(learner.nodeWith({ HEAP_KATA_TIME_LIMIT: '1' }, ...jest).status).toBe(0);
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
