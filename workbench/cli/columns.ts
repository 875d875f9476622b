import stringWidth from 'string-width';

export interface Column {
  readonly heading: string;
  readonly text: string;
}

const SEPARATOR = ' │ ';
const MARGIN = { same: '  ', different: '* ' };
const NARROWEST = 8;

/** The lines of a table that fits a width. A star marks each row in which the texts differ. */
export function sideBySide(columns: readonly Column[], width: number): string[] {
  const texts = columns.map(({ text }) => (text === '' ? [] : text.replace(/\n$/, '').split('\n')));
  const room = width - MARGIN.same.length - SEPARATOR.length * (columns.length - 1);
  const widths = share(
    room,
    texts.map((lines, index) =>
      lines.reduce(
        (most, line) => Math.max(most, stringWidth(printable(line))),
        columns[index].heading.length,
      ),
    ),
  );
  const segmenter = new Intl.Segmenter();

  const rowOf = (cells: readonly (string | undefined)[], margin: string): string[] => {
    const wrapped = cells.map((cell = '', index) =>
      wrap(printable(cell), widths[index], segmenter),
    );
    const height = Math.max(...wrapped.map(({ length }) => length));
    return Array.from({ length: height }, (_, line) => {
      const padded = wrapped.map((pieces, index) => pad(pieces[line] ?? '', widths[index]));
      return ((line === 0 ? margin : MARGIN.same) + padded.join(SEPARATOR)).trimEnd();
    });
  };
  const rows = Array.from({ length: Math.max(...texts.map(({ length }) => length)) }, (_, row) => {
    const cells = texts.map((lines) => lines[row]);
    return rowOf(cells, new Set(cells).size > 1 ? MARGIN.different : MARGIN.same);
  });
  const headings = columns.map(({ heading }) => heading);
  const rule = MARGIN.same + widths.map((each) => '─'.repeat(each)).join('─┼─');
  return [...rowOf(headings, MARGIN.same), rule, ...rows.flat()];
}

/** Narrow columns get what they want, and wide ones divide what is left. */
function share(room: number, wanted: readonly number[]): number[] {
  const widths = [...wanted];
  const order = [...wanted.keys()].sort((a, b) => wanted[a] - wanted[b]);
  let left = room;
  order.forEach((index, served) => {
    const fair = Math.max(NARROWEST, Math.floor(left / (order.length - served)));
    widths[index] = Math.min(wanted[index], fair);
    left -= widths[index];
  });
  return widths;
}

/** Spells out whatever would move a terminal's cursor. */
function printable(line: string): string {
  return line.replace(/\p{Cc}/gu, (control) =>
    control === '\t' ? '    ' : `\\x${control.charCodeAt(0).toString(16).padStart(2, '0')}`,
  );
}

function pad(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - stringWidth(text)));
}

function wrap(line: string, width: number, segmenter: Intl.Segmenter): string[] {
  if (stringWidth(line) <= width) return [line];
  // The segmenter is slow on long lines, and plain ASCII has no need of it.
  if (/^[ -~]*$/.test(line)) return line.match(new RegExp(`.{1,${width}}`, 'g'))!;
  const pieces = [''];
  let used = 0;
  for (const { segment } of segmenter.segment(line)) {
    used += stringWidth(segment);
    if (used > width) {
      pieces.push('');
      used = stringWidth(segment);
    }
    pieces[pieces.length - 1] += segment;
  }
  return pieces;
}
