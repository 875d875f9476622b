import MarkdownIt from 'markdown-it';

const { escapeHtml } = new MarkdownIt().utils;

/** Text that is HTML already, and so is not escaped again. */
export class Html {
  constructor(readonly text: string) {}
}

type Part = Html | string | number | false | undefined | readonly Part[];

/** A template that escapes its strings, joins its arrays, and leaves out `false` and `undefined`. */
export function markup(strings: TemplateStringsArray, ...parts: Part[]): Html {
  return new Html(String.raw({ raw: strings }, ...parts.map(textOf)));
}

function textOf(part: Part): string {
  if (part === false || part === undefined) return '';
  if (part instanceof Html) return part.text;
  return typeof part === 'object' ? part.map(textOf).join('') : escapeHtml(String(part));
}

export interface Link {
  readonly title: string;
  readonly url: string;
}

export function link({ title, url }: Link): Html {
  return markup`<a href="${url}">${title}</a>`;
}

export function separated(parts: readonly Html[], separator = ', '): Html {
  return markup`${parts.map((part, index) => [index > 0 && separator, part])}`;
}
