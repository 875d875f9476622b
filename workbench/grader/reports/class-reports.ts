import { appendFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'csv-stringify/sync';
import type { Report } from '../score';
import type { Settings } from '../settings';
import { junitSuite } from './junit';
import { classPage, feedbackPage } from './pages';
import { type Row, rowOf } from './row';
import { asText, fileNameOf, printable } from './text';

/** Writes each student's reports as they come, and keeps only a row of points for the class's. */
export class ClassReports {
  static readonly FILES = [
    'students',
    'grades.csv',
    'grades.json',
    'junit.xml',
    'index.html',
    'import.csv',
  ];

  readonly rows: Row[] = [];
  /** How many students failed each task, by its chapter's title and its own. */
  private readonly failures = new Map<string, number>();

  constructor(
    private readonly out: string,
    private readonly settings: Settings,
  ) {
    // What an earlier run left could be taken for the result of one that is interrupted.
    for (const name of ClassReports.FILES)
      rmSync(join(out, name), { recursive: true, force: true });
    mkdirSync(join(out, 'students'));
  }

  add(report: Report): void {
    writeFileSync(this.studentFile(report.student, 'json'), `${JSON.stringify(report, null, 2)}\n`);
    writeFileSync(this.studentFile(report.student, 'html'), feedbackPage(report));
    this.rows.push(rowOf(report));
    for (const { id, tasks } of report.chapters) {
      for (const { title, passed } of tasks) {
        const name = `${id}, ${title}`;
        this.failures.set(name, (this.failures.get(name) ?? 0) + (passed ? 0 : 1));
      }
    }
  }

  finish(): void {
    const { out, rows, settings } = this;
    rows.sort((a, b) => a.student.localeCompare(b.student, 'en'));
    const header = ['student', ...settings.chapters.map(({ id }) => id), 'total', 'max'];
    const cells = rows.map(({ student, chapters, total, max }) => [
      asText(printable(student)),
      ...[...Object.values(chapters), total, max],
    ]);
    writeFileSync(
      join(out, 'grades.csv'),
      stringify([header, ...cells], { quoted_match: /[;\t]/ }),
    );
    writeFileSync(join(out, 'grades.json'), `${JSON.stringify({ students: rows }, null, 2)}\n`);
    writeFileSync(join(out, 'index.html'), classPage(rows, this.failures));

    const junit = join(out, 'junit.xml');
    writeFileSync(junit, '<?xml version="1.0" encoding="UTF-8"?>\n<testsuites>\n');
    for (const { student } of rows) {
      const report = JSON.parse(readFileSync(this.studentFile(student, 'json'), 'utf8'));
      appendFileSync(junit, `${junitSuite(report)}\n`);
    }
    appendFileSync(junit, '</testsuites>\n');
  }

  private studentFile(student: string, extension: string): string {
    return join(this.out, 'students', `${fileNameOf(student)}.${extension}`);
  }
}
