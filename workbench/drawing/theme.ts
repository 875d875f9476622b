/** The colours of something filled: a box, a cell or a node. */
export interface Paint {
  readonly fill: string;
  readonly stroke: string;
  readonly text: string;
}

/** The whole palette. A figure names a tone, never a colour. */
export const TONES = {
  plain: { fill: '#ffffff', stroke: '#8b95a5', text: '#1f2733' },
  grey: { fill: '#e7eaef', stroke: '#8b95a5', text: '#3b4554' },
  blue: { fill: '#dbeafe', stroke: '#2f6fc4', text: '#173a6b' },
  green: { fill: '#d9f2e0', stroke: '#2b8a4b', text: '#14492a' },
  amber: { fill: '#fdeec8', stroke: '#b7791f', text: '#5f3d08' },
  red: { fill: '#fde0dd', stroke: '#c9443a', text: '#741d17' },
  purple: { fill: '#eae2fb', stroke: '#7a55c7', text: '#3d2575' },
  /** Something that is gone, or not there yet. Its outline is dashed. */
  ghost: { fill: 'none', stroke: '#b4bcc8', text: '#7d8796' },
} as const satisfies Record<string, Paint>;

export type Tone = keyof typeof TONES;

export const INK = {
  text: '#1f2733',
  soft: '#566173',
  rule: '#d9dee6',
  panel: '#ffffff',
  page: '#f6f7f9',
} as const;

export const FONTS = {
  sans: "Helvetica, Arial, 'Liberation Sans', sans-serif",
  mono: "Menlo, Consolas, 'DejaVu Sans Mono', monospace",
} as const;

/** The whole type scale. `advance` is a typical character's width, as a share of the size. */
export const TEXT_STYLES = {
  title: { size: 16, bold: true, mono: false, advance: 0.54 },
  heading: { size: 13, bold: true, mono: false, advance: 0.55 },
  body: { size: 13, bold: false, mono: false, advance: 0.5 },
  small: { size: 11, bold: false, mono: false, advance: 0.52 },
  code: { size: 12, bold: false, mono: true, advance: 0.61 },
  name: { size: 13, bold: true, mono: true, advance: 0.61 },
} as const;

export type TextStyle = keyof typeof TEXT_STYLES;

export const FIGURE_WIDTH = 720;
export const FIGURE_MARGIN = 16;
/** The room inside a figure. Anything wider makes the whole figure shrink to fit. */
export const CONTENT_WIDTH = FIGURE_WIDTH - 2 * FIGURE_MARGIN;
