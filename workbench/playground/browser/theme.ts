// Light or dark, in the book and the playground alike. It runs before the page is drawn, so that
// the other theme never flashes.
const KEY = 'heap-kata-theme';
const { dataset } = document.documentElement;

function withStorage(use: (storage: Storage) => void): void {
  try {
    use(localStorage);
  } catch {
    // A browser may refuse storage. The choice then lasts for one page.
  }
}

function switchTheme(): void {
  const preferred = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  const theme = (dataset.theme ?? preferred) === 'dark' ? 'light' : 'dark';
  dataset.theme = theme;
  withStorage((storage) => storage.setItem(KEY, theme));
}

withStorage((storage) => {
  const theme = storage.getItem(KEY);
  if (theme === 'light' || theme === 'dark') dataset.theme = theme;
});
addEventListener('DOMContentLoaded', () => {
  document.querySelector('#switch-theme')!.addEventListener('click', switchTheme);
});

export {};
