// Times the programs in workloads/ on the model, on its peers and on real CPython.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { DEFAULT_VERSION } from '#given';
import { scratchWorkbook } from '../course/scratch';
import { Workbook } from '../course/workbook';
import { formatBytes } from '../plot';
import type { BenchOptions } from './options';
import { runnerFor } from './peers';
import {
  buildCommand,
  CommandFailed,
  type CommandLine,
  onCPython,
  onHeapKata,
  onNode,
  time,
  type Timing,
} from './processes';
import { judge, median, printRow } from './table';

const HEADLINES = ['hello', 'self-cycles', 'appends'];
const WORKLOADS = [
  'calls',
  'attributes',
  'strings',
  'generators',
  'exceptions',
  'weak-containers',
  'finalizers',
  'dict-churn',
  'fragmentation',
  'full-collections',
];

function pathOf(name: string): string {
  return Workbook.own().path('workbench', 'bench', 'workloads', `${name}.py`);
}

/** Skulpt's command, or none if it cannot run the program. It has no `gc` and no `weakref`. */
function onSkulptIfAble(file: string): CommandLine[] {
  if (/^import (gc|weakref)/m.test(readFileSync(file, 'utf8'))) return [];
  return [onNode(runnerFor('skulpt'), file)];
}

/** Each command's median. They take turns, so that a busy machine slows all alike. */
function race(commands: readonly CommandLine[], runs: number): Timing[] {
  const rounds = Array.from({ length: runs }, () => commands.map(time));
  return commands.map((_, column) => ({
    ...rounds[0][column],
    seconds: median(rounds.map((round) => round[column].seconds)),
  }));
}

function requireSameOutput(name: string, timings: readonly Timing[]): void {
  if (new Set(timings.map(({ output }) => output)).size === 1) return;
  throw new CommandFailed(`${name} printed something else than it does on CPython.`);
}

const shown = (number: number | undefined): string => number?.toFixed(2) ?? '-';

export function benchRun({ runs }: BenchOptions): void {
  buildCommand();
  console.log(`Whole processes, in seconds: the median of ${runs}\n`);
  printRow('', 'CPython', 'heap-kata run', 'Pyodide', 'ratio', 'Skulpt', 'ratio');
  const ratios = HEADLINES.map((name) => {
    const file = pathOf(name);
    const commands = [
      onCPython(DEFAULT_VERSION, file),
      onHeapKata('run', file),
      onNode(runnerFor('pyodide'), file),
    ];
    const timings = race([...commands, ...onSkulptIfAble(file)], runs);
    requireSameOutput(name, timings);
    const [real, ours, pyodide] = timings.map(({ seconds }) => seconds);
    const skulpt = timings.at(commands.length)?.seconds;
    const ratio = { pyodide: ours / pyodide, skulpt: skulpt && ours / skulpt };
    printRow(name, ...[real, ours, pyodide, ratio.pyodide, skulpt, ratio.skulpt].map(shown));
    return ratio;
  });

  console.log();
  const worst = Math.max(...ratios.map(({ pyodide }) => pyodide));
  judge(worst <= 1 / 3, `The worst takes ${shown(worst)} of Pyodide's time`, 'a third');
  const last = ratios.at(-1)!.skulpt!;
  judge(last <= 1 / 2, `The last takes ${shown(last)} of Skulpt's time`, 'a half');
}

export function benchWorkloads({ runs, workload = '' }: BenchOptions): void {
  const names = WORKLOADS.filter((name) => name.includes(workload));
  if (names.length === 0) throw new Error(`The workloads are ${WORKLOADS.join(', ')}.`);
  buildCommand();
  const scratch = scratchWorkbook();
  const file = scratch.path('workload.py');
  console.log(`Whole processes, in seconds and peak memory: the median of ${runs}\n`);
  printRow('', 'CPython', 'run', 'plot', 'leaks', 'Skulpt', 'run / Skulpt');
  try {
    for (const name of names) {
      for (const scale of [1, 10]) {
        const source = readFileSync(pathOf(name), 'utf8');
        writeFileSync(
          file,
          source.replace(/(?<=^SIZE = )\d+/m, (size) => `${Number(size) * scale}`),
        );
        const [real, run, plot, leaks, ...skulpt] = race(
          [
            onCPython(DEFAULT_VERSION, file),
            onHeapKata('run', file),
            onHeapKata('plot', file, '--out', scratch.path('plot.svg')),
            onHeapKata('leaks', file),
            ...onSkulptIfAble(file),
          ],
          runs,
        );
        requireSameOutput(name, [real, run, ...skulpt]);
        const cells = [real, run, plot, leaks, ...skulpt].map(
          ({ seconds, peakBytes }) => `${shown(seconds)} ${formatBytes(peakBytes).padStart(8)}`,
        );
        const ratio = skulpt.map(({ seconds }) => shown(run.seconds / seconds));
        printRow(scale === 1 ? name : `  × ${scale}`, ...cells, ...ratio);
      }
    }
  } finally {
    rmSync(scratch.root, { recursive: true });
  }
}
