import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { Learner } from './learner';

const COMMAND = 'dist/heap-kata.js';
const POOLS = 'chapters/01-pools/pools.ts';
const SIZE_CLASS = 'return Math.floor((size - 1) / this.profile.alignment);';

let learner: Learner;
beforeAll(() => {
  learner = new Learner();
  expect(learner.script('build')).toMatchObject({ status: 0 });
}, 120_000);
afterEach(() => learner.solve('01-pools', 0));
afterAll(() => learner.leave());

function run(source: string, ...options: string[]) {
  learner.write('program.py', source);
  return learner.node(COMMAND, 'run', 'program.py', ...options);
}

function start(source: string, stdout: 'pipe' | number, stderr: 'pipe' | number) {
  learner.write('program.py', source);
  return spawn(process.execPath, [COMMAND, 'run', 'program.py', '--reference'], {
    cwd: learner.workbook.root,
    stdio: ['ignore', stdout, stderr],
  });
}

describe('a program', () => {
  test('has standard output to itself', () => {
    expect(run('print("Zoë 李")')).toEqual({
      status: 0,
      stdout: 'Zoë 李\n',
      stderr: 'heap-kata: The reference: every chapter.\n',
    });
  });

  test('runs on the version that is asked for', () => {
    expect(run('print(7 / 2)').stdout).toBe('3.5\n');
    expect(run('print(7 / 2)', '--python', '2.7').stdout).toBe('3\n');
  });

  test('exits with 1 and a traceback on an uncaught exception', () => {
    const { status, stdout, stderr } = run('print(1)\nraise KeyError(2)', '--reference');
    expect([status, stdout]).toEqual([1, '1\n']);
    expect(stderr).toMatch(/^Traceback[^]*"program.py", line 2[^]*KeyError: 2\n$/);
  });

  test('keeps its two streams in order', async () => {
    const path = learner.workbook.path('both.txt');
    const file = openSync(path, 'a');
    const source = 'import sys\nprint(1)\nsys.stderr.write("2\\n")\nprint(3)';
    await once(start(source, file, file), 'close');
    closeSync(file);
    expect(readFileSync(path, 'utf8')).toBe('1\n2\n3\n');
  }, 60_000);

  test('loses nothing when it prints more than a pipe holds', () => {
    const { stdout } = run('for i in range(5000):\n    print("x" * 99)');
    expect(stdout).toHaveLength(500_000);
  });

  test('stops quietly when its reader goes', async () => {
    const child = start('while True:\n    print("x" * 99)', 'pipe', 'pipe');
    child.stdout!.once('data', () => child.stdout!.destroy());
    const [stderr, [status]] = await Promise.all([text(child.stderr!), once(child, 'close')]);
    expect([status, stderr]).toEqual([141, '']);
  }, 60_000);
});

describe('a runaway program', () => {
  test('is stopped at the time limit', () => {
    expect(run('print(1)\nwhile True: pass', '--reference', '--time-limit', '0.5')).toEqual({
      status: 2,
      stdout: expect.stringMatching(/^(1\n)?$/),
      stderr: expect.stringMatching(/^heap-kata: program.py: stopped after 0.5 s.*\n$/),
    });
  });

  test('is stopped before real memory runs out', () => {
    learner.write('program.py', 'print(1)\nx = None\nwhile True: x = (x, 1.5 * len([]))');
    const command = [COMMAND, 'run', 'program.py', '--reference'];
    expect(learner.node('--max-old-space-size=60', ...command)).toEqual({
      status: 2,
      stdout: expect.stringMatching(/^(1\n)?$/),
      stderr: expect.stringMatching(/^heap-kata: .*real memory.*\n$/),
    });
  });

  test.each(["x = 'a' * 10**8; x[0]; x += 'b'", 'x = [None] * 10**7'])(
    'is stopped if one object is larger than the whole heap: %s',
    (source) => {
      learner.write('program.py', source);
      const command = [COMMAND, 'run', 'program.py', '--reference'];
      expect(learner.node('--max-old-space-size=40', ...command)).toMatchObject({
        status: 2,
        stderr: expect.stringMatching(/^heap-kata: .* stopped at the limit of \d+ MB.*\n$/),
      });
    },
  );

  test('gets RecursionError, however high it sets the limit', () => {
    const source =
      'import sys\nsys.setrecursionlimit(10**6)\nx, y = [], []\nx += [x]\ny += [y]\nx == y';
    const { status, stderr } = run(source, '--python', '3.9');
    expect([status, stderr]).toEqual([1, expect.stringMatching(/\nRecursionError: .*\n$/)]);
  });
});

describe('the other commands', () => {
  const RINGS = 'for i in range(400):\n    ring = list(range(500))\n    ring.append(ring)';
  const command = (name: string, source: string, ...options: string[]) => {
    learner.write('program.py', source);
    return learner.node(COMMAND, name, 'program.py', '--reference', ...options);
  };
  const read = (file: string) => readFileSync(learner.workbook.path(file), 'utf8');

  test('run says that another collector is a model', () => {
    const { stdout, stderr } = command('run', 'print(1)', '--collector', 'nursery');
    expect([stdout, stderr]).toEqual(['1\n', expect.stringContaining("a model of PyPy's way")]);
  });

  test('plot runs each combination, and writes the samples', () => {
    const options = '--python 3.9 --threshold 50 --threshold 0 --out plot.csv'.split(' ');
    const { status, stderr } = command('plot', RINGS, ...options);
    expect(status).toBe(0);
    expect(stderr).toMatch(
      /threshold 50: .* [1-9]\d* collections\n.*threshold 0: .* 0 collections/,
    );
    expect(read('plot.csv')).toMatch(/^run,objects_made,.*\n"3.9, threshold 50",0,/);
  });

  test('plot draws a program that fails, and passes on its exit code', () => {
    expect(command('plot', `${RINGS}\n1 / 0`, '--out', 'plot.svg').status).toBe(1);
    expect(read('plot.svg')).toContain('Modelled memory of program.py');
  });

  test.each([
    [[], '--out'],
    [['--out', 'plot.png'], '.svg or .csv'],
    [['--out', 'absent/plot.svg'], 'cannot write absent/plot.svg'],
    [['--out', 'plot.svg', '--threshold', '1.5'], 'whole number'],
    [['--out', 'plot.svg', '--python', '3.9', '--python', '4'], '2.7, 3.7, 3.9, 3.14'],
  ])('plot refuses %j', (options, cause) => {
    const stderr = expect.stringContaining(cause);
    expect(command('plot', 'print(1)', ...options)).toEqual({ status: 2, stdout: '', stderr });
  });

  test('compare marks the lines that differ', () => {
    const { status, stdout } = command('compare', 'print(1)\nprint(7 / 2)');
    expect(status).toBe(0);
    expect(stdout).toContain('  1   │ 1   │ 1   │ 1\n* 3   │ 3.5 │ 3.5 │ 3.5\n');
  });

  test('compare fails only if no version can run the program', () => {
    const stdout = expect.stringContaining('SyntaxError');
    expect(command('compare', 'print 1')).toMatchObject({ status: 0, stdout });
    expect(command('compare', 'x = = 1')).toMatchObject({ status: 2, stdout });
  });
});

describe('leaks', () => {
  const leaks = (...args: string[]) => learner.node(COMMAND, 'leaks', ...args);
  const LEAKY = 'chapters/14-leaks/weak_keys.py';

  test("the learner's finder explains a leak that is not cured yet", () => {
    learner.solve('14-leaks', 2);
    const { status, stdout, stderr } = leaks(LEAKY);
    learner.solve('14-leaks', 0);
    expect(status).toBe(0);
    expect(stderr).toMatch(/Your code: chapter 14\.[^]*200 layouts are left/);
    expect(stdout).toMatch(/^No cycles found\.\n[^]*200 × Page [^]*\.page -> Page/);
  });

  test('--out draws the report, even of a program that fails', () => {
    learner.write('program.py', 'a = []\na.append(a)\n1 / 0');
    expect(leaks('program.py', '--reference', '--out', 'a.svg')).toMatchObject({
      status: 1,
      stdout: '',
    });
    expect(readFileSync(learner.workbook.path('a.svg'), 'utf8')).toMatch(/^<svg[^]*>\[0\]</);
  });

  test.each(['a.png', 'missing/a.svg'])('--out %s is refused', (out) => {
    const { status, stderr } = leaks(LEAKY, '--reference', '--out', out);
    expect(status).toBe(2);
    expect(stderr).toContain(out);
  });
});

describe('exit code 2', () => {
  test.each([
    ['print(1)\nx = = 2', [], 'program.py, line 2: SyntaxError'],
    ['print(1)\nasync def f(): pass', [], 'program.py, line 2: unsupported Python: async'],
    ['print(1)', ['--python', '3.8'], '2.7, 3.7, 3.9, 3.14'],
    ['print(1)', ['--pyton'], '--python'],
  ])('%j %j', (source, options, cause) => {
    const stderr = expect.stringContaining(cause);
    expect(run(source, ...options)).toEqual({ status: 2, stdout: '', stderr });
  });

  test.each([
    ['absent.py', 'cannot read absent.py: no such file'],
    ['tests', 'cannot read tests'],
  ])('running %s', (file, cause) => {
    const stderr = expect.stringContaining(cause);
    expect(learner.node(COMMAND, 'run', file)).toEqual({ status: 2, stdout: '', stderr });
  });
});

describe("the learner's chapters", () => {
  const RING = 'import gc\ngc.collect()\na = []\na.append(a)\ndel a\nprint(gc.collect())';

  test("are used once finished, on the command's own classes", () => {
    learner.solve('04-cycles');
    learner.edit('chapters/04-cycles/cycles.ts', "'#given'", "'../given'");
    learner.solve('01-pools', 4);
    expect(run(RING)).toEqual({
      status: 0,
      stdout: '1\n',
      stderr: 'heap-kata: Your code: chapter 4. The reference: the rest.\n',
    });
    learner.solve('04-cycles', 0);
  });

  test.each([
    ['throws', 'throw new Error("oops");', 'your code failed at PLACE: Error: oops'],
    ['does not compile', 'return 1 +;', 'PLACE does not compile'],
  ])('one that %s is named by file and line', (_, mistake, message) => {
    learner.solve('01-pools');
    const place = learner.edit(POOLS, SIZE_CLASS, mistake);
    const stderr = expect.stringContaining(message.replace('PLACE', place));
    expect(run(RING)).toEqual({ status: 3, stdout: '', stderr });
    expect(run(RING, '--reference')).toEqual({ status: 0, stdout: '1\n', stderr: '' });
  });
});

test('--check stops at the operation that corrupts the heap', () => {
  expect(run('print(1)', '--check')).toMatchObject({ status: 0, stdout: '1\n' });
  learner.solve('01-pools');
  learner.edit(
    POOLS,
    'pool.nextOffset += this.blockSizeOf(pool.sizeClass);',
    'pool.nextOffset += 16;',
  );
  const stderr = expect.stringMatching(/Overlapping blocks.*\n +Operation: \d+ bytes are taken/);
  expect(run('print(1)', '--check')).toEqual({ status: 3, stdout: '', stderr });
});

describe("the learner's commands", () => {
  const command = (...args: string[]) => learner.node(COMMAND, ...args);

  test('status names the next task, and takes nothing untested for a pass', () => {
    learner.solve('01-pools', 2);
    expect(command('status').stdout).toMatch(
      /▶ +1\. Pools +\? \? · · ·\n[^]*Next: .*Task 3.*pools.ts:\d+/,
    );
  });

  test('a typo gets a suggestion', () => {
    const stderr = expect.stringContaining('Did you mean pools');
    expect(command('reset', 'pols')).toEqual({ status: 2, stdout: '', stderr });
  });

  test('solution shows nothing of an unsolved chapter without a yes', () => {
    expect(command('solution', '1')).toMatchObject({ status: 2, stdout: '' });
    const { stdout } = command('solution', '1', '--yes');
    expect(stdout).toContain(`\n+    ${SIZE_CLASS}\n`);
    expect(stdout).not.toContain('#region');
  });

  test('reset says where the work is kept', () => {
    learner.write(POOLS, 'my work\r\n');
    const [, copy] = /kept in (.*)/.exec(command('reset', 'pools').stdout)!;
    const read = (...path: string[]) => readFileSync(learner.workbook.path(...path), 'utf8');
    expect(read(copy, 'pools.ts')).toBe('my work\r\n');
    expect(read(POOLS)).toContain('return todo(');
  });
});
