import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { readText } from '../course/workbook';

/** The project's files, by paths from its root with forward slashes. */
export interface Project {
  exists(path: string): boolean;
  /** A file's text with Unix line ends, however git checked it out. */
  read(path: string): string;
  /** The names in a folder, or none if it is missing. */
  list(folder: string): string[];
}

export function projectAt(root: string): Project {
  const exists = (path: string): boolean => existsSync(join(root, path));
  return {
    exists,
    read: (path) => {
      const text = readText(join(root, path));
      if (text === undefined) throw new Error(`${path} does not exist.`);
      return text;
    },
    list: (folder) => (exists(folder) ? readdirSync(join(root, folder)).sort() : []),
  };
}

/** Whether a path names code that a learner edits. No lesson may depend on what is in it. */
export function isLearnersFile(path: string): boolean {
  return /^chapters\/\d\d-[^/]+\/.+\.(ts|py)$/.test(path);
}
