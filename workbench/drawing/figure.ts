import { note, stack } from './layout';
import { type Drawing, element, escapeXml, place, round } from './svg';
import { FIGURE_MARGIN, FIGURE_WIDTH, FONTS, INK } from './theme';

export interface FigureText {
  /** Shown at the top. */
  readonly title: string;
  /** What the figure shows, for a reader who cannot see it. */
  readonly description: string;
}

/** A whole SVG document: the title, then the parts, centred one under another. */
export function figure({ title, description }: FigureText, ...parts: Drawing[]): string {
  const heading = note(title, { style: 'title' });
  const body = stack(parts);
  const bodyTop = FIGURE_MARGIN + heading.height + 10;
  const width = Math.max(FIGURE_WIDTH, body.width + 2 * FIGURE_MARGIN);
  const height = bodyTop + body.height + FIGURE_MARGIN;

  const content = [
    element('title', {}, escapeXml(title)),
    element('desc', {}, escapeXml(description)),
    // With a background of its own, a figure reads the same on a dark page.
    element('rect', { width, height, rx: 10, fill: INK.page }),
    place(heading, FIGURE_MARGIN, FIGURE_MARGIN),
    place(body, (width - body.width) / 2, bodyTop),
  ];
  const attributes = {
    xmlns: 'http://www.w3.org/2000/svg',
    role: 'img',
    width: FIGURE_WIDTH,
    height: (height * FIGURE_WIDTH) / width,
    viewBox: `0 0 ${round(width)} ${round(height)}`,
    'font-family': FONTS.sans,
  };
  return `${element('svg', attributes, `\n${content.join('\n')}\n`)}\n`;
}
