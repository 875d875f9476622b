// Builds the `heap-kata` command into dist/: one script and the parser's two wasm files.
import { mkdirSync } from 'node:fs';
import { buildSync } from 'esbuild';
import { sync as writeAtomically } from 'write-file-atomic';
import { Workbook } from '../course/workbook';
import { readWasm } from '../interpreter/syntax/wasm-files';
import { BUNDLE_OPTIONS } from './modules';

const workbook = Workbook.own();

/** Replaces a file in one step, so that a command starting meanwhile never reads half of it. */
function publish(name: string, contents: Uint8Array, mode = 0o644): void {
  writeAtomically(workbook.path('dist', name), Buffer.from(contents), { mode });
}

const [script] = buildSync({
  ...BUNDLE_OPTIONS,
  absWorkingDir: workbook.root,
  entryPoints: ['workbench/cli/launch.ts'],
  banner: { js: '#!/usr/bin/env node' },
  external: ['esbuild'],
  // The package's ES module needs `import.meta`, which a CommonJS bundle lacks.
  alias: { 'web-tree-sitter': require.resolve('web-tree-sitter') },
}).outputFiles;

mkdirSync(workbook.path('dist'), { recursive: true });
for (const [name, bytes] of Object.entries(readWasm())) publish(`${name}.wasm`, bytes);
publish('heap-kata.js', script.contents, 0o755);
