// The ledger has a fingerprint of each file as it was shipped, which tells an edit from an old file.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** All that `init` and `update` keep for themselves is in this folder of the workbook. */
export const STATE_FOLDER = '.workbook';
export const LEDGER_FILE = `${STATE_FOLDER}/ledger.json`;

const FORMAT = 1;

/** Nothing is wrong with heap-kata, but it will not go on. The message says why. */
export class InstallError extends Error {}

export interface Ledger {
  readonly version: string;
  /** For each path, the fingerprints of what releases have put there. */
  readonly files: ReadonlyMap<string, readonly string[]>;
}

/** A change of line ends, which git or an editor may make unasked, is no edit. */
export function fingerprint(bytes: Buffer): string {
  const text = bytes.toString('latin1').replaceAll('\r\n', '\n');
  return createHash('sha256').update(text, 'latin1').digest('hex').slice(0, 16);
}

export function encodeLedger({ version, files }: Ledger): Buffer {
  const entries = [...files].map(([path, prints]) => [path, prints.join(' ')]);
  const stored = { format: FORMAT, version, files: Object.fromEntries(entries) };
  return Buffer.from(`${JSON.stringify(stored, null, 1)}\n`);
}

/** Without a ledger no file is known to be untouched, so none is replaced. */
export function readLedger(root: string): Ledger {
  const path = join(root, LEDGER_FILE);
  if (!existsSync(path)) return { version: '0.0.0', files: new Map() };

  const { format, version, files } = parse(readFileSync(path, 'utf8'));
  if (typeof format === 'number' && format > FORMAT) {
    throw new InstallError(`${path} is in format ${format}, which needs a newer heap-kata.`);
  }
  const entries = typeof files === 'object' && files !== null ? Object.entries(files) : undefined;
  if (format !== FORMAT || typeof version !== 'string' || !entries?.every(isEntry)) {
    throw new InstallError(
      `${path} is damaged. Restore it or delete it. Without it, every file that differs from this release counts as edited.`,
    );
  }
  return { version, files: new Map(entries.map(([file, prints]) => [file, prints.split(' ')])) };
}

function parse(text: string): { format?: unknown; version?: unknown; files?: unknown } {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}

/** An update removes files that the ledger lists, so none may lie outside the workbook. */
function isEntry([path, prints]: [string, unknown]): boolean {
  return typeof prints === 'string' && !path.split(/[\\/]/).includes('..');
}
