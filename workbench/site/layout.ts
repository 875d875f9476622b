import { type CheerioAPI, load } from 'cheerio';
import { type Html, type Link, link, markup } from './html';
import type { Page, Shelf } from './page';
import { API_URL, HOME_URL, PLAYGROUND_URL, relativeUrl } from './urls';

const NAME = 'heap-kata';

/** A whole HTML document. `sequence` is the pages among which it has a previous and a next. */
export function layOut(page: Page, shelves: readonly Shelf[], sequence: readonly Page[]): string {
  const article = load(page.body.text, {}, false);
  const description = article('p').not('.facts').first().text().replace(/\s+/g, ' ');
  const $ = load(
    markup`<!doctype html>
<html lang="en-GB">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${page.kind === 'home' ? `${NAME}: ${page.title}` : `${page.title} · ${NAME}`}</title>
<meta name="description" content="${description}">
<link rel="icon" href="/assets/icon.svg">
<link rel="stylesheet" href="/assets/book.css">
<script src="/assets/book.js"></script>
</head>
<body class="${page.kind}-page">
<a class="skip" href="#text">Skip to the text</a>
${masthead()}
<div class="frame">
${sidebar(page, shelves)}
${page.kind !== 'home' && contents(article)}
<main id="text"><article>${page.body}</article>${neighbours(page, sequence)}</main>
</div>
${searchDialog()}
</body>
</html>`.text,
  );
  for (const heading of $('article :is(h2, h3)[id]:not(:has(a))')) {
    $(heading).wrapInner(markup`<a class="self" href="#${heading.attribs.id}"></a>`.text);
  }
  for (const name of ['href', 'src']) {
    $(`[${name}^="/"]`).attr(name, (_, url) => relativeUrl(page.url, url));
  }
  return $.html();
}

function masthead(): Html {
  return markup`<header class="masthead">
<button class="menu" popovertarget="sidebar" aria-label="Menu">${icon('M3 6h18M3 12h18M3 18h18')}</button>
<a class="brand" href="${HOME_URL}"><img src="/assets/icon.svg" alt="" width="22" height="22">${NAME}</a>
<nav aria-label="Tools"><a href="${PLAYGROUND_URL}">Playground</a><a href="${API_URL}">API</a></nav>
<button id="open-search" class="scripted" aria-label="Search" aria-keyshortcuts="/">
${icon('M17 10.5a6.5 6.5 0 1 1-13 0 6.5 6.5 0 0 1 13 0ZM15.5 15.5 21 21')}<span>Search</span><kbd aria-hidden="true">/</kbd></button>
<button id="switch-theme" class="scripted" aria-label="Switch between light and dark">
${icon('M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5Z')}</button>
</header>`;
}

function icon(path: string): Html {
  return markup`<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${path}"/></svg>`;
}

/** On a narrow screen it is a popover, which opens with no script. */
function sidebar(current: Page, shelves: readonly Shelf[]): Html {
  const item = (page: Page): Html => {
    const [, number, title] = /^(?:(\d+)\. )?(.*)$/.exec(page.title)!;
    return markup`<li><a href="${page.url}"${page === current && markup` aria-current="page"`}>${number && markup`<span>${number}</span> `}${title}</a></li>`;
  };
  const isUnshelved = !shelves.some(({ pages }) => pages.includes(current));
  const shelf = ({ title, pages }: Shelf, index: number): Html => {
    const isOpen = pages.includes(current) || (index === 0 && isUnshelved);
    return markup`<details${isOpen && ' open'}><summary>${title}</summary><ul>${pages.map(item)}</ul></details>`;
  };
  return markup`<nav id="sidebar" popover aria-label="The book">${shelves.map(shelf)}
<a class="aside" href="${PLAYGROUND_URL}">Playground</a></nav>`;
}

function contents($: CheerioAPI): Html | false {
  const items = $('h2[id]')
    .toArray()
    .map((h2) => markup`<li>${link({ title: $(h2).text(), url: `#${h2.attribs.id}` })}</li>`);
  return (
    items.length > 1 &&
    markup`<nav class="contents" aria-label="On this page">
<button popovertarget="contents">On this page</button><p>On this page</p>
<ul id="contents" popover>${items}</ul></nav>`
  );
}

function neighbours(page: Page, sequence: readonly Page[]): Html | false {
  const index = sequence.indexOf(page);
  const step = (rel: string, label: string, to?: Link): Html | undefined =>
    to && markup`<a rel="${rel}" href="${to.url}"><span>${label}</span> ${to.title}</a>`;
  return (
    index >= 0 &&
    markup`<nav class="neighbours" aria-label="Previous and next">
${step('prev', 'Previous', sequence[index - 1])}${step('next', 'Next', sequence[index + 1])}</nav>`
  );
}

function searchDialog(): Html {
  return markup`<dialog id="search" aria-label="Search"><form method="dialog">
<input type="text" aria-label="Search the book" placeholder="Search the book" autocomplete="off" autocapitalize="off" spellcheck="false" enterkeyhint="go">
<button type="button">Close</button></form><p role="status"></p><ol></ol></dialog>`;
}
