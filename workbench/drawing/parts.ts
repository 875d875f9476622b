// A figure's SVG names its parts, so that a web page can lay them out afresh at any width.
import { type Drawing, element, type PartKind } from './svg';

/** Wraps a drawing in a group that says what it is, and how large. */
export function asPart(whole: Drawing, kind: PartKind = whole.kind ?? 'picture'): Drawing {
  const { width, height, markup } = whole;
  const attributes = { 'data-part': kind, 'data-width': width, 'data-height': height };
  return { width, height, markup: element('g', attributes, `\n${markup}\n`) };
}
