import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { fingerprint, STATE_FOLDER } from './ledger';

const PARTIAL_FOLDER = `${STATE_FOLDER}/partial`;

/** A workbook's files, changed only in steps that happen wholly or not at all. */
export class Disk {
  constructor(private readonly root: string) {}

  /** A file's fingerprint, or undefined if its place is free. */
  look(path: string): string | undefined {
    const file = join(this.root, path);
    try {
      if (fs.lstatSync(file).isFile()) return fingerprint(fs.readFileSync(file));
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === 'ENOENT') return undefined;
      if (code !== 'ENOTDIR') throw error;
    }
    // A folder or a link is the learner's doing, and matches no release.
    return 'something else';
  }

  write(path: string, bytes: Buffer): void {
    const partial = join(this.root, PARTIAL_FOLDER, String(process.pid));
    const file = join(this.root, path);
    for (const name of [partial, file]) fs.mkdirSync(dirname(name), { recursive: true });
    fs.writeFileSync(partial, bytes);
    fs.renameSync(partial, file);
  }

  /** Removes a file, and the folders that this leaves empty. */
  remove(path: string): void {
    fs.unlinkSync(join(this.root, path));
    for (let folder = dirname(path); folder !== '.'; folder = dirname(folder)) {
      const place = join(this.root, folder);
      if (!fs.lstatSync(place).isDirectory() || fs.readdirSync(place).length > 0) break;
      fs.rmdirSync(place);
    }
  }

  /** Clears away what a run that was killed had half written. */
  tidy(): void {
    fs.rmSync(join(this.root, PARTIAL_FOLDER), { recursive: true, force: true });
  }
}
