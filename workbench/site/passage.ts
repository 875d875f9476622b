/** A part of a page that search can find. */
export interface Passage {
  /** From the site's root, without the first slash. */
  readonly url: string;
  readonly title: string;
  /** The page that it is on. */
  readonly place: string;
  readonly text: string;
}
