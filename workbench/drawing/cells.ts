import { arrow, box, line, text, textWidth } from './shapes';
import { type Drawing, drawing } from './svg';
import type { Tone } from './theme';

export interface Cell {
  readonly text?: string;
  /** A second, smaller line inside the cell. */
  readonly detail?: string;
  /** Over the cell: an index, or a byte offset. */
  readonly above?: string;
  readonly below?: string;
  readonly tone?: Tone;
  readonly highlight?: boolean;
  /** Left out, it is the row's `cellWidth`. */
  readonly width?: number;
}

/** Joins two cells, by index. */
export interface CellRange {
  readonly from: number;
  readonly to: number;
  readonly text?: string;
  readonly tone?: Tone;
}

export interface CellsOptions {
  /** The row's name, on its left. */
  readonly label?: string;
  /** Give several rows the same value, and their cells line up. */
  readonly labelWidth?: number;
  /** Left out, it fits the longest text. */
  readonly cellWidth?: number;
  readonly cellHeight?: number;
  /** Draws the cells apart and rounded, as the items of a linked list. */
  readonly gap?: number;
  /** Arrows that arch over the row. */
  readonly links?: readonly CellRange[];
  /** Brackets under the row, each including both its ends. */
  readonly spans?: readonly CellRange[];
  /** Shown in place of a row with no cells. */
  readonly empty?: string;
}

const LINE = 16;
const SPAN_HEIGHT = 26;

/** A row of cells: a list, an array of slots, or the fields of a block. */
export function cells(items: readonly Cell[], options: CellsOptions = {}): Drawing {
  const { label = '', gap = 0, links = [], spans = [], empty = 'empty' } = options;
  const list: readonly Cell[] = items.length > 0 ? items : [{ text: empty, tone: 'ghost' }];
  const has = (field: keyof Cell): boolean => list.some((cell) => cell[field] !== undefined);
  const cellWidth = options.cellWidth ?? Math.max(28, ...list.map(widthToFit));
  const height = options.cellHeight ?? (has('detail') ? 40 : 28);

  let right = (options.labelWidth ?? (label === '' ? 0 : textWidth(label) + 12)) - gap;
  const places = list.map(({ width = cellWidth }) => {
    right += gap + width;
    return { x: right - width, width, middle: right - width / 2 };
  });
  const rise = ({ from, to }: CellRange): number =>
    Math.min(44, 12 + Math.abs(places[to].middle - places[from].middle) / 10);
  const linkRoom = Math.max(0, ...links.map((link) => rise(link) + (link.text ? LINE : 2)));
  const top = linkRoom + (has('above') ? LINE : 0);
  const bottom = top + height + (has('below') ? LINE : 0);

  const drawCell = (cell: Cell, index: number): string[] => {
    const { x, width, middle } = places[index];
    const { tone, highlight, detail = '' } = cell;
    const centre = top + height / 2;
    const small = { style: 'small', anchor: 'middle' } as const;
    return [
      box({ x, y: top, width, height }, { tone, highlight, radius: gap > 0 ? 5 : 0 }),
      text(middle, centre - (detail ? 7 : 0), cell.text ?? '', { ...small, style: 'code', tone }),
      text(middle, centre + 9, detail, { ...small, tone }),
      text(middle, top - LINE / 2, cell.above ?? '', small),
      text(middle, top + height + LINE / 2 + 2, cell.below ?? '', small),
    ];
  };
  const drawLink = (link: CellRange): string[] => {
    // Leaving and arriving off centre keeps a cell's two arrows apart.
    const shift = Math.sign(link.to - link.from) * 4;
    const [start, end] = [places[link.from].middle + shift, places[link.to].middle - shift];
    const peak = linkRoom - rise(link);
    const points = [
      { x: start, y: linkRoom },
      { x: start + (end - start) * 0.15, y: peak },
      { x: end - (end - start) * 0.15, y: peak },
      { x: end, y: linkRoom },
    ];
    return [
      arrow(points, { curved: true, tone: link.tone }),
      text((start + end) / 2, peak - 8, link.text ?? '', { style: 'small', anchor: 'middle' }),
    ];
  };
  const drawSpan = ({ from, to, text: words = '', tone }: CellRange): string[] => {
    const [start, end] = [places[from].x + 2, places[to].x + places[to].width - 2];
    const corners = [
      { x: start, y: bottom + 4 },
      { x: start, y: bottom + 9 },
      { x: end, y: bottom + 9 },
      { x: end, y: bottom + 4 },
    ];
    return [
      line(corners, { tone, width: 1 }),
      text((start + end) / 2, bottom + 19, words, { style: 'small', anchor: 'middle', tone }),
    ];
  };

  // A heavy outline is drawn last, or the next cell would cover half of it.
  const drawn = list.map(drawCell);
  return drawing(right, bottom + (spans.length > 0 ? SPAN_HEIGHT : 0), [
    text(0, top + height / 2, label),
    ...drawn.filter((_, index) => !list[index].highlight).flat(),
    ...drawn.filter((_, index) => list[index].highlight).flat(),
    ...links.flatMap(drawLink),
    ...spans.flatMap(drawSpan),
  ]);
}

function widthToFit({ text: words = '', detail = '', above = '', below = '' }: Cell): number {
  const small = [detail, above, below].map((each) => textWidth(each, 'small'));
  return Math.max(textWidth(words, 'code'), ...small) + 14;
}
