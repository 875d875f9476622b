// Sets a figure as part of the page, where it takes the book's colours and typefaces. Its words
// become text, and its panels a grid that a narrow screen can stack.
import { type CheerioAPI, load } from 'cheerio';
import type { PartKind } from '../drawing';
import { Html, markup } from './html';

/** A group in a figure's SVG. */
type Part = ReturnType<ReturnType<CheerioAPI>['children']>;

/** A longer description is left to readers who cannot see the figure. */
const LONGEST_CAPTION = 140;
/** Room around a picture for a heavy outline. */
const BLEED = 2;
/** On a phone, a wider picture shrinks so far that the reader may want it enlarged. */
const WIDE = 480;

/** Undefined if the drawing toolkit did not make the SVG. */
export function drawingFigure(svg: string, alt: string): Html | undefined {
  const root = load(svg, { xml: true })(':root');
  const parts = partsOf(root);
  if (parts.length === 0) return undefined;
  const description = root.children('desc').text();
  const isWide = widestPicture(root) > WIDE;
  return markup`<figure class="drawing${isWide && ' wide'}">
<p class="title">${root.children('title').text()}</p>
<div class="plate" role="img" aria-label="${alt}"${isWide && markup` tabindex="0"`}>${parts.map(setPart)}</div>
<figcaption>${description.length <= LONGEST_CAPTION && description}</figcaption></figure>`;
}

function setPart(part: Part): Html {
  const kind = part.attr('data-part') as PartKind;
  switch (kind) {
    case 'picture':
    case 'chart':
      return picture(part, kind);
    case 'heading':
    case 'note':
      return markup`<p class="${kind}">${wordsOf(part).join(' ')}</p>`;
    case 'legend':
      return legend(part);
    case 'panels':
      return panels(part);
    case 'stack':
    case 'panel':
      return markup`<div class="${kind}">${partsOf(part).map(setPart)}</div>`;
  }
}

function picture(part: Part, kind: PartKind): Html {
  const [width, height] = [sizeOf(part, 'width'), sizeOf(part, 'height')];
  return markup`<svg class="${kind}" viewBox="${-BLEED} ${-BLEED} ${width} ${height}" style="--width:${width}">${new Html(part.html()!)}</svg>`;
}

function legend(part: Part): Html {
  const meanings = wordsOf(part);
  const keys = partsOf(part).map(
    (sample, index) => markup`<span>${setPart(sample)}${meanings[index]}</span>`,
  );
  return markup`<p class="legend">${keys}</p>`;
}

/** The pictures of all the panels shrink together, by as much as the widest must. */
function panels(part: Part): Html {
  const cards = partsOf(part);
  const columns = Math.floor(sizeOf(part, 'width') / (sizeOf(cards[0], 'width') - 2 * BLEED));
  const style = `--columns:${columns};--widest:${widestPicture(part)}`;
  return markup`<div class="panels" style="${style}">${cards.map(setPart)}</div>`;
}

/** The parts that are directly in a part, whatever plain groups lie between. */
function partsOf(parent: Part): Part[] {
  return listOf(parent.children('g')).flatMap((group) =>
    group.is('[data-part]') ? group : partsOf(group),
  );
}

function widestPicture(parent: Part): number {
  const pictures = listOf(parent.find('[data-part=picture], [data-part=chart]'));
  return Math.max(0, ...pictures.map((each) => sizeOf(each, 'width')));
}

function sizeOf(part: Part, side: 'width' | 'height'): number {
  return Math.round(Number(part.attr(`data-${side}`))) + 2 * BLEED;
}

function wordsOf(part: Part): string[] {
  return listOf(part.find('text')).map((line) => line.text());
}

function listOf(selection: Part): Part[] {
  return Array.from({ length: selection.length }, (_, index) => selection.eq(index));
}
