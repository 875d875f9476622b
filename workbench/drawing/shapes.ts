import { element, escapeXml, type Point, round, type Size } from './svg';
import { FONTS, INK, TEXT_STYLES, type TextStyle, type Tone, TONES } from './theme';

export interface TextOptions {
  readonly style?: TextStyle;
  readonly anchor?: 'start' | 'middle' | 'end';
  /** Left out, the text is black, or dark grey if it is small. */
  readonly tone?: Tone;
}

/** One line of text. `y` is the middle of the line, not its baseline. */
export function text(x: number, y: number, content: string, options: TextOptions = {}): string {
  if (content === '') return '';
  const { style = 'body', anchor = 'start', tone } = options;
  const { size, bold, mono } = TEXT_STYLES[style];
  const ink = style === 'small' ? INK.soft : INK.text;
  const attributes = {
    x,
    y: y + size * 0.35,
    'font-size': size,
    'font-family': mono ? FONTS.mono : undefined,
    'font-weight': bold ? 'bold' : undefined,
    'text-anchor': anchor === 'start' ? undefined : anchor,
    fill: tone === undefined ? ink : TONES[tone].text,
    'xml:space': /^ | {2}/.test(content) ? 'preserve' : undefined,
  };
  return element('text', attributes, escapeXml(content));
}

/** An estimate, since the reader's fonts are unknown. */
export function textWidth(content: string, style: TextStyle = 'body'): number {
  const { size, advance } = TEXT_STYLES[style];
  return Math.ceil([...content].length * size * advance);
}

export interface BoxOptions {
  readonly tone?: Tone;
  readonly radius?: number;
  /** A heavy outline, for the thing that has just changed. */
  readonly highlight?: boolean;
}

export function box({ x, y, width, height }: Point & Size, options: BoxOptions = {}): string {
  const { tone = 'plain', radius = 0, highlight = false } = options;
  const dashes = width < 20 ? '1.5 2' : '4 3';
  return element('rect', {
    x,
    y,
    width,
    height,
    rx: radius || undefined,
    fill: TONES[tone].fill,
    stroke: TONES[tone].stroke,
    'stroke-width': highlight ? 2.5 : undefined,
    'stroke-dasharray': tone === 'ghost' ? dashes : undefined,
  });
}

export interface LineOptions {
  readonly tone?: Tone;
  readonly dashed?: boolean;
  readonly width?: number;
  /** Treats the points between the ends as a curve's handles, instead of as corners. */
  readonly curved?: boolean;
}

export function line(points: readonly Point[], options: LineOptions = {}): string {
  const { tone, dashed = false, width = 1.3, curved = false } = options;
  return element('path', {
    d: curved && points.length > 2 ? curveThrough(points) : `M${points.map(pair).join('L')}`,
    fill: 'none',
    stroke: strokeOf(tone),
    'stroke-width': width,
    'stroke-linejoin': 'round',
    'stroke-dasharray': dashed ? '5 4' : undefined,
  });
}

const HEAD_LENGTH = 8;
const HEAD_HALF_WIDTH = 3.5;

/** A line with a head on its last point. A head is a shape, as markers' ids clash in a web page. */
export function arrow(points: readonly Point[], options: LineOptions = {}): string {
  const [before, tip] = points.slice(-2);
  const length = Math.hypot(tip.x - before.x, tip.y - before.y) || 1;
  const [dx, dy] = [(tip.x - before.x) / length, (tip.y - before.y) / length];
  const base = { x: tip.x - dx * HEAD_LENGTH, y: tip.y - dy * HEAD_LENGTH };
  const barbs = [HEAD_HALF_WIDTH, -HEAD_HALF_WIDTH].map((side) => ({
    x: base.x - dy * side,
    y: base.y + dx * side,
  }));
  const head = { d: `M${[tip, ...barbs].map(pair).join('L')}Z`, fill: strokeOf(options.tone) };
  return line([...points.slice(0, -1), base], options) + element('path', head);
}

function strokeOf(tone: Tone | undefined): string {
  return tone === undefined ? INK.soft : TONES[tone].stroke;
}

function pair({ x, y }: Point): string {
  return `${round(x)} ${round(y)}`;
}

/** Quadratic curves that join smoothly, halfway between each handle and the next. */
function curveThrough([start, ...rest]: readonly Point[]): string {
  const curves = rest.slice(0, -1).map((handle, index) => {
    const next = rest[index + 1];
    const halfway = { x: (handle.x + next.x) / 2, y: (handle.y + next.y) / 2 };
    return `Q${pair(handle)} ${pair(index === rest.length - 2 ? next : halfway)}`;
  });
  return `M${pair(start)}${curves.join('')}`;
}
