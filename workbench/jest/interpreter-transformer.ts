// Jest loads the interpreter as one cached bundle. File by file it would load slowly, and run slowly
// too, because a `const enum` from another file is not inlined under `isolatedModules`.
import { createHash } from 'node:crypto';
import { readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { SyncTransformer } from '@jest/transform';
import { buildSync, version } from 'esbuild';

/** What the tests also load, and which must exist only once for `instanceof` to hold. */
const SHARED = ['#given', './refusal.ts', '../heap/*', '../../chapters/*'];

export const transformer: SyncTransformer = {
  getCacheKey(_source, entry) {
    const folder = dirname(entry);
    const files = readdirSync(folder, { recursive: true, encoding: 'utf8' });
    const hash = createHash('sha1').update(version);
    for (const file of [__filename, ...files.map((name) => join(folder, name))]) {
      const { size, mtimeMs } = statSync(file);
      hash.update(`${file} ${size} ${mtimeMs}\n`);
    }
    return hash.digest('hex');
  },

  process(_source, entry) {
    const { outputFiles } = buildSync({
      entryPoints: [entry],
      absWorkingDir: dirname(entry),
      outfile: 'bundle.js',
      bundle: true,
      platform: 'node',
      packages: 'external',
      external: SHARED,
      sourcemap: 'external',
      sourcesContent: false,
      write: false,
      logLevel: 'silent',
    });
    const [map, code] = outputFiles;
    return { code: code.text, map: map.text };
  },
};
