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
