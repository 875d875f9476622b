// What a script adds to a page that is readable without one.
import type * as Inline from '../../playground/browser/inline';
import '../../playground/browser/theme';
import type { Setting } from '../../playground/link';
import type * as Search from './search';

const assets = (document.currentScript as HTMLScriptElement).src;

function offerSearch(): void {
  const dialog = document.querySelector<HTMLDialogElement>('#search')!;
  let loading: Promise<void> | undefined;
  const load = async (): Promise<void> => {
    const search = (await import(new URL('search.js', assets).href)) as typeof Search;
    await search.startSearch(dialog, assets);
  };
  const open = (): void => {
    if (!dialog.open) dialog.showModal();
    dialog.querySelector('input')!.select();
    loading ??= load().catch(() => {
      loading = undefined;
      dialog.querySelector('p')!.textContent = 'Search could not be loaded.';
    });
  };
  document.querySelector('#open-search')!.addEventListener('click', open);
  dialog.addEventListener('submit', (event) => event.preventDefault());
  dialog.addEventListener('click', ({ target }) => {
    if (target === dialog || (target as Element).closest('a, button')) dialog.close();
  });
  addEventListener('keydown', (event) => {
    const isShortcut = event.key === (event.ctrlKey || event.metaKey ? 'k' : '/');
    if (!isShortcut || dialog.open) return;
    event.preventDefault();
    open();
  });
}

/** Marks, in the page's contents, the section that is being read. */
function followReader(): void {
  const list = document.querySelector<HTMLElement>('#contents');
  if (list === null) return;
  const links = [...list.querySelectorAll('a')];
  const hasBegun = ({ hash }: HTMLAnchorElement): boolean =>
    document.getElementById(decodeURIComponent(hash.slice(1)))!.getBoundingClientRect().top <
    innerHeight / 3;
  const mark = (): void => {
    const current = links.findLast(hasBegun);
    for (const link of links) link.ariaCurrent = link === current ? 'location' : null;
  };
  addEventListener('scroll', mark, { passive: true });
  list.addEventListener('click', () => list.togglePopover(false));
  mark();
}

/** Runs a prediction's program where it stands, and then unfolds the answer. */
function offerReveals(): void {
  for (const button of document.querySelectorAll<HTMLElement>('button.reveal')) {
    const listing = button.closest('.listing')!;
    const outputs = [...listing.querySelectorAll<HTMLElement>('.live')];
    const source = listing.querySelector('pre')!.textContent;
    button.addEventListener('click', async () => {
      const url = new URL('../playground/inline.js', assets).href;
      const { runInline } = (await import(url)) as typeof Inline;
      await Promise.all(
        outputs.map((output) => runInline({ ...output.dataset, source } as Setting, output)),
      );
      document.querySelector<HTMLDetailsElement>('#predict ~ details')!.open = true;
    });
  }
}

function addCopyButtons(): void {
  if (!isSecureContext) return;
  for (const listing of document.querySelectorAll('.listing.sh')) {
    const button = document.createElement('button');
    button.className = 'copy';
    button.textContent = 'Copy';
    button.addEventListener('click', async () => {
      await navigator.clipboard.writeText(listing.querySelector('pre')!.textContent);
      button.textContent = 'Copied';
      setTimeout(() => (button.textContent = 'Copy'), 1500);
    });
    listing.append(button);
  }
}

/** Paper cannot be unfolded, so answers are printed open. Hints and solutions stay as they are. */
function printAnswers(): void {
  addEventListener('beforeprint', () => {
    const folded = document.querySelectorAll<HTMLDetailsElement>(
      'article details:not([open], .hints *, .solution)',
    );
    for (const details of folded) details.open = true;
    const refold = (): void => folded.forEach((details) => (details.open = false));
    addEventListener('afterprint', refold, { once: true });
  });
}

document.documentElement.classList.add('has-script');
addEventListener('DOMContentLoaded', () => {
  offerSearch();
  followReader();
  offerReveals();
  addCopyButtons();
  printAnswers();
});
