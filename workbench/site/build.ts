import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build } from 'esbuild';
import { Workbook } from '../course/workbook';
import { paletteCss } from '../drawing/palette';
import { buildPlayground, type PlaygroundOptions } from '../playground/build';
import { type Book, composeBook } from './book';
import { siteFaults, type SiteFiles } from './check';
import { layOut } from './layout';
import type { Page } from './page';
import { passagesOf } from './passages';
import { fileOfUrl } from './urls';

const FONTS = ['source-serif-4', 'source-sans-3', 'source-code-pro'];

/** Writes the site into the folder `out`, and returns its faults. */
export async function buildSite(out: string, playground?: PlaygroundOptions): Promise<string[]> {
  const workbook = Workbook.own();
  const book = await composeBook(workbook);
  writeBook(book, out);
  for (const image of book.images) cpSync(workbook.path(image), join(out, image));
  await writeAssets(workbook.root, join(out, 'assets'));
  await buildPlayground(out, playground);
  return siteFaults(readSite(out));
}

function writeBook({ shelves, loose }: Book, out: string): void {
  const writePage = (page: Page, sequence: readonly Page[]): void =>
    write(join(out, fileOfUrl(page.url)), layOut(page, shelves, sequence));
  for (const { pages } of shelves) for (const page of pages) writePage(page, pages);
  for (const page of loose) writePage(page, []);

  const passages = shelves.flatMap(({ pages }) => pages.flatMap(passagesOf));
  write(join(out, 'assets', 'passages.json'), JSON.stringify(passages));
}

async function writeAssets(root: string, outdir: string): Promise<void> {
  const options = { absWorkingDir: root, outdir, bundle: true, minify: true };
  await build({
    ...options,
    entryPoints: { book: 'workbench/site/client/book.ts' },
    format: 'iife',
  });
  await build({
    ...options,
    entryPoints: [
      { in: 'workbench/site/client/search.ts', out: 'search' },
      { in: 'docs/theme/book.css', out: 'book' },
      { in: 'docs/theme/icon.svg', out: 'icon' },
    ],
    format: 'esm',
    banner: { css: paletteCss() },
    loader: { '.woff2': 'file', '.svg': 'copy' },
  });
  for (const font of FONTS) {
    const licence = join(root, 'node_modules', '@fontsource-variable', font, 'LICENSE');
    cpSync(licence, join(outdir, `${font}-licence.txt`));
  }
}

function readSite(out: string): SiteFiles {
  return new Map(
    readdirSync(out, { recursive: true, encoding: 'utf8' })
      .filter((name) => /\.\w+$/.test(name))
      .map((name) => [
        `/${name.replaceAll('\\', '/')}`,
        name.endsWith('.html') ? readFileSync(join(out, name), 'utf8') : '',
      ]),
  );
}

function write(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}
