import { posix } from 'node:path';
import { DEFAULT_VERSION, type Version, VERSIONS } from '#given';
import { numberOf } from '../course/lookup';
import { MANIFEST } from '../course/manifest';
import { readText, type Workbook } from '../course/workbook';
import { parsePage } from '../lessons/markdown';
import { recordingPath, versionsOf } from '../recorder/recordings';

/** A Python program that a lesson shows. */
export interface Example {
  /** As in "4. Cycles". */
  readonly chapter: string;
  readonly name: string;
  /** From the project's root. */
  readonly path: string;
  readonly source: string;
  /** The versions on which it is recorded. */
  readonly versions: readonly Version[];
  /** The one that the lesson runs it on, or else the newest. */
  readonly version: Version;
}

export function lessonExamples(workbook: Workbook): Example[] {
  return MANIFEST.flatMap((chapter) => {
    const lesson = readText(workbook.path('chapters', chapter.id, 'README.md')) ?? '';
    const quoted = [...new Set(parsePage(lesson).blocks.flatMap(({ source }) => source ?? []))];
    return quoted
      .filter((path) => path.endsWith('.py'))
      .map((path): Example => {
        const text = readText(workbook.path(path));
        if (text === undefined) throw new Error(`${chapter.id} quotes ${path}, which is missing.`);
        const versions = versionsOf(text);
        const shown = VERSIONS.findLast(
          (each) =>
            quoted.includes(recordingPath(path, each)) ||
            lesson.includes(`${path} --python ${each}`),
        );
        return {
          chapter: `${numberOf(chapter)}. ${chapter.title}`,
          name: posix.basename(path),
          path,
          source: text.replace(/^# python:.*\n+/, ''),
          versions,
          version: shown ?? versions.at(-1) ?? DEFAULT_VERSION,
        };
      });
  });
}
