// Finds a student's chapter files among whatever they handed in. Nothing else of theirs is used.
import type { Chapter } from '../../course/chapter';
import { filesOf } from '../../course/lookup';
import { MANIFEST } from '../../course/manifest';
import { learnersChapters } from '../../course/ownership';
import { REFERENCE } from '../../heap/reference';
import { decode } from '../decode';
import type { Settings } from '../settings';
import { type Entry } from './entries';
import type { Upload } from './roster';
import { Unpacker } from './unpack';

export interface Work {
  /** By path from `chapters/`. */
  readonly texts: ReadonlyMap<string, string>;
  /** What was ambiguous, or left out. */
  readonly notes: readonly string[];
}

interface Copy {
  readonly entry: Entry;
  readonly order: number;
  /** 2 in `chapters/NN-name/`, 1 in another `NN-name/`, and 0 if it is loose. */
  readonly placing: number;
  readonly text: string;
}

const FILE_KILOBYTES = 256;
const MOST_FILES = 200;
const MOST_MEGABYTES = 2;
const MOST_NOTES = 20;
/** A workbook's other folders, some of which have files with the same names as a chapter's. */
const SUPPLIED = ['solutions', 'tests', 'workbench', 'given', 'dist', 'docs'];
/** What a browser, Canvas or a file manager adds to the name of a second copy. */
const COPY_SUFFIX = /(-\d+| ?\(\d+\)| copy( \d+)?)(?=\.\w+$)/;

export async function findWork(uploads: readonly Upload[], settings: Settings): Promise<Work> {
  const notes = new Set<string>();
  const note = (text: string): void => void (notes.size < MOST_NOTES && notes.add(text));
  const needed = new Set(settings.chapters.flatMap((c) => learnersChapters(() => undefined, c)));
  const unpacker = new Unpacker(settings, note);
  const copies = new Map<string, Copy[]>();
  let [filesRead, bytesRead] = [0, 0];

  for (const { entry: upload, order } of uploads) {
    for await (const entry of unpacker.filesIn(upload)) {
      const { chapters, file, placing } = placeOf(entry);
      if (!chapters.some((chapter) => needed.has(chapter))) continue;
      if (++filesRead > MOST_FILES || bytesRead > MOST_MEGABYTES * 2 ** 20) {
        note(`Chapter files past the limit of ${MOST_FILES}, or ${MOST_MEGABYTES} MB, were left.`);
        break;
      }
      const text = await readSource(entry, note);
      bytesRead += text?.length ?? 0;
      const chapter = text === undefined ? undefined : chapterOf(entry, text, chapters, note);
      if (text === undefined || chapter === undefined) continue;
      const path = `${chapter.id}/${file}`;
      copies.set(path, [...(copies.get(path) ?? []), { entry, order, placing, text }]);
    }
  }
  if (copies.size === 0) notes.add('No file of the graded chapters was found.');
  const paths = [...copies.keys()].sort();
  const texts = new Map(paths.map((path) => [path, choose(path, copies.get(path)!, note)]));
  return { texts, notes: [...notes] };
}

/** The chapters that a file may belong to, by its path alone. */
function placeOf(entry: Entry): { chapters: Chapter[]; file: string; placing: number } {
  const [name, folder, above] = entry.path.toReversed();
  const file = name.replace(COPY_SUFFIX, '');
  const home = MANIFEST.find(({ id }) => id === folder);
  // The first part is the upload's own name, which may well be "solutions".
  const isSupplied = entry.path.slice(1).some((part) => SUPPLIED.includes(part));
  if (isSupplied && (above !== 'chapters' || home === undefined)) {
    return { chapters: [], file, placing: 0 };
  }
  if (home === undefined) {
    return { chapters: MANIFEST.filter((each) => filesOf(each).includes(file)), file, placing: 0 };
  }
  const placing = above === 'chapters' ? 2 : 1;
  if (filesOf(home).includes(file)) return { chapters: [home], file, placing };
  // A student may have moved some of their code to a file of its own.
  const isHelper = /^[\w-]+\.ts$/.test(name);
  return { chapters: isHelper ? [home] : [], file: name, placing };
}

async function readSource(entry: Entry, note: (text: string) => void): Promise<string | undefined> {
  try {
    if (entry.size > FILE_KILOBYTES * 1024) {
      throw new Error(`it is past the size limit of ${FILE_KILOBYTES} KB`);
    }
    return decode(await entry.read()).replaceAll('\r\n', '\n');
  } catch (error) {
    note(`${entry.path.join('/')} was not read: ${(error as Error).message}.`);
    return undefined;
  }
}

/** Two chapters can have files of one name. A loose one is told by what it exports. */
function chapterOf(
  entry: Entry,
  text: string,
  chapters: readonly Chapter[],
  note: (text: string) => void,
): Chapter | undefined {
  if (chapters.length === 1) return chapters[0];
  const exports = (name: string): boolean => new RegExp(`export \\w+ ${name}\\b`).test(text);
  const fitting = chapters.filter(({ id }) => Object.keys(REFERENCE[id]).some(exports));
  if (fitting.length === 1) return fitting[0];
  const names = chapters.map(({ id }) => id).join(' or ');
  note(`${entry.path.join('/')} was ignored: it could belong to ${names}.`);
  return undefined;
}

/** The latest upload, then the copy that is where it belongs, then the one with most written. */
function choose(path: string, copies: readonly Copy[], note: (text: string) => void): string {
  // This runs outside the sandbox, so it is a count that no text can make slow.
  const todos = ({ text }: Copy): number => text.split(/\btodo\b/i).length;
  const [best, ...others] = copies.toSorted(
    (a, b) =>
      b.order - a.order ||
      b.placing - a.placing ||
      todos(a) - todos(b) ||
      a.entry.path.join('/').length - b.entry.path.join('/').length,
  );
  const rivals = others.filter(({ text }) => text !== best.text);
  if (rivals.length > 0) {
    const show = ({ entry, order }: Copy): string =>
      entry.path.join('/') + (order > 0 ? ` (upload ${order})` : '');
    const rest = rivals.slice(0, 3).map(show).join(' or ');
    note(`${path} was handed in more than once. ${show(best)} was graded, and not ${rest}.`);
  }
  return best.text;
}
