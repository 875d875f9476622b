// Writes starters without ever losing a learner's work. Beside them is a fingerprint of each as it
// was generated, so an edit can be told from an old starter without git.
import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readText } from '../workbook';

export const FINGERPRINTS = '.starters.json';

export type FileState = 'current' | 'missing' | 'outdated' | 'edited';

/** How each file in `folder`, the fingerprints among them, compares with what should be there. */
export function compareStarters(
  folder: string,
  starters: ReadonlyMap<string, string>,
): Map<string, FileState> {
  const known = new Map(Object.entries(JSON.parse(readText(join(folder, FINGERPRINTS)) ?? '{}')));
  const stateOf = (file: string, wanted: string): FileState => {
    const text = readText(join(folder, file));
    if (text === undefined) return 'missing';
    if (text === wanted) return 'current';
    return file === FINGERPRINTS || known.get(file) === fingerprint(text) ? 'outdated' : 'edited';
  };
  return new Map(
    [...withFingerprints(starters)].map(([file, text]) => [file, stateOf(file, text)]),
  );
}

/** Writes the files that are missing or outdated, and returns the states that it found. */
export function installStarters(
  folder: string,
  starters: ReadonlyMap<string, string>,
): Map<string, FileState> {
  const states = compareStarters(folder, starters);
  mkdirSync(folder, { recursive: true });
  for (const [file, text] of withFingerprints(starters)) {
    const state = states.get(file);
    if (state === 'missing' || state === 'outdated') writeFileSync(join(folder, file), text);
  }
  return states;
}

// The fingerprints come last: if a run is cut short, the old ones still vouch for the old files.
export function withFingerprints(starters: ReadonlyMap<string, string>): Map<string, string> {
  const prints = Object.fromEntries([...starters].map(([file, text]) => [file, fingerprint(text)]));
  return new Map([...starters, [FINGERPRINTS, `${JSON.stringify(prints, null, 2)}\n`]]);
}

function fingerprint(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}
