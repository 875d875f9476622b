import type { Html, Link } from './html';

/** One page of the site. Its `url`, and every link in it, is written from the site's root. */
export interface Page extends Link {
  readonly kind: 'home' | 'lesson' | 'manual' | 'api' | 'source';
  readonly body: Html;
  /** Whether search leaves it out. */
  readonly unlisted?: boolean;
}

/** Pages that the sidebar lists together. */
export interface Shelf {
  readonly title: string;
  readonly pages: readonly Page[];
}
