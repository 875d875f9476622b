// The kit loads the learner's code by a computed path, which jest cannot see. Without this, `--watch`
// and `-o` would not run a chapter's tests when its code changes.
import { dirname, relative, sep } from 'node:path';
import { chapterOfPath, filesOf } from '../course/lookup';
import { MANIFEST } from '../course/manifest';
import { Workbook } from '../course/workbook';

export function extract(
  code: string,
  path: string,
  importsOf: (code: string) => Set<string>,
): Set<string> {
  const imports = importsOf(code);
  const chapter = path.endsWith('.test.ts') ? chapterOfPath(path) : undefined;
  if (chapter === undefined) return imports;
  const files = filesOf(chapter).map((file) => Workbook.own().learnersFile(chapter, file));
  const paths = files.map((file) => relative(dirname(path), file).replaceAll(sep, '/'));
  return new Set([...imports, ...paths]);
}

export function getCacheKey(): string {
  return JSON.stringify(MANIFEST.map(filesOf));
}
