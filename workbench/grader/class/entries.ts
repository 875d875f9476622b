// Lists what is in a folder or a zip. Nothing is ever unpacked to disk, and no link is followed.
import { isUtf8 } from 'node:buffer';
import { lstatSync, readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import * as yauzl from 'yauzl';

export interface Entry {
  /** The folders that lead to it, then its name. */
  readonly path: readonly string[];
  /** `unsafe` is a link, a device, or a path that leads out of its zip. */
  readonly kind: 'file' | 'unsafe' | 'folder';
  readonly size: number;
  read(): Promise<Buffer>;
  /** What a folder holds, with paths from that folder. */
  children(): Entry[];
}

const MOST_ENTRIES = 500_000;
const FILE_TYPE = 0o170000;
const LINK = 0o120000;

/** What tools leave behind, and never holds a student's work. */
function isClutter(name: string): boolean {
  return /^(node_modules|__MACOSX|\.git|\.cache|\.DS_Store|\._.*)$/.test(name);
}

export function nameOf({ path }: Entry): string {
  return path.at(-1)!;
}

export function isZip(entry: Entry): boolean {
  return entry.kind === 'file' && /\.zip$/i.test(nameOf(entry));
}

function listFolder(folder: string): Entry[] {
  const names = readdirSync(folder).filter((name) => !isClutter(name));
  return names.sort().map((name) => onDisk(join(folder, name), name));
}

export function onDisk(path: string, name: string): Entry {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  return {
    path: [name.normalize()],
    kind: stats?.isDirectory() ? 'folder' : stats?.isFile() ? 'file' : 'unsafe',
    size: stats?.size ?? 0,
    read: () => readFile(path),
    children: () => listFolder(path),
  };
}

/** The top level of a zip. One that is opened by its path stays open until the process ends. */
export async function listZip(source: string | Buffer): Promise<Entry[]> {
  const options = { autoClose: false, decodeStrings: false };
  const zip = await new Promise<yauzl.ZipFile>((resolve, reject) => {
    const opened = (error: Error | null, file: yauzl.ZipFile): void =>
      error ? reject(error) : resolve(file);
    if (typeof source === 'string') yauzl.open(source, { ...options, lazyEntries: true }, opened);
    else yauzl.fromBuffer(source, { ...options, lazyEntries: true }, opened);
  });
  if (zip.entryCount > MOST_ENTRIES) throw new Error(`it has over ${MOST_ENTRIES} entries`);

  const entries: Entry[] = [];
  await new Promise((resolve, reject) => {
    zip.on('end', resolve).on('error', reject);
    zip.on('entry', (record: yauzl.Entry) => {
      const entry = inZip(zip, record);
      if (entry.path.length > 0 && !entry.path.some(isClutter)) entries.push(entry);
      zip.readEntry();
    });
    zip.readEntry();
  });
  return topLevel(entries);
}

function inZip(zip: yauzl.ZipFile, record: yauzl.Entry): Entry {
  const bytes = record.fileName as unknown as Buffer;
  // Many tools write UTF-8 without saying so.
  const text = isUtf8(bytes) ? bytes.toString() : yauzl.getFileNameLowLevel(0, bytes, [], false);
  const name = text.normalize().replaceAll('\\', '/');
  const isLink = ((record.externalFileAttributes >>> 16) & FILE_TYPE) === LINK;
  const escapes = yauzl.validateFileName(name) !== null;
  const open = promisify<yauzl.Entry, NodeJS.ReadableStream>(zip.openReadStream.bind(zip));
  return {
    path: escapes ? [name] : name.split('/').filter((part) => part !== '' && part !== '.'),
    kind: escapes || isLink ? 'unsafe' : name.endsWith('/') ? 'folder' : 'file',
    size: record.uncompressedSize,
    // yauzl fails a stream that gives more bytes than the zip declared.
    read: async () => buffer(await open(record)),
    children: () => [],
  };
}

/** A zip lists whole paths. This gathers those with the same first part into a folder. */
function topLevel(entries: readonly Entry[]): Entry[] {
  const folders = new Map<string, Entry[]>();
  const files: Entry[] = [];
  for (const entry of entries) {
    const [first, ...rest] = entry.path;
    if (rest.length === 0 && entry.kind !== 'folder') files.push(entry);
    else if (!folders.has(first)) folders.set(first, []);
    if (rest.length > 0) folders.get(first)!.push({ ...entry, path: rest });
  }
  const gathered = [...folders].map(([name, inside]): Entry => ({
    path: [name],
    kind: 'folder',
    size: 0,
    read: () => Promise.reject(new Error(`${name} is a folder`)),
    children: () => topLevel(inside),
  }));
  return [...files, ...gathered].sort((a, b) => (nameOf(a) < nameOf(b) ? -1 : 1));
}
