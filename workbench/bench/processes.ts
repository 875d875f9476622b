// Times whole processes, from their start to their exit.
import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Version } from '#given';
import { DIST } from '../build/dist';
import { Workbook } from '../course/workbook';
import { findPython } from '../recorder/interpreters';

// Each process ends its standard error with its own peak, in KiB.
const NODE_REPORT = `if (require('worker_threads').isMainThread)
  process.on('exit', () => require('fs').writeSync(2, '\\n' + process.resourceUsage().maxRSS));`;
const PYTHON_REPORT = `import resource, sys
exec(open(sys.argv[1]).read())
print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss, file=sys.stderr)`;

// With extra certificates to load, every Node process starts late, whatever it is to run.
const ENVIRONMENT = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

export type CommandLine = readonly [command: string, ...args: string[]];

export interface Timing {
  readonly seconds: number;
  readonly peakBytes: number;
  readonly output: string;
}

export class CommandFailed extends Error {}

export function time([command, ...args]: CommandLine): Timing {
  const started = performance.now();
  const run = spawnSync(command, args, { encoding: 'utf8', env: ENVIRONMENT, maxBuffer: Infinity });
  const seconds = (performance.now() - started) / 1000;
  if (run.status !== 0)
    throw new CommandFailed(`${args.join(' ')} failed.\n${run.error ?? run.stderr}`);
  const peakBytes = 1024 * Number(run.stderr.trim().split('\n').at(-1));
  return { seconds, peakBytes, output: run.stdout };
}

export function onNode(script: string, ...args: string[]): CommandLine {
  const report = Workbook.own().path('.cache', 'report-peak.cjs');
  mkdirSync(dirname(report), { recursive: true });
  writeFileSync(report, NODE_REPORT);
  return [process.execPath, '--require', report, script, ...args];
}

export function onCPython(version: Version, file: string): CommandLine {
  return [findPython(version).executable, '-c', PYTHON_REPORT, file];
}

/** Call {@link buildCommand} first. */
export function onHeapKata(...args: string[]): CommandLine {
  return onNode(Workbook.own().path('dist', DIST.launcher), ...args, '--reference');
}

export function buildCommand(): void {
  const build = ['-r', 'esbuild-register', 'workbench/build/main.ts'];
  const built = spawnSync(process.execPath, build, { cwd: Workbook.own().root, stdio: 'inherit' });
  if (built.status !== 0) throw new Error('The build failed.');
}
