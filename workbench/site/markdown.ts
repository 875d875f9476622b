import { posix } from 'node:path';
import { type CheerioAPI, load } from 'cheerio';
import MarkdownIt from 'markdown-it';
import { examplesOf } from '../lessons/examples';
import { parsePage } from '../lessons/markdown';
import type { Context } from './context';
import { drawingFigure } from './drawings';
import { Html, markup } from './html';
import { listing } from './listing';
import { fitTables } from './tables';
import { isExternal } from './urls';

/** Inline code of up to this many characters is never split between lines. */
const LONGEST_UNBROKEN = 20;

/** Renders Markdown as part of a page. `path` is its file, from which its links start. */
export function renderMarkdown(text: string, path: string, context: Context): CheerioAPI {
  const page = parsePage(text);
  const { headings, blocks } = page;
  const shown = {
    examples: examplesOf(page, context.project),
    files: new Set(blocks.map(({ source }) => source)),
  };

  const markdown = typesetter(true);
  markdown.renderer.rules.fence = (tokens, index) => {
    const block = blocks.find(({ line }) => line === tokens[index].map![0])!;
    return listing(block, shown, context).text;
  };
  markdown.renderer.rules.heading_open = (tokens, index) => {
    const { tag, map } = tokens[index];
    return markup`<${tag} id="${headings.find(({ line }) => line === map![0])!.anchor}">`.text;
  };

  const $ = load(markdown.render(text), {}, false);
  setFigures($, path, context);
  resolveLinks($, path, context);
  fitTables($);
  $(':not(pre) > code')
    .filter((_, code) => $(code).text().length <= LONGEST_UNBROKEN)
    .addClass('short');
  return $;
}

/** Renders a doc comment, in which angle brackets are text. */
export function renderComment(text: string): Html {
  return new Html(typesetter(false).render(text));
}

/** Curls quotation marks, but leaves alone the likes of `(c)` and `--check`. */
function typesetter(html: boolean): InstanceType<typeof MarkdownIt> {
  return new MarkdownIt({ html, typographer: true }).disable('replacements');
}

function resolve(path: string, target: string): string {
  return posix.join(posix.dirname(path), target).replace(/\/$/, '');
}

function resolveLinks($: CheerioAPI, path: string, { linkTo }: Context): void {
  for (const { attribs } of $('a[href], img[src]').not('.listing a')) {
    const name = 'href' in attribs ? 'href' : 'src';
    if (isExternal(attribs[name])) continue;
    const [file, anchor] = decodeURI(attribs[name]).split('#') as [string, string?];
    attribs[name] = linkTo(file === '' ? path : resolve(path, file), anchor);
  }
}

/** Replaces each image that has a paragraph to itself, if it is one of the workbook's figures. */
function setFigures($: CheerioAPI, path: string, { project }: Context): void {
  for (const image of $('p > img[src$=".svg"]:only-child')) {
    const file = resolve(path, image.attribs.src);
    const paragraph = $(image).parent();
    if (!project.exists(file) || paragraph.text().trim() !== '') continue;
    const figure = drawingFigure(project.read(file), image.attribs.alt);
    if (figure !== undefined) paragraph.replaceWith(figure.text);
  }
}
