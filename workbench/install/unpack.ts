// Brings a folder up to a release. It replaces or removes a file only if the ledger vouches for it,
// so it can be stopped at any point and run again.
import { Disk } from './disk';
import {
  encodeLedger,
  fingerprint,
  InstallError,
  type Ledger,
  LEDGER_FILE,
  readLedger,
  STATE_FOLDER,
} from './ledger';
import type { Release } from './release';

/** Stands for the time before any release had a file, when the learner may have made one there. */
const UNSHIPPED = '-';

/** An edited file that the release would have changed. */
export interface Kept {
  readonly path: string;
  /** Where the release's version is. Undefined if the release has dropped the file. */
  readonly newVersion?: string;
}

export interface Outcome {
  readonly written: string[];
  readonly removed: string[];
  readonly kept: Kept[];
}

export function unpack(release: Release, root: string): Outcome {
  const before = readLedger(root);
  refuseDowngrade(before.version, release.version);
  const disk = new Disk(root);
  const outcome: Outcome = { written: [], removed: [], kept: [] };
  const wanted = new Map([...release.files].map(([path, bytes]) => [path, fingerprint(bytes)]));
  const save = (files: Ledger['files']): void =>
    disk.write(LEDGER_FILE, encodeLedger({ version: release.version, files }));

  // Until the run ends a file may be of either release, so the ledger first vouches for both.
  const known = new Map(before.files);
  for (const [path, print] of wanted) {
    known.set(path, [...new Set(known.get(path) ?? [UNSHIPPED]).add(print)]);
  }
  save(known);

  // Removals come first, to make room where a file becomes a folder or its name changes case.
  for (const [path, prints] of known) {
    if (wanted.has(path)) continue;
    known.delete(path);
    const found = disk.look(path);
    if (found === undefined) continue;
    if (prints.includes(found)) {
      disk.remove(path);
      outcome.removed.push(path);
    } else outcome.kept.push({ path });
  }

  for (const [path, bytes] of release.files) {
    const [print, prints, found] = [wanted.get(path)!, known.get(path)!, disk.look(path)];
    if (found === undefined || prints.includes(found)) {
      known.set(path, [print]);
      if (found === print) continue;
      disk.write(path, bytes);
      outcome.written.push(path);
    } else if (prints.length > 1) {
      // The edit began from something other than this release's file.
      outcome.kept.push({ path, newVersion: setAside(disk, path, bytes) });
    }
  }

  save(known);
  disk.tidy();
  return outcome;
}

/** The copy's folder is named after its contents, so one that the learner works on is left alone. */
function setAside(disk: Disk, path: string, bytes: Buffer): string {
  const copy = `${STATE_FOLDER}/new/${fingerprint(bytes).slice(0, 8)}/${path}`;
  if (disk.look(copy) === undefined) disk.write(copy, bytes);
  return copy;
}

function refuseDowngrade(present: string, offered: string): void {
  const numbers = (version: string): string => version.split('-')[0];
  if (numbers(present).localeCompare(numbers(offered), 'en', { numeric: true }) <= 0) return;
  throw new InstallError(`This workbook is from ${present}, which is newer than ${offered}.`);
}
