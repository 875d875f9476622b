// Works out who is in a class, and which uploads are whose.
import { existsSync, realpathSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { filesOf } from '../../course/lookup';
import { MANIFEST } from '../../course/manifest';
import { type Entry, isZip, listZip, nameOf, onDisk } from './entries';

export interface Identity {
  /** Unique in the class. It ends with the id, if there is one. */
  readonly student: string;
  /** Canvas's user id, or Moodle's participant id. */
  readonly id?: string;
  readonly late: boolean;
}

export interface Upload {
  readonly entry: Entry;
  /** Higher for a later upload, where the download tells. */
  readonly order: number;
}

export interface Submission extends Identity {
  readonly uploads: readonly Upload[];
}

export interface Roster {
  readonly submissions: readonly Submission[];
  /** The names of the files that are nobody's. */
  readonly ignored: readonly string[];
}

const CANVAS =
  /^(?<name>.*?)(?<late>_LATE|_late)?_(?<id>\d+)_(?:(?<order>\d+)_(?<file>.+)|(?:text|link)\.html)$/;
const CANVAS_ANONYMOUS = /^(?<late>LATE_)?(?<name>anon)_(?<id>[^_]+)_(?<order>\d+)_(?<file>.+)$/;
const MOODLE = /^(?<name>.*?)_(?<id>\d+)_assignsubmission_[a-z]+(?:_(?<file>.+)?)?$/;
export const ARCHIVE = /\.(zip|rar|7z|tar|tgz|tar\.(gz|xz|bz2))$/i;

/** Reads a workbook, or a class, from a folder or a zip. `leftOut` names a folder that is not work. */
export async function readRoster(path: string, leftOut?: string): Promise<Roster> {
  if (!existsSync(path)) throw new Error(`${path} does not exist.`);
  const root = onDisk(realpathSync(path), basename(resolve(path)));
  if (root.kind !== 'folder' && !isZip(root)) throw new Error(`${path} is not a folder or a zip.`);
  const entries = root.kind === 'folder' ? root.children() : await openDownload(path);
  if (entries.some(isPartOfWorkbook)) {
    const student = nameOf(root).replace(ARCHIVE, '');
    const uploads = [{ entry: root, order: 0 }];
    return { submissions: [{ student, late: false, uploads }], ignored: [] };
  }

  const byStudent = new Map<string, Submission>();
  const ignored: string[] = [];
  for (const entry of entries.filter((each) => nameOf(each) !== leftOut)) {
    const found = identify(entry);
    if (found === undefined) {
      ignored.push(nameOf(entry));
      continue;
    }
    const earlier = byStudent.get(found.student);
    const uploads = [...(earlier?.uploads ?? []), ...found.uploads];
    byStudent.set(found.student, { ...found, late: found.late || !!earlier?.late, uploads });
  }
  if (byStudent.size === 0) throw new Error(`${path} holds no workbook, and no student's work.`);
  return { submissions: [...byStudent.values()], ignored };
}

/** Zipping a folder puts that folder, and not what it holds, at the top. */
async function openDownload(path: string): Promise<Entry[]> {
  const entries = await listZip(path).catch((error: Error) => {
    throw new Error(`${path} cannot be read as a zip: ${error.message}`);
  });
  const [first] = entries;
  const isWrapper =
    entries.length === 1 &&
    first.kind === 'folder' &&
    !isPartOfWorkbook(first) &&
    !MOODLE.test(nameOf(first));
  return isWrapper ? first.children() : entries;
}

function isPartOfWorkbook(entry: Entry): boolean {
  const name = nameOf(entry);
  const isOf = MANIFEST.some((chapter) => chapter.id === name || filesOf(chapter).includes(name));
  return isOf || name === 'chapters';
}

function identify(entry: Entry): Submission | undefined {
  const name = nameOf(entry);
  const patterns = entry.kind === 'folder' ? [MOODLE] : [MOODLE, CANVAS_ANONYMOUS, CANVAS];
  const parts = patterns.map((pattern) => pattern.exec(name)?.groups).find(Boolean);
  if (parts !== undefined) {
    const renamed = { ...entry, path: [parts.file ?? name] };
    const uploads = [{ entry: renamed, order: Number(parts.order ?? 0) }];
    return { student: `${parts.name}_${parts.id}`, id: parts.id, late: !!parts.late, uploads };
  }
  if (name.startsWith('.') || (entry.kind !== 'folder' && !ARCHIVE.test(name))) return undefined;
  return { student: name.replace(ARCHIVE, ''), late: false, uploads: [{ entry, order: 0 }] };
}
