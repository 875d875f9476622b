import { byId } from './dom';

const NOTICE_MILLISECONDS = 4000;

export function announce(text: string): void {
  const notice = byId('notice');
  notice.textContent = text;
  setTimeout(() => notice.textContent === text && notice.replaceChildren(), NOTICE_MILLISECONDS);
}

export async function copyAddress(): Promise<void> {
  try {
    await navigator.clipboard.writeText(location.href);
    announce('Link copied.');
  } catch {
    announce('The link is in the address bar.');
  }
}

export function switchTheme(): void {
  const { dataset } = document.documentElement;
  const systemTheme = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  dataset.theme = (dataset.theme ?? systemTheme) === 'dark' ? 'light' : 'dark';
  try {
    localStorage.setItem('heap-kata-theme', dataset.theme);
  } catch {
    // Where storage is forbidden, the choice lasts as long as the page.
  }
}
