// The file that `--out` names. Each function returns whether all is well, and says why if not.
import { accessSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Session } from './session';
import { describeFileError } from './wording';

export function checkOutFolder(out: string, say: Session['say']): boolean {
  return succeeds(out, say, () => accessSync(dirname(out)));
}

export function writeOutFile(out: string, text: string, say: Session['say']): boolean {
  const isWritten = succeeds(out, say, () => writeFileSync(out, text));
  if (isWritten) say(`wrote ${out}`);
  return isWritten;
}

function succeeds(out: string, say: Session['say'], step: () => void): boolean {
  try {
    step();
    return true;
  } catch (error) {
    say(`cannot write ${out}: ${describeFileError(error)}`);
    return false;
  }
}
