// Loaded, with the book's text, when search is first opened.
import MiniSearch from 'minisearch';
import { make } from '../../playground/browser/dom';
import type { Passage } from '../passage';

const MOST_RESULTS = 20;
const EXCERPT = { before: 50, length: 170 };

/** `assets` is the URL of any file in the site's `assets` folder. */
export async function startSearch(dialog: HTMLDialogElement, assets: string): Promise<void> {
  const input = dialog.querySelector('input')!;
  const status = dialog.querySelector('p')!;
  const list = dialog.querySelector('ol')!;
  status.textContent = 'Loading…';

  const passages = (await (await fetch(new URL('passages.json', assets))).json()) as Passage[];
  const index = new MiniSearch({
    fields: ['title', 'text'],
    searchOptions: { boost: { title: 4 }, prefix: true, combineWith: 'AND' },
  });
  index.addAll(passages.map((passage, id) => ({ id, ...passage })));

  const show = (): void => {
    const query = input.value.trim();
    const exact = index.search(query);
    const found = exact.length > 0 ? exact : index.search(query, { fuzzy: 0.2 });
    list.replaceChildren(
      ...found.slice(0, MOST_RESULTS).map(({ id, terms }) => result(passages[id], terms, assets)),
    );
    status.textContent = query === '' ? 'Hints and answers are not searched.' : tally(found.length);
  };
  input.addEventListener('input', show);
  dialog.addEventListener('submit', () => list.querySelector('a')?.click());
  dialog.addEventListener('keydown', (event) => {
    if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return;
    event.preventDefault();
    const stops = [input, ...list.querySelectorAll('a')];
    const at = stops.findIndex((stop) => stop === document.activeElement);
    stops[at + (event.key === 'ArrowDown' ? 1 : -1)]?.focus();
  });
  show();
}

function tally(count: number): string {
  if (count === 0) return 'Nothing found.';
  if (count > MOST_RESULTS) return `The best ${MOST_RESULTS} of ${count} passages`;
  return count === 1 ? '1 passage' : `${count} passages`;
}

function result({ url, title, place, text }: Passage, terms: string[], assets: string): Element {
  const escaped = terms.map((term) => term.replace(/[$+^|]/g, '\\$&'));
  const pattern = new RegExp(`(?<![\\p{L}\\p{N}])(${escaped.join('|')})(?![\\p{L}\\p{N}])`, 'iu');
  const start = text.lastIndexOf(' ', Math.max(0, text.search(pattern) - EXCERPT.before)) + 1;
  const end = start + EXCERPT.length;
  const excerpt = (start > 0 ? '…' : '') + text.slice(start, end) + (end < text.length ? '…' : '');
  const marked = excerpt.split(pattern).map((part, at) => (at % 2 ? make('mark', part) : part));

  const link = make('a', make('b', title), make('small', place));
  link.append(make('span', ...marked));
  link.setAttribute('href', new URL(`../${url}`, assets).href);
  return make('li', link);
}
