import { maskAddresses } from '../recorder/recordings';
import { ruleBroken } from './rules';

export const PRINTS_THE_SAME = 'A program prints what real CPython prints';

const LINES_AROUND = 3;
const COLUMN_WIDTH = 36;

/**
 * Fails at the first line in which two outputs differ, with both of them. `printedBy` describes the
 * Python that printed a line of the model's, which is counted from 0.
 */
export function compareOutputs(
  operation: string,
  recorded: string,
  printed: string,
  printedBy: (line: number) => string | undefined,
): void {
  const expected = recorded.split('\n');
  const actual = maskAddresses(printed).replaceAll('\r\n', '\n').split('\n');
  for (let line = 0; line < Math.max(expected.length, actual.length); line++) {
    if (expected[line] === actual[line]) continue;
    const place = [`${operation} line ${line + 1}`, printedBy(line) ?? []].flat().join('\n');
    const both = sideBySide(expected, actual, line);
    ruleBroken(PRINTS_THE_SAME, place, show(expected, line), `${show(actual, line)}\n\n${both}`);
  }
}

function show(lines: readonly string[], line: number): string {
  if (line >= lines.length) return '(the end)';
  if (lines[line] !== '') return lines[line];
  return line === lines.length - 1 ? '(nothing more)' : '(an empty line)';
}

function sideBySide(expected: readonly string[], actual: readonly string[], at: number): string {
  const cut = (text = ''): string =>
    text.length > COLUMN_WIDTH ? `${text.slice(0, COLUMN_WIDTH - 1)}…` : text;
  const row = (mark: string, left?: string, right?: string): string =>
    `${mark} ${cut(left).padEnd(COLUMN_WIDTH)} │ ${cut(right)}`.trimEnd();

  const rows = [row(' ', 'CPython', 'This heap')];
  // What follows the last line's end is no line.
  const last = Math.max(
    at,
    Math.min(at + LINES_AROUND, Math.max(expected.length, actual.length) - 2),
  );
  for (let line = Math.max(0, at - LINES_AROUND); line <= last; line++) {
    rows.push(row(expected[line] === actual[line] ? ' ' : '≠', expected[line], actual[line]));
  }
  return rows.join('\n');
}
