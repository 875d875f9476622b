import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build, type BuildOptions } from 'esbuild';
import { BUNDLE_OPTIONS } from '../build/modules';
import { Workbook } from '../course/workbook';
import { paletteCss } from '../drawing/palette';
import { readWasm } from '../interpreter/syntax/wasm-files';
import { projectAt } from '../lessons/project';
import { programMenu } from './menu';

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
  const outdir = join(siteDir, 'playground');
  const bundle = (name: string, options: BuildOptions = {}): Promise<unknown> =>
    build({
      ...BUNDLE_OPTIONS,
      platform: 'browser',
      target: 'es2022',
      format: 'esm',
      charset: 'utf8',
      minify: true,
      entryPoints: [join(sources, name)],
      write: true,
      outdir,
      ...options,
    });

  const html = await readFile(join(sources, 'index.html'), 'utf8');
  const { runtime, python } = readWasm();
  const files = {
    'index.html': learner ? html.replace('<body>', '<body data-learner>') : html,
    'icon.svg': await readFile(workbook.path('docs', 'theme', 'icon.svg')),
    'runtime.wasm': runtime,
    'python.wasm': python,
  };
  await mkdir(outdir, { recursive: true });
  await Promise.all([
    bundle('page.ts', { define: { MENU: JSON.stringify(programMenu(projectAt(workbook.root))) } }),
    bundle('inline.ts'),
    bundle('theme.ts', { format: 'iife' }),
    // The parser's library has branches for Node, which never run here.
    bundle('worker.ts', {
      format: 'iife',
      define: { 'import.meta.url': 'location.href' },
      external: ['fs/promises', 'module'],
      banner: { js: '"use strict";' },
    }),
    bundle('style.css', { banner: { css: paletteCss() }, loader: { '.woff2': 'file' } }),
    ...Object.entries(files).map(([name, data]) => writeFile(join(outdir, name), data)),
  ]);
}
