import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import * as fc from 'fast-check';
import { ClassReports } from '../../../workbench/grader/reports/class-reports';
import type { Row } from '../../../workbench/grader/reports/row';
import { Sheet } from '../../../workbench/grader/reports/sheet';
import { fileNameOf } from '../../../workbench/grader/reports/text';
import type { TestOutcome } from '../../../workbench/grader/sandbox/examine';
import { scoresOf } from '../../../workbench/grader/score';
import { settingsFrom } from '../../../workbench/grader/settings';
import { folderOf } from './fixtures';

const settings = settingsFrom({ chapters: 1, weights: { 1: 1.5 } });

test('a task scores only when all its tests pass, a seeded one among them', () => {
  const tests: TestOutcome[] = [
    { task: 1, title: 'a (property)', status: 'passed' },
    { task: 2, title: 'an example', status: 'passed' },
    { task: 3, title: 'b (property)', status: 'passed' },
    { task: 3, title: 'an example', status: 'not run' },
  ];
  const { score, max, chapters } = scoresOf(settings, [{ id: '01-pools', tests }]);
  expect(chapters[0].tasks.map(({ passed }) => passed)).toEqual([true, false, false, false, false]);
  expect([score, max]).toEqual([1.5, 15]);
});

test('names and messages stay text in every report', () => {
  const out = folderOf();
  const reports = new ClassReports(out, settings);
  const fault = '\x1b[31m<script>\0 &nbsp;';
  const scores = scoresOf(settings, [{ id: '01-pools', fault, tests: [] }]);
  const names = ['<script>', '=SUM(A1)', 'Zoë 李'];
  for (const student of names) reports.add({ student, late: false, notes: [student], ...scores });
  reports.finish();
  const read = (path: string) => readFileSync(join(out, path), 'utf8');

  expect(parse(read('grades.csv'))).toEqual([
    ['student', '01-pools', 'total', 'max'],
    ...['<script>', "'=SUM(A1)", 'Zoë 李'].map((name) => [name, '0', '0', '15']),
  ]);
  const rows: Row[] = JSON.parse(read('grades.json')).students;
  expect(rows.map(({ student }) => student)).toEqual(names);
  for (const path of ['index.html', 'junit.xml', ...rows.map(({ feedback }) => feedback)]) {
    expect(read(path)).not.toContain('<script');
  }
  expect(read('index.html')).toContain('Zoë 李');
  expect(read('junit.xml')).toContain('>&lt;script&gt;\uFFFD &amp;nbsp;</failure>');
});

test("a student's file name is safe, and their own whatever the file system's case", () => {
  const names = fc.uniqueArray(fc.string({ unit: fc.constantFrom(...'aA./_ \\é李') }));
  const property = fc.property(names, (students) => {
    const files = students.map((student) => fileNameOf(student).toLowerCase());
    return new Set(files).size === students.length && !files.some((file) => /[\\/]/.test(file));
  });
  fc.assert(property, { seed: 1 });
});

describe('sheets', () => {
  const row = (id: string, total: number) => ({ student: `s_${id}`, id, total, max: 8 }) as Row;
  const sheetOf = (text: string | Buffer, column?: string) =>
    new Sheet(join(folderOf({ 'sheet.csv': text }), 'sheet.csv'), column);
  const canvas = (first: string, second: string, name = '=SUM(A1)') => `\
Student,ID,Section,Essay (7),Heap (8),Final Score
    Points Possible,,,10.00,50.00,(read only)
Zoë 李,1,A,9,${first},
${name},2,A,8,${second},
Absent,3,A,7,,
Excused,4,A,7,EX,
`;

  test.each<[string, (text: string) => string]>([
    ['as exported', (text) => text],
    ['with semicolons and decimal commas', (t) => t.replaceAll(',', ';').replaceAll('.', ',')],
    ['with a BOM and CRLF', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
  ])("Canvas's, %s", (_, save) => {
    const rows = [row('1', 8), row('2', 3), row('4', 1), row('9', 1)];
    const { text, warnings } = sheetOf(save(canvas('', '1')), 'heap').fill(rows);
    expect(text).toBe(save(canvas('50', '18.75', "'=SUM(A1)")));
    expect(warnings.join('\n')).toMatch(/s_4 is excused.*s_9 has no line.*left alone: 1/s);
  });

  test("Moodle's, in English and translated", () => {
    const english = (grade: string) =>
      `Identifier,Full name,Grade,Maximum Grade,Last modified (grade)\nParticipant 11,Zoë,${grade},100.00,-\n`;
    expect(sheetOf(english('')).fill([row('11', 2)]).text).toBe(english('25'));
    const german = (grade: string) =>
      `ID;Name;Bewertung;Bestwertung\nTeilnehmer/in11;Jürgen Müller;${grade};20,00\n`;
    const sheet = sheetOf(Buffer.from(german(''), 'latin1'), 'Bewertung');
    expect(sheet.fill([row('11', 3)]).text).toBe(german('7,5'));
  });

  test('a sheet that could be filled wrongly is refused', () => {
    expect(() => sheetOf(canvas('', ''))).toThrow(/--column.*"Essay \(7\)", "Heap \(8\)"/);
    expect(() => sheetOf(canvas('', '').replace('50.00', '1.000'), 'Heap')).toThrow('"1.000"');
    expect(() => sheetOf('a,b,c\n1,2,3\n')).toThrow('neither');
  });
});
