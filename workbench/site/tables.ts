import type { CheerioAPI } from 'cheerio';

/** The characters that fit across a phone, and the fewest that make a readable column of prose. */
const PHONE_WIDTH = 46;
const NARROWEST_PROSE = 15;
const GUTTER = 2;

/** Lets each table scroll, and has a phone show one that would be cramped as a list of its rows. */
export function fitTables($: CheerioAPI): void {
  for (const table of $('table')) {
    const columns = $('th', table)
      .toArray()
      .map((_, index) => $(`tr > :nth-child(${index + 1})`, table));
    const widths = columns.map((cells) =>
      Math.max(...cells.toArray().map((cell) => widthOf($(cell).text()))),
    );
    if (widths.reduce((sum, width) => sum + width + GUTTER, -GUTTER) > PHONE_WIDTH) {
      $(table).addClass('stacks');
      for (const cells of columns) cells.filter('td').attr('data-label', cells.first().text());
    }
  }
  $('table').wrap('<div class="table" tabindex="0"></div>');
  $('th:empty').replaceWith('<td></td>');
}

/** A long word is most likely code, whose characters are wider. */
function widthOf(text: string): number {
  const words = text.split(' ').map(({ length }) => (length > NARROWEST_PROSE ? 1.3 : 1) * length);
  return Math.max(Math.min(text.length, NARROWEST_PROSE), ...words);
}
