import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

/** The bytes that some of a folder's files take when each is gzipped. By default, all of them. */
export function downloadSize(folder: string, names = readdirSync(folder)): number {
  return names.reduce((sum, name) => sum + gzipSync(readFileSync(join(folder, name))).length, 0);
}
