import { existsSync, type FSWatcher, watch } from 'node:fs';
import type { Chapter } from '../course/chapter';
import { MANIFEST } from '../course/manifest';
import type { Workbook } from '../course/workbook';

/** An editor saves in several steps, and the file is whole only after the last. */
const QUIET_MILLISECONDS = 15;

/** Calls back when something may have changed in a chapter's folder, or in that of its tests. */
export function watchSaves(workbook: Workbook, touched: (chapter: Chapter) => void): void {
  for (const tree of ['chapters', 'tests']) {
    for (const chapter of MANIFEST) {
      const folder = workbook.path(tree, chapter.id);
      let timer: NodeJS.Timeout | undefined;
      const notice = (): void => {
        clearTimeout(timer);
        timer = setTimeout(() => touched(chapter), QUIET_MILLISECONDS);
      };

      let watcher = watchIfThere(folder, notice);
      // Git may replace the folder itself, and a watcher stays with the old one.
      watchIfThere(workbook.path(tree), (name) => {
        if (name !== chapter.id) return;
        watcher?.close();
        watcher = watchIfThere(folder, notice);
        notice();
      });
    }
  }
}

function watchIfThere(
  folder: string,
  changed: (name: string | null) => void,
): FSWatcher | undefined {
  if (!existsSync(folder)) return undefined;
  // Windows reports the removal of a watched folder as an error.
  return watch(folder, (_, name) => changed(name)).on('error', () => changed(null));
}
