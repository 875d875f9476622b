// `run-bundled.ts SCRIPT …` runs a script as one bundle. Loaded file by file, the interpreter is
// several times slower.
import { resolve } from 'node:path';
import { createRequire } from 'node:module';
import { compileFunction } from 'node:vm';
import { buildSync } from 'esbuild';
import { BUNDLE_OPTIONS } from './modules';

process.argv.splice(1, 1);
const script = resolve(process.argv[1]);
const [{ text }] = buildSync({
  ...BUNDLE_OPTIONS,
  entryPoints: [script],
  packages: 'external',
}).outputFiles;
const run = compileFunction(text, ['require', '__dirname'], { filename: `${script} (bundled)` });
run(createRequire(script), resolve(script, '..'));
