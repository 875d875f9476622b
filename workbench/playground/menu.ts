import { posix } from 'node:path';
import { chapterTitle } from '../course/lookup';
import { MANIFEST } from '../course/manifest';
import { examplesOf } from '../lessons/examples';
import { parsePage } from '../lessons/markdown';
import type { Project } from '../lessons/project';
import type { Setting } from './link';

export interface MenuItem extends Setting {
  /** As in "4. Cycles". */
  readonly chapter: string;
  readonly name: string;
}

/** Every lesson's programs, each set as its lesson first runs it. */
export function programMenu(project: Project): MenuItem[] {
  return MANIFEST.flatMap((chapter) => {
    const lesson = parsePage(project.read(`chapters/${chapter.id}/README.md`));
    return [...examplesOf(lesson, project)].map(([path, { source, runs }]) => {
      const [{ version, collector }] = runs;
      const name = posix.basename(path);
      return { chapter: chapterTitle(chapter), name, source, version, collector };
    });
  });
}
