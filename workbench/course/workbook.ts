import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import type { Chapter } from './chapter';
import type { ReadSource } from './ownership';

/** A folder that holds the learner's `chapters/`. */
export class Workbook {
  constructor(readonly root: string) {}

  /** The workbook that contains a folder, if any. */
  static around(folder: string): Workbook | undefined {
    const root = nearestHolding(folder, join('chapters', 'given', 'todo.ts'));
    return root === undefined ? undefined : new Workbook(root);
  }

  /** The workbook that this code belongs to, whether it runs from its source or from a bundle. */
  static own(): Workbook {
    const workbook = Workbook.around(__dirname);
    if (workbook === undefined) throw new Error(`No folder above ${__dirname} has chapters/given.`);
    return workbook;
  }

  path(...parts: string[]): string {
    return join(this.root, ...parts);
  }

  /** The script that loads or runs a TypeScript file of this workbook, with its own packages. */
  get loader(): string {
    return this.path('workbench', 'build', 'load.cjs');
  }

  learnersFile(chapter: Chapter, file: string): string {
    return this.path('chapters', chapter.id, file);
  }

  testFiles(chapter: Chapter): string[] {
    const folder = this.path('tests', chapter.id);
    const names = filesUnder(folder).filter((name) => name.endsWith('.test.ts'));
    return names.map((name) => join(folder, name));
  }

  readonly read: ReadSource = (chapter, file) => readText(this.learnersFile(chapter, file));

  readonly readSolution: ReadSource = (chapter, file) =>
    readText(this.path('solutions', chapter.id, file));
}

/** The nearest folder, from this one upwards, in which a path exists. */
export function nearestHolding(folder: string, path: string): string | undefined {
  if (existsSync(join(folder, path))) return folder;
  return dirname(folder) === folder ? undefined : nearestHolding(dirname(folder), path);
}

/** A file's text with LF line ends, or undefined if there is no such file. */
export function readText(path: string): string | undefined {
  return existsSync(path) ? readFileSync(path, 'utf8').replaceAll('\r\n', '\n') : undefined;
}

/** The sorted paths of the files below a folder, from that folder and with `/` between the parts. */
export function filesUnder(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => statSync(join(folder, name), { throwIfNoEntry: false })?.isFile())
    .map((name) => name.replaceAll(sep, '/'))
    .sort();
}
