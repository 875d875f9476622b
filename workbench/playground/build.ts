import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build, type BuildOptions, transform } from 'esbuild';
import { BUNDLE_OPTIONS } from '../build/modules';
import { Workbook } from '../course/workbook';
import { readWasm } from '../interpreter/syntax/wasm-files';
import { lessonExamples } from './examples';
import { paletteCss } from './palette';

export { learnerBundle } from './learner-bundle';

export interface PlaygroundOptions {
  /** Marks the page for a server that offers `learnerBundle()` at `playground/learner.js`. */
  readonly learner?: boolean;
}

/** Writes the playground into `playground/` in a site's folder. */
export async function buildPlayground(
  siteDir: string,
  { learner = false }: PlaygroundOptions = {},
): Promise<void> {
  const workbook = Workbook.own();
  const sources = workbook.path('workbench', 'playground', 'browser');
  const read = (name: string): Promise<string> => readFile(join(sources, name), 'utf8');
  const bundle = async (name: string, options: BuildOptions): Promise<string> => {
    const { outputFiles } = await build({
      ...BUNDLE_OPTIONS,
      platform: 'browser',
      target: 'es2022',
      format: 'esm',
      charset: 'utf8',
      minify: true,
      entryPoints: [join(sources, name)],
      ...options,
    });
    return outputFiles![0].text;
  };

  const [page, inline, worker, html, css] = await Promise.all([
    bundle('page.ts', { define: { EXAMPLES: JSON.stringify(lessonExamples(workbook)) } }),
    bundle('inline.ts', {}),
    // A classic worker can load the learner's script again and again. The parser's library has
    // branches for Node, which never run here.
    bundle('worker.ts', {
      format: 'iife',
      define: { 'import.meta.url': 'location.href' },
      external: ['fs/promises', 'module'],
      banner: { js: '"use strict";' },
    }),
    read('index.html'),
    read('style.css').then((own) => transform(paletteCss() + own, { loader: 'css', minify: true })),
  ]);
  const { runtime, python } = readWasm();
  const files = {
    'index.html': learner ? html.replace('<body>', '<body data-learner>') : html,
    'style.css': css.code,
    'page.js': page,
    'inline.js': inline,
    'worker.js': worker,
    'runtime.wasm': runtime,
    'python.wasm': python,
  };
  const folder = join(siteDir, 'playground');
  await mkdir(folder, { recursive: true });
  await Promise.all(
    Object.entries(files).map(([name, data]) => writeFile(join(folder, name), data)),
  );
}
