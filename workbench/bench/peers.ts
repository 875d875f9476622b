// The other Pythons for JavaScript. Only benchmarks need them, so they are no dependencies.
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Workbook } from '../course/workbook';

const VERSIONS = { pyodide: '314.0.8', skulpt: '1.2.0' };

export type Peer = keyof typeof VERSIONS;

export const PEERS_FOLDER = Workbook.own().path('.cache', 'peers');

/** The least that runs the file named on the command line, as each project's guide shows it. */
const RUNNERS: Readonly<Record<Peer, string>> = {
  pyodide: `const source = require('fs').readFileSync(process.argv[2], 'utf8');
require('pyodide').loadPyodide().then((pyodide) => pyodide.runPython(source));`,
  skulpt: `const source = require('fs').readFileSync(process.argv[2], 'utf8');
require('skulpt');
const read = (name) => Sk.builtinFiles.files[name] ?? require('assert').fail(name);
Sk.configure({ output: (text) => process.stdout.write(text), read, __future__: Sk.python3 });
Sk.importMainWithBody('<stdin>', false, source, false);`,
};

/** Installs a peer on first use, and returns its folder within {@link PEERS_FOLDER}. */
export function installPeer(peer: Peer): string {
  const prefix = `${peer}-${VERSIONS[peer]}`;
  const folder = `${prefix}/node_modules/${peer}`;
  if (!existsSync(join(PEERS_FOLDER, folder))) {
    mkdirSync(join(PEERS_FOLDER, prefix), { recursive: true });
    const command = `npm install --prefix . --ignore-scripts --no-audit --no-fund ${peer}@${VERSIONS[peer]}`;
    execSync(command, { cwd: join(PEERS_FOLDER, prefix), stdio: ['ignore', 'ignore', 'inherit'] });
  }
  return folder;
}

/** The path of a script that runs a Python file on a peer. */
export function runnerFor(peer: Peer): string {
  const script = join(PEERS_FOLDER, installPeer(peer), '..', '..', 'run.cjs');
  writeFileSync(script, RUNNERS[peer]);
  return script;
}
