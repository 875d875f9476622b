// Writes the archive that `heap-kata init` and `heap-kata update` unpack.
import { mkdirSync } from 'node:fs';
import { sync as writeAtomically } from 'write-file-atomic';
import { Workbook } from '../course/workbook';
import { gatherRelease } from './gather';
import { encodeRelease, RELEASE_FILE } from './release';

const workbook = Workbook.own();

void gatherRelease(workbook).then((release) => {
  mkdirSync(workbook.path('dist'), { recursive: true });
  writeAtomically(workbook.path('dist', RELEASE_FILE), encodeRelease(release));
});
