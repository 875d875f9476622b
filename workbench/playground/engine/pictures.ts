import { type Drawing, element, FONTS, round } from '../../drawing';
import type { Picture } from '../protocol';

/** A drawing for a web page. It has no background, and the page's styles may recolour it. */
export function pictureOf({ width, height, markup }: Drawing, caption: string): Picture {
  const attributes = {
    role: 'img',
    'aria-label': caption,
    width: width + 4,
    height: height + 4,
    viewBox: `-2 -2 ${round(width + 4)} ${round(height + 4)}`,
    'font-family': FONTS.sans,
  };
  return { svg: element('svg', attributes, markup), caption };
}
