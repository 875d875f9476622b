import { load } from 'cheerio';
import type { Passage } from './passage';
import type { Page } from './page';

const KINDS = { home: '', lesson: 'Chapter ', manual: '', api: 'API: ', source: '' };

/** Cuts a page into the passages that search finds. Hints and folded answers stay secret. */
export function passagesOf(page: Page): Passage[] {
  if (page.unlisted) return [];
  const $ = load(page.body.text, {}, false);
  $('details, .drawing, .facts, .mentions, figcaption, h1').remove();
  const place = KINDS[page.kind] + page.title;
  const passages = [{ url: page.url.slice(1), title: page.title, place, text: '' }];

  for (const element of $.root().children()) {
    const { id, 'data-name': name } = element.attribs;
    const isHeading = /^h[23]$/.test(element.tagName);
    if (isHeading || name !== undefined) {
      const url = `${page.url.slice(1)}#${id}`;
      passages.push({ url, title: name ?? $(element).text(), place, text: '' });
    }
    if (isHeading) continue;
    $(element).find('td, th, pre').append(' ');
    passages.at(-1)!.text += ` ${$(element).text()}`;
  }
  return passages
    .map((passage) => ({ ...passage, text: passage.text.replace(/\s+/g, ' ').trim() }))
    .filter(({ text }) => text !== '');
}
