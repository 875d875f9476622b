import MarkdownIt from 'markdown-it';

export interface Heading {
  readonly level: number;
  /** As it is written, with any backticks. */
  readonly text: string;
  /** The anchor that GitHub gives it. */
  readonly anchor: string;
  readonly line: number;
}

export interface Link {
  readonly target: string;
  /** An image's alternative text. Undefined for an ordinary link. */
  readonly alt?: string;
  readonly line: number;
}

export interface CodeBlock {
  readonly language: string;
  readonly code: string;
  /** The line of the opening fence, and the line after the closing one. */
  readonly line: number;
  readonly end: number;
  /** What the `file:` comment above it names, if it has one. */
  readonly source?: string;
}

/** The parts of a Markdown page that are checked. Lines count from 0. */
export interface Page {
  readonly headings: Heading[];
  readonly links: Link[];
  readonly blocks: CodeBlock[];
  readonly html: { readonly text: string; readonly line: number }[];
  /** The lines of `file:` comments that have no fenced block under them. */
  readonly strayComments: number[];
}

export function parsePage(text: string): Page {
  const page: Page = { headings: [], links: [], blocks: [], html: [], strayComments: [] };
  const tokens = new MarkdownIt({ html: true }).parse(text, {});
  const sourceAt = (index: number): string | undefined =>
    tokens[index]?.type === 'html_block'
      ? /^\s*<!-- file: (\S+) -->\s*$/.exec(tokens[index].content)?.[1]
      : undefined;
  const anchorUses = new Map<string, number>();
  let [line, end] = [0, 0];

  for (const [index, token] of tokens.entries()) {
    [line, end] = token.map ?? [line, end];
    if (token.type === 'heading_open') {
      const { content, children } = tokens[index + 1];
      const slug = slugOf((children ?? []).map((child) => child.content).join(''));
      const uses = anchorUses.get(slug) ?? 0;
      anchorUses.set(slug, uses + 1);
      const anchor = uses === 0 ? slug : `${slug}-${uses}`;
      page.headings.push({ level: Number(token.tag[1]), text: content, anchor, line });
    } else if (token.type === 'fence' || token.type === 'code_block') {
      const source = token.type === 'fence' ? sourceAt(index - 1) : undefined;
      const code = token.content.replace(/\n$/, '');
      page.blocks.push({ language: token.info.trim(), code, line, end, source });
    } else if (token.type === 'html_block') {
      page.html.push({ text: token.content, line });
      if (sourceAt(index) && tokens[index + 1]?.type !== 'fence') page.strayComments.push(line);
    } else if (token.type === 'inline') {
      for (const child of token.children ?? []) {
        const target = child.attrGet('href') ?? child.attrGet('src');
        const alt = child.type === 'image' ? child.content : undefined;
        if (target !== null) page.links.push({ target: String(target), alt, line });
      }
    }
  }
  return page;
}

function slugOf(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');
}
