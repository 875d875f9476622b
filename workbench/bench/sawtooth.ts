// Times the full-size sawtooth on the model and on real CPython 3.9, whole process against whole process.
import { spawnSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { freemem } from 'node:os';
import { scratchWorkbook } from '../course/scratch';
import { Workbook } from '../course/workbook';
import { formatBytes } from '../plot';
import { findPython } from '../recorder/interpreters';
import { printRow } from './table';

const GIB = 2 ** 30;
const REAL_NEEDS = 11 * GIB;
const PROGRAMS = 'tests/16-whole-heap/programs';

// Each process ends its standard error with its own peak, in KiB.
const NODE_REPORT =
  'data:text/javascript,process.on("exit", () => console.error(process.resourceUsage().maxRSS))';
const PYTHON_REPORT = `import resource, sys
exec(open(sys.argv[1]).read())
print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss, file=sys.stderr)`;

interface Timing {
  readonly seconds: number;
  readonly peakBytes: number;
  readonly output: string;
}

function time(label: string, command: string, ...args: string[]): Timing {
  const started = performance.now();
  const run = spawnSync(command, args, { encoding: 'utf8' });
  const seconds = (performance.now() - started) / 1000;
  if (run.status !== 0) throw new Error(`${label} failed.\n${run.error ?? run.stderr}`);
  const peakBytes = 1024 * Number(run.stderr.trim().split('\n').at(-1));
  printRow(label, seconds.toFixed(1), formatBytes(peakBytes));
  return { seconds, peakBytes, output: run.stdout };
}

function judge(holds: boolean, finding: string, goal: string): void {
  console.log(`${finding}, which ${holds ? 'meets' : 'misses'} the goal of ${goal}.`);
}

export function benchSawtooth(): void {
  const workbook = Workbook.own();
  const file = workbook.path(PROGRAMS, 'full-size.py');
  const build = ['-r', 'esbuild-register', 'workbench/build/main.ts'];
  const built = spawnSync(process.execPath, build, { cwd: workbook.root, stdio: 'inherit' });
  if (built.status !== 0) throw new Error('The build failed.');
  const model = (command: string, ...args: string[]): Timing =>
    time(
      `heap-kata ${command}`,
      process.execPath,
      ...['--import', NODE_REPORT, workbook.path('dist', 'heap-kata.js')],
      ...[command, file, '--python', '3.9', '--reference', ...args],
    );

  console.log('1000 self-cycles, each holding list(range(1000000)), on 3.9\n');
  printRow('', 'seconds', 'real memory');
  const scratch = scratchWorkbook();
  let ours: Timing[];
  let rows: string[];
  try {
    ours = [model('run'), model('plot', '--out', scratch.path('samples.csv'))];
    rows = readFileSync(scratch.path('samples.csv'), 'utf8').trim().split('\n').slice(1);
  } finally {
    rmSync(scratch.root, { recursive: true });
  }
  const modelled = Math.max(...rows.map((row) => Number(row.split(',').at(-2))));
  if (freemem() < REAL_NEEDS) {
    console.log(`\nCPython is left out: it needs ${formatBytes(REAL_NEEDS)} of free memory.`);
    return;
  }
  const real = time('CPython 3.9', findPython('3.9').executable, '-c', PYTHON_REPORT, file);

  console.log();
  const ratio = Math.max(...ours.map(({ seconds }) => seconds)) / real.seconds;
  judge(
    ratio <= 1 / 4,
    `The slower command takes ${ratio.toFixed(2)} of CPython's time`,
    'a quarter',
  );
  const memory = Math.max(...ours.map(({ peakBytes }) => peakBytes));
  judge(memory < GIB, `The larger needs ${formatBytes(memory)}`, 'under 1 GiB');
  const error = Math.abs(modelled / real.peakBytes - 1);
  const peak = `The modelled peak is ${formatBytes(modelled)}, ${(100 * error).toFixed(1)}% out`;
  judge(error <= 0.05, peak, '5%');
  const agree = ours.every(({ output }) => output === real.output);
  console.log(`The collections come at ${agree ? 'the same' : 'DIFFERENT'} iterations.`);
}
