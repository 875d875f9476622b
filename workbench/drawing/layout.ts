import { asPart } from './parts';
import { box, text, type TextOptions, textWidth } from './shapes';
import { type Drawing, drawing, element, place } from './svg';
import { CONTENT_WIDTH, INK, TEXT_STYLES, type Tone } from './theme';

export interface StackOptions {
  readonly gap?: number;
  /** Where a smaller part sits across the row or column. */
  readonly align?: 'start' | 'middle' | 'end';
}

const SHARE_OF_SLACK = { start: 0, middle: 0.5, end: 1 };

export function row(parts: readonly Drawing[], options: StackOptions = {}): Drawing {
  const { gap = 12, align = 'middle' } = options;
  const height = Math.max(0, ...parts.map((part) => part.height));
  let x = -gap;
  const pieces = parts.map((part) => {
    x += gap + part.width;
    return place(part, x - part.width, (height - part.height) * SHARE_OF_SLACK[align]);
  });
  return drawing(Math.max(0, x), height, pieces);
}

export function column(parts: readonly Drawing[], options: StackOptions = {}): Drawing {
  const { gap = 12, align = 'start' } = options;
  const width = Math.max(0, ...parts.map((part) => part.width));
  let y = -gap;
  const pieces = parts.map((part) => {
    y += gap + part.height;
    return place(part, (width - part.width) * SHARE_OF_SLACK[align], y - part.height);
  });
  return drawing(width, Math.max(0, y), pieces);
}

/** A centred column whose parts need not line up, so a web page may fit each to its width. */
export function stack(parts: readonly Drawing[], options: StackOptions = {}): Drawing {
  const named = parts.map((part) => asPart(part));
  return { ...column(named, { align: 'middle', ...options }), kind: 'stack' };
}

/** Text as a drawing. It breaks at each `\n`, and between words to stay within `width`. */
export function note(
  content: string,
  { width = CONTENT_WIDTH, ...options }: Omit<TextOptions, 'anchor'> & { width?: number } = {},
): Drawing {
  const { style = 'body' } = options;
  const lines = content.split('\n').flatMap((paragraph) => {
    const [first, ...words] = paragraph.split(' ');
    const wrapped = [first];
    for (const word of words) {
      const longer = `${wrapped.at(-1)} ${word}`;
      if (textWidth(longer, style) <= width) wrapped[wrapped.length - 1] = longer;
      else wrapped.push(word);
    }
    return wrapped;
  });
  const leading = TEXT_STYLES[style].size + 4;
  const drawn = drawing(
    Math.max(...lines.map((each) => textWidth(each, style))),
    lines.length * leading,
    lines.map((each, index) => text(0, (index + 0.5) * leading, each, options)),
  );
  // Text that is set out in lines of its own has to stay so.
  return content.includes('\n') ? drawn : { ...drawn, kind: 'note' };
}

/** What each tone means in this figure. */
export function legend(meanings: Partial<Record<Tone, string>>): Drawing {
  return legendOf(
    Object.entries(meanings).map(([tone, meaning]) => {
      const swatch = box({ x: 0, y: 0, width: 12, height: 12 }, { tone: tone as Tone, radius: 3 });
      return [drawing(12, 12, [swatch]), meaning];
    }),
  );
}

/** A legend of any samples. */
export function legendOf(keys: readonly (readonly [sample: Drawing, meaning: string])[]): Drawing {
  const entries = keys.map(([sample, meaning]) =>
    row([asPart(sample), note(meaning, { style: 'small' })], { gap: 5 }),
  );
  return { ...row(entries, { gap: 16 }), kind: 'legend' };
}

export interface Panel {
  readonly heading: string;
  readonly content: Drawing;
  /** A sentence under the content. */
  readonly caption?: string;
}

const PADDING = 12;
const GAP = 10;

/** Cards of equal width that fill the figure: stacked, or `columns` side by side. */
export function panels(list: readonly Panel[], { columns = 1 } = {}): Drawing {
  const share = (CONTENT_WIDTH - GAP * (columns - 1)) / columns - 2 * PADDING;
  const width = Math.max(share, ...list.map(({ content }) => content.width));
  const rows = Array.from({ length: Math.ceil(list.length / columns) }, (_, index) =>
    cardsInRow(list.slice(index * columns, (index + 1) * columns), width),
  );
  return { ...column(rows, { gap: GAP }), kind: 'panels' };
}

/** Neighbours share their heights, so that headings, contents and captions line up. */
function cardsInRow(list: readonly Panel[], width: number): Drawing {
  const tallest = (parts: Drawing[]): number => Math.max(...parts.map((part) => part.height));
  const headings = list.map(({ heading }) => note(heading, { style: 'heading', width }));
  const captions = list.map(({ caption }) =>
    caption === undefined ? drawing(0, 0, []) : note(caption, { style: 'small', width }),
  );
  const contentTop = PADDING + tallest(headings) + 8;
  const contentEnd = contentTop + tallest(list.map(({ content }) => content));
  const height = contentEnd + (tallest(captions) > 0 ? 8 + tallest(captions) : 0) + PADDING;
  const card = { width: width + 2 * PADDING, height, rx: 8, fill: INK.panel, stroke: INK.rule };

  const cards = list.map(({ content }, index) =>
    drawing(card.width, height, [
      element('rect', card),
      place(asPart(headings[index], 'heading'), PADDING, PADDING),
      place(asPart(content), PADDING + (width - content.width) / 2, contentTop),
      captions[index].markup && place(asPart(captions[index], 'note'), PADDING, contentEnd + 8),
    ]),
  );
  return row(
    cards.map((each) => asPart(each, 'panel')),
    { gap: GAP },
  );
}
