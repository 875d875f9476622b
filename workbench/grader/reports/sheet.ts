// Fills in the sheet that an instructor exported from Canvas or Moodle, so that it can be imported.
import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { decode } from '../decode';
import { round } from '../score';
import type { Row } from './row';
import { asText } from './text';

type Cells = string[];

/** Where a service keeps things in its sheet. */
interface Layout {
  /** The columns that a grade may belong in, unless the instructor names one. */
  readonly gradeColumns: readonly number[];
  /** The id that the download's file names carry, if the line is a student's. */
  idOf(line: Cells): string | undefined;
  /** What the assignment is marked out of, as it is written. */
  outOf(line: Cells, column: number): string | undefined;
}

const DELIMITERS = [',', ';', '\t'];
const EXCUSED = 'ex';

export class Sheet {
  private readonly lines: Cells[];
  private readonly delimiter: string;
  private readonly layout: Layout;
  private readonly column: number;
  private readonly bom: boolean;
  private readonly lineEnd: string;

  /** Reads a sheet. It throws now, before any grading, if it could not be filled. */
  constructor(
    private readonly path: string,
    columnTitle?: string,
  ) {
    const bytes = readFileSync(path);
    const text = decode(bytes);
    const readings = DELIMITERS.map((delimiter) => ({ delimiter, lines: split(text, delimiter) }));
    const reading = readings.find(({ lines }) => layoutOf(lines) !== undefined);
    if (reading === undefined) {
      throw new Error(
        `${path} is neither a Canvas gradebook, whose first line has "Student" and "ID", nor a ` +
          'Moodle grading worksheet, whose second line starts like "Participant 12".',
      );
    }
    ({ lines: this.lines, delimiter: this.delimiter } = reading);
    this.layout = layoutOf(this.lines)!;
    this.column = this.findColumn(columnTitle);
    this.bom = bytes[0] > 0x7f;
    this.lineEnd = text.includes('\r\n') ? '\r\n' : '\n';
    for (const line of this.lines.filter(this.layout.idOf)) this.outOf(line);
  }

  fill(rows: readonly Row[]): { text: string; warnings: string[] } {
    const unplaced = new Set(rows);
    const byId = new Map(rows.map((row) => [row.id ?? row.student, row]));
    const warnings: string[] = [];
    let absent = 0;
    let unscaled = 0;
    const lines = this.lines.map((line) => {
      const id = this.layout.idOf(line);
      const row = id === undefined ? undefined : byId.get(id);
      if (id !== undefined && row === undefined) absent += 1;
      if (row === undefined) return line;
      unplaced.delete(row);
      if (this.outOf(line) === undefined) unscaled += 1;
      if (plain(line[this.column]) !== EXCUSED) return this.withGrade(line, row);
      warnings.push(`${row.student} is excused in the sheet, and is left so.`);
      return line;
    });
    for (const { student } of unplaced) warnings.push(`${student} has no line in ${this.path}.`);
    if (unscaled > 0) warnings.push(`Grades left as points, for want of a maximum: ${unscaled}.`);
    if (absent > 0) warnings.push(`Lines of the sheet with no submission, left alone: ${absent}.`);

    const options = { delimiter: this.delimiter, record_delimiter: this.lineEnd, bom: this.bom };
    const cells = lines.map((line) => line.map(asText));
    return { text: stringify(cells, { ...options, quoted_match: /[\r\n]/ }), warnings };
  }

  private withGrade(line: Cells, { total, max }: Row): Cells {
    const outOf = this.outOf(line);
    const grade = `${outOf === undefined ? total : round((total / (max || 1)) * outOf)}`;
    const hasDecimalComma = this.layout.outOf(line, this.column)?.includes(',');
    const filled = Array.from(this.lines[0], (_, column) => line[column] ?? '');
    return filled.with(this.column, hasDecimalComma ? grade.replace('.', ',') : grade);
  }

  private outOf(line: Cells): number | undefined {
    const written = this.layout.outOf(line, this.column)?.trim();
    if (!written) return undefined;
    if (/^\d+([.,]\d\d?)?$/.test(written)) return Number(written.replace(',', '.'));
    throw new Error(`${this.path} is marked out of "${written}". Write that as 100 or 100.00.`);
  }

  private findColumn(title: string | undefined): number {
    const [header] = this.lines;
    const { gradeColumns } = this.layout;
    const named = (cell: string): boolean =>
      [cell, cell.replace(/\(\d+\)\s*$/, '')].map(plain).includes(plain(title));
    const columns =
      title === undefined ? gradeColumns : [...header.keys()].filter((i) => named(header[i]));
    if (columns.length === 1) return columns[0];
    const choices = gradeColumns.length > 0 ? gradeColumns.map((i) => header[i]) : header;
    const list = choices.map((cell) => `"${cell}"`).join(', ');
    throw new Error(`Say with --column which one of these to fill in ${this.path}: ${list}.`);
  }
}

/** No lines, if the text is not CSV with this delimiter. */
function split(text: string, delimiter: string): Cells[] {
  const tolerance = { relax_column_count: true, skip_records_with_empty_values: true };
  try {
    return parse(text, { delimiter, record_delimiter: ['\r\n', '\n', '\r'], ...tolerance });
  } catch {
    return [];
  }
}

function plain(cell = ''): string {
  return cell.normalize('NFKC').trim().toLowerCase();
}

function layoutOf(lines: readonly Cells[]): Layout | undefined {
  if (lines.length < 2 || lines[0].length < 3) return undefined;
  return canvasLayout(lines) ?? moodleLayout(lines);
}

function canvasLayout(lines: readonly Cells[]): Layout | undefined {
  const header = lines[0].map(plain);
  const [name, id] = ['student', 'id'].map((title) => header.indexOf(title));
  if (name < 0 || id < 0) return undefined;
  const possible = lines.find((line) => plain(line[name]) === 'points possible');
  return {
    gradeColumns: [...header.keys()].filter((column) => /\(\d+\)$/.test(header[column])),
    idOf: (line) => /^(\d+)([.,]0+)?$/.exec(plain(line[id]))?.[1],
    outOf: (_, column) => possible?.[column],
  };
}

/** Moodle translates its headings, so the sheet is known by its identifiers. */
function moodleLayout(lines: readonly Cells[]): Layout | undefined {
  const header = lines[0].map(plain);
  const id = Math.max(header.indexOf('identifier'), 0);
  const idOf = (line: Cells): string | undefined => /^\p{L}\D*(\d+)$/u.exec(plain(line[id]))?.[1];
  if (idOf(lines[1]) === undefined) return undefined;
  const maximum = header.indexOf('maximum grade');
  return {
    gradeColumns: header.includes('grade') ? [header.indexOf('grade')] : [],
    idOf,
    // In any language, the maximum follows the grade.
    outOf: (line, column) => line[maximum < 0 ? column + 1 : maximum],
  };
}
