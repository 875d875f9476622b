import { posix } from 'node:path';
import { type CheerioAPI, load } from 'cheerio';
import MarkdownIt from 'markdown-it';
import { parsePage } from '../lessons/markdown';
import type { Context } from './context';
import { Html, markup } from './html';
import { listing } from './listing';
import { isExternal } from './urls';

/** A figure with a longer description has its title as a caption. */
const LONGEST_CAPTION = 140;

/** Renders Markdown as part of a page. `path` is its file, from which its links start. */
export function renderMarkdown(text: string, path: string, context: Context): CheerioAPI {
  const { headings, blocks } = parsePage(text);
  const files = new Map(blocks.map(({ line, source }) => [line, source?.split('#')[0]]));
  const quotedFiles = [...files.values()].filter((file) => file !== undefined);

  const markdown = typesetter(true);
  markdown.renderer.rules.fence = (tokens, index) => {
    const { content, info, map } = tokens[index];
    const block = { code: content, language: info.trim(), file: files.get(map![0]) };
    return listing(block, quotedFiles, context).text;
  };
  markdown.renderer.rules.heading_open = (tokens, index) => {
    const { tag, map } = tokens[index];
    return markup`<${tag} id="${headings.find(({ line }) => line === map![0])!.anchor}">`.text;
  };

  const $ = load(markdown.render(text), {}, false);
  frameFigures($, path, context);
  resolveLinks($, path, context);
  $('table').wrap('<div class="table" tabindex="0"></div>');
  $('th:empty').replaceWith('<td></td>');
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

/** Gives each drawing its size, so that the page does not jump, and its description as a caption. */
function frameFigures($: CheerioAPI, path: string, { project }: Context): void {
  for (const element of $('p > img[src$=".svg"]:only-child')) {
    const image = $(element);
    const file = resolve(path, element.attribs.src);
    if (!project.exists(file) || image.parent().text().trim() !== '') continue;
    const svg = load(project.read(file), { xml: true })(':root');
    const description = svg.children('desc').text();
    const caption =
      description.length > LONGEST_CAPTION ? svg.children('title').text() : description;
    image.attr({ width: svg.attr('width') ?? null, height: svg.attr('height') ?? null });
    image.parent().replaceWith(
      markup`<figure class="drawing"><div tabindex="0">${new Html($.html(image))}</div>
<figcaption>${caption}</figcaption></figure>`.text,
    );
  }
}
