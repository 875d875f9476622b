import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { readText, type Workbook } from './workbook';

/** The file's first word. A file in any other format counts as empty. */
const FORMAT = 'v1';

/** A few words that are kept in .cache/ from one run to the next. */
export class Memo {
  private readonly path: string;

  constructor(workbook: Workbook, folder: string, name: string) {
    this.path = workbook.path('.cache', folder, name);
  }

  read(): string[] | undefined {
    const [format, ...words] = readText(this.path)?.split(' ') ?? [];
    return format === FORMAT ? words : undefined;
  }

  write(...words: (string | number)[]): void {
    mkdirSync(dirname(this.path), { recursive: true });
    writeFileSync(this.path, [FORMAT, ...words].join(' '));
  }
}
