// ts-jest, started sooner. V8 takes longer to compile TypeScript's 9 MB than TypeScript takes to
// compile an edited chapter, so V8's work is kept in .cache/.
import { mkdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import type { TransformerFactory, SyncTransformer } from '@jest/transform';
import { version } from 'typescript/package.json';
import { sync as writeAtomically } from 'write-file-atomic';
import { requireWithCache } from '../build/code-cache';
import { Workbook } from '../course/workbook';

function preloadTypeScript(): void {
  const filename = require.resolve('typescript');
  if (filename in require.cache) return;

  const cache = Workbook.own().path('.cache', `typescript-${version}.v8`);
  const { module, usedCache, makeCache } = requireWithCache(filename, cache);
  require.cache[filename] = module;

  if (usedCache) return;
  // By the end of a run, V8 has also compiled the functions that the next run will call.
  process.once('exit', () => {
    mkdirSync(dirname(cache), { recursive: true });
    writeAtomically(cache, makeCache());
  });
}

export const factory: TransformerFactory<SyncTransformer> = {
  createTransformer(options) {
    preloadTypeScript();
    return createRequire(__filename)('ts-jest').default.createTransformer(options);
  },
};
