export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** SVG markup that stays inside a rectangle whose top left corner is (0, 0). */
export interface Drawing extends Size {
  readonly markup: string;
  /** Left out, it is a picture, which a web page can scale but not rearrange. */
  readonly kind?: PartKind;
}

export type PartKind =
  'picture' | 'chart' | 'note' | 'heading' | 'legend' | 'stack' | 'panels' | 'panel';

type Attributes = Record<string, string | number | undefined>;

/** Makes any text safe inside an element or an attribute. */
export function escapeXml(text: string): string {
  return (
    text
      .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`)
      // XML has no way to write these, not even as entities.
      .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, (character) =>
        /\s/.test(character) ? ' ' : '\ufffd',
      )
  );
}

/** Rounds a coordinate, so that a figure's file is short and the same on every machine. */
export function round(value: number): number {
  if (!Number.isFinite(value)) throw new RangeError(`A figure has the coordinate ${value}.`);
  return Math.round(value * 10) / 10;
}

/** One element. Attributes are escaped here, but `content` must be markup already. */
export function element(tag: string, attributes: Attributes, content?: string): string {
  const written = Object.entries(attributes).map(([name, value]) => {
    if (value === undefined) return '';
    return ` ${name}="${typeof value === 'number' ? round(value) : escapeXml(value)}"`;
  });
  const opening = `<${tag}${written.join('')}`;
  return content === undefined ? `${opening}/>` : `${opening}>${content}</${tag}>`;
}

/** Gathers pieces of markup into a drawing. Later pieces cover earlier ones. */
export function drawing(width: number, height: number, pieces: readonly string[]): Drawing {
  return { width, height, markup: pieces.filter((piece) => piece !== '').join('\n') };
}

/** A drawing as a piece of a larger one, with its top left corner at (x, y). */
export function place({ markup }: Drawing, x: number, y: number): string {
  if (x === 0 && y === 0) return markup;
  return element('g', { transform: `translate(${round(x)} ${round(y)})` }, `\n${markup}\n`);
}
