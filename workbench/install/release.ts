// A package carries the workbook as one archive. As loose files it would lose its .gitignore and
// its lock file, which npm never packs.
import { gunzipSync, gzipSync } from 'node:zlib';

/** The archive's name in dist/, beside the command. */
export const RELEASE_FILE = 'workbook.json.gz';

export interface Release {
  readonly version: string;
  /** By path from the workbook's root, with `/` between the parts. */
  readonly files: ReadonlyMap<string, Buffer>;
}

// Latin-1 has a character for each byte, so a file in any encoding comes back unchanged.
export function encodeRelease({ version, files }: Release): Buffer {
  const entries = [...files].map(([path, bytes]) => [path, bytes.toString('latin1')]);
  return gzipSync(JSON.stringify({ version, entries }));
}

export function decodeRelease(archive: Buffer): Release {
  const { version, entries } = JSON.parse(gunzipSync(archive).toString()) as {
    version: string;
    entries: [string, string][];
  };
  const files = new Map(entries.map(([path, text]) => [path, Buffer.from(text, 'latin1')]));
  return { version, files };
}
