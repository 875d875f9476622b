// Times the full-size sawtooth on the model and on real CPython 3.9, whole process against whole process.
import { readFileSync, rmSync } from 'node:fs';
import { freemem } from 'node:os';
import { scratchWorkbook } from '../course/scratch';
import { Workbook } from '../course/workbook';
import { formatBytes } from '../plot';
import {
  buildCommand,
  type CommandLine,
  onCPython,
  onHeapKata,
  time,
  type Timing,
} from './processes';
import { judge, printRow } from './table';

const GIB = 2 ** 30;
const REAL_NEEDS = 11 * GIB;
const PROGRAMS = 'tests/16-whole-heap/programs';

function timeRow(label: string, command: CommandLine): Timing {
  const timing = time(command);
  printRow(label, timing.seconds.toFixed(1), formatBytes(timing.peakBytes));
  return timing;
}

export function benchSawtooth(): void {
  const file = Workbook.own().path(PROGRAMS, 'full-size.py');
  buildCommand();
  const model = (command: string, ...args: string[]): Timing =>
    timeRow(`heap-kata ${command}`, onHeapKata(command, file, '--python', '3.9', ...args));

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
  const real = timeRow('CPython 3.9', onCPython('3.9', file));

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
