import { fillBlocks } from '../lessons/snippets';
import { parsePage } from '../lessons/markdown';
import { MANIFEST } from '../course/manifest';
import type { Context } from './context';
import { Html, markup } from './html';
import { renderMarkdown } from './markdown';
import type { Page } from './page';
import { HOME_FILE, HOME_URL, lessonUrl, PLAYGROUND_URL, urlOfFile } from './urls';

/** The manual's pages that come first, in this order. Any other follows them, by name. */
const FIRST = [
  'installing',
  'commands',
  'playground',
  'python',
  'leaks',
  'plot',
  'teaching',
  'grading',
];
/** The pages to look things up in, and those for people who change the workbook. */
const APPENDICES = ['glossary', 'claims'];
const CONTRIBUTING = [
  'architecture',
  'writing-a-chapter',
  'collectors',
  'recording',
  'differential',
  'test-strength',
  'site',
];

/** Every Markdown file in `docs/`, apart from the first page. */
export function manualPages(
  context: Context,
): Record<'manual' | 'appendices' | 'contributing', Page[]> {
  const names = context.project
    .list('docs')
    .filter((file) => file.endsWith('.md') && `docs/${file}` !== HOME_FILE)
    .map((file) => file.slice(0, -'.md'.length));
  const pages = (wanted: readonly string[]): Page[] =>
    wanted
      .filter((name) => names.includes(name))
      .map((name) => markdownPage(`docs/${name}.md`, context));
  const others = names.filter((name) => ![FIRST, APPENDICES, CONTRIBUTING].flat().includes(name));
  return {
    manual: pages([...FIRST, ...others]),
    appendices: pages(APPENDICES),
    contributing: pages(CONTRIBUTING),
  };
}

export function markdownPage(path: string, context: Context): Page {
  const $ = renderMarkdown(context.project.read(path), path, context);
  const title = $('h1').first().text() || path;
  return { kind: 'manual', title, url: urlOfFile(path), body: new Html($.html()) };
}

/** The first page. What comes before its first section is set in two columns, split at a rule. */
export function homePage(context: Context): Page {
  const written = context.project.read(HOME_FILE);
  const { text } = fillBlocks(written, parsePage(written), context.project);
  const $ = renderMarkdown(text, HOME_FILE, context);

  $('h1').nextUntil('hr').addBack().wrapAll('<div class="pitch"></div>');
  $('hr').nextUntil('h2').wrapAll('<div class="sample"></div>');
  $('hr').remove();
  $('.pitch, .sample').wrapAll('<div class="hero"></div>');
  $('.pitch').append(
    markup`<p class="actions"><a class="button primary" href="${lessonUrl(MANIFEST[0])}">Read chapter 1</a>
<a class="button" href="${PLAYGROUND_URL}">Open the playground</a></p>`.text,
  );
  for (const heading of $('h3')) $(heading).next().addBack().wrapAll('<div class="part"></div>');
  $('.part').wrapAll('<div class="parts"></div>');
  const illustrated = $('.drawing').prevAll('h2').first().nextUntil('h2');
  illustrated.wrapAll('<div class="illustrated"></div>').not('.drawing').wrapAll('<div></div>');
  return { kind: 'home', title: $('h1').text(), url: HOME_URL, body: new Html($.html()) };
}
