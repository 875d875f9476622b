import { readFileSync } from 'node:fs';
import type { Version } from '#given';
import { filesUnder, Workbook } from '../course/workbook';
import { versionsOf } from '../recorder/recordings';

export interface Sample {
  /** From the project's root. */
  readonly path: string;
  readonly source: Buffer;
  readonly versions: readonly Version[];
}

/** Every recorded program. */
export function readCorpus(): Sample[] {
  const workbook = Workbook.own();
  return filesUnder(workbook.path('tests'))
    .filter((file) => /(^|\/)programs\/.*\.py$/.test(file))
    .map((file) => {
      const source = readFileSync(workbook.path('tests', file));
      return { path: `tests/${file}`, source, versions: versionsOf(source.toString()) };
    });
}
