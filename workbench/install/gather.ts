// What a release holds. The folder that it is made from may be a learner's, so starters are
// generated afresh, and nothing else is taken from a chapter's folder but its lesson.
import { existsSync, readFileSync } from 'node:fs';
import type { Chapter } from '../course/chapter';
import { learnersPath } from '../course/lookup';
import { MANIFEST } from '../course/manifest';
import { formattedStage } from '../course/starters/format';
import { withFingerprints } from '../course/starters/install';
import { filesUnder, type Workbook } from '../course/workbook';
import type { Release } from './release';

const ROOT_FILES = [
  '.gitattributes',
  '.gitignore',
  '.prettierrc.json',
  'CHANGELOG.md',
  'LICENSE',
  'README.md',
  'eslint.config.mjs',
  'jest.browser.config.ts',
  'jest.config.ts',
  'jest.reference.config.ts',
  'package-lock.json',
  'tsconfig.json',
];
const FOLDERS = ['.vscode', 'chapters/given', 'docs', 'solutions', 'tests', 'workbench'];
const LITTER = /^docs\/_site\/|\/(node_modules|__pycache__)\/|\/\.DS_Store$/;
const LESSON = /^(README\.md|hints\.md|figures\/[^/]+\.svg)$/;

export async function gatherRelease(workbook: Workbook): Promise<Release> {
  const paths = [
    ...ROOT_FILES.filter((path) => existsSync(workbook.path(path))),
    ...FOLDERS.flatMap((folder) => pathsUnder(workbook, folder)),
    ...MANIFEST.flatMap((chapter) => lessonOf(workbook, chapter)),
  ].filter((path) => !LITTER.test(path));
  const files = new Map(paths.map((path) => [path, readFileSync(workbook.path(path))]));

  for (const chapter of MANIFEST) {
    for (const [file, text] of withFingerprints(await formattedStage(workbook, chapter, 0))) {
      files.set(learnersPath(chapter, file), Buffer.from(text));
    }
  }

  const manifest = JSON.parse(readFileSync(workbook.path('package.json'), 'utf8'));
  // In a learner's own copy, `npm test` is about the learner's code.
  manifest.scripts.test = 'jest';
  files.set('package.json', Buffer.from(`${JSON.stringify(manifest, null, 2)}\n`));
  return { version: manifest.version, files };
}

function pathsUnder(workbook: Workbook, folder: string): string[] {
  return filesUnder(workbook.path(folder)).map((file) => `${folder}/${file}`);
}

function lessonOf(workbook: Workbook, chapter: Chapter): string[] {
  const files = filesUnder(workbook.path('chapters', chapter.id));
  return files.filter((file) => LESSON.test(file)).map((file) => learnersPath(chapter, file));
}
