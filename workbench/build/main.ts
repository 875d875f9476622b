// Builds the `heap-kata` command into dist/.
import { mkdirSync, rmSync } from 'node:fs';
import { type BuildOptions, buildSync } from 'esbuild';
import { sync as writeAtomically } from 'write-file-atomic';
import type * as Main from '../cli/main';
import { Workbook } from '../course/workbook';
import { readWasm } from '../interpreter/syntax/wasm-files';
import { requireWithCache } from './code-cache';
import { DIST } from './dist';
import { BUNDLE_OPTIONS } from './modules';

const workbook = Workbook.own();
const inDist = (name: string): string => workbook.path('dist', name);

/** Replaces a file in one step, so that a command starting meanwhile never reads half of it. */
function publish(name: string, contents: Uint8Array, mode = 0o644): void {
  writeAtomically(inDist(name), Buffer.from(contents), { mode });
}

function bundle(entry: string, options: BuildOptions): Uint8Array {
  const entryPoints = [`workbench/cli/${entry}`];
  return buildSync({ ...options, ...BUNDLE_OPTIONS, absWorkingDir: workbook.root, entryPoints })
    .outputFiles![0].contents;
}

/** V8 compiles a function when it first runs, so the cache is taken after running a program. */
async function publishCodeCache(): Promise<void> {
  const { module, makeCache } = requireWithCache(inDist(DIST.bundle), inDist(DIST.codeCache));
  const program = workbook.path('workbench', 'build', 'warm-up.py');
  await (module.exports as typeof Main).main(['run', program, '--reference']);
  publish(DIST.codeCache, makeCache());
}

const main = bundle('main.ts', {
  external: ['esbuild'],
  // Every run reads the whole file. Names stay, for the sake of stack traces.
  minifyWhitespace: true,
  lineLimit: 200,
  supported: { 'dynamic-import': false },
  // The package's ES module needs `import.meta`, which a CommonJS bundle lacks.
  alias: { 'web-tree-sitter': require.resolve('web-tree-sitter') },
});

mkdirSync(workbook.path('dist'), { recursive: true });
rmSync(inDist(DIST.codeCache), { force: true });
for (const [name, bytes] of Object.entries(readWasm())) publish(`${name}.wasm`, bytes);
publish(DIST.bundle, main);
publish(DIST.launcher, bundle('launch.ts', { banner: { js: '#!/usr/bin/env node' } }), 0o755);
void publishCodeCache();
