// ts-jest, started sooner. V8 takes longer to compile TypeScript's 9 MB than TypeScript takes to
// compile an edited chapter, so V8's work is kept in .cache/. Node 20 has no switch for that.
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import Module, { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { Script } from 'node:vm';
import type { TransformerFactory, SyncTransformer } from '@jest/transform';
import { version } from 'typescript/package.json';
import { sync as writeAtomically } from 'write-file-atomic';
import { Workbook } from '../course/workbook';

function preloadTypeScript(): void {
  const filename = require.resolve('typescript');
  if (filename in require.cache) return;

  const cache = Workbook.own().path('.cache', `typescript-${version}.v8`);
  const cachedData = existsSync(cache) ? readFileSync(cache) : undefined;
  const script = new Script(Module.wrap(readFileSync(filename, 'utf8')), { filename, cachedData });
  const loaded = Object.assign(new Module(filename), { filename, loaded: true });
  const start = script.runInThisContext();
  start(loaded.exports, createRequire(filename), loaded, filename, dirname(filename));
  require.cache[filename] = loaded;

  if (cachedData !== undefined && !script.cachedDataRejected) return;
  // By the end of a run, V8 has also compiled the functions that the next run will call.
  process.once('exit', () => {
    mkdirSync(dirname(cache), { recursive: true });
    writeAtomically(cache, script.createCachedData());
  });
}

export const factory: TransformerFactory<SyncTransformer> = {
  createTransformer(options) {
    preloadTypeScript();
    return createRequire(__filename)('ts-jest').default.createTransformer(options);
  },
};
