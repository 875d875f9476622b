import { readFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { build, type Plugin } from 'esbuild';
import { BUNDLE_OPTIONS, evaluate, GIVEN_IMPORTS } from '../build/modules';
import type { SourceMaps } from '../build/source-maps';
import type { Chapter } from '../course/chapter';
import type { Workbook } from '../course/workbook';
import type { KitHost } from '../kit/host';
import { type CollectedTest, collectTests } from './collect';

/** A chapter's test files, compiled once. Each call declares their tests anew, on a host's code. */
export type Suite = (kitHost: KitHost) => CollectedTest[];

/** `maps` is given the bundle's source map. */
export async function compileSuite(
  workbook: Workbook,
  chapter: Chapter,
  maps?: SourceMaps,
): Promise<Suite> {
  const imports = workbook.testFiles(chapter).map((file) => `import ${JSON.stringify(file)};`);
  const { outputFiles } = await build({
    ...BUNDLE_OPTIONS,
    absWorkingDir: workbook.root,
    stdin: { contents: imports.join('\n'), resolveDir: workbook.root },
    outfile: 'bundle.js',
    sourcemap: maps !== undefined && 'external',
    sourcesContent: false,
    packages: 'external',
    external: GIVEN_IMPORTS,
    plugins: [KEEP_DIRNAME],
  });
  const filename = workbook.path('tests', chapter.id, 'bundle.js');
  const { text } = outputFiles.at(-1)!;
  maps?.add(filename, outputFiles[0].text);
  return (kitHost) => collectTests((globals) => evaluate(text, filename, { ...globals, kitHost }));
}

/** A test finds its recordings by `__dirname`, which a bundle would lose. */
const KEEP_DIRNAME: Plugin = {
  name: 'keep-dirname',
  setup(bundler) {
    bundler.onLoad({ filter: /\.ts$/ }, async ({ path }) => ({
      contents: `const __dirname = ${JSON.stringify(dirname(path))};${await readFile(path, 'utf8')}`,
      loader: 'ts',
    }));
  },
};
