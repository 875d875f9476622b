// `heap-kata handout`: what `heap-kata init` makes, less the answers and the chapters not chosen.
import { posix } from 'node:path';
import { transformSync } from 'esbuild';
import { transpileDeclaration } from 'typescript';
import { BUNDLE_OPTIONS } from '../build/modules';
import type { Chapter } from '../course/chapter';
import { chapterOfPath, codeFilesOf, numberOf } from '../course/lookup';
import { MANIFEST } from '../course/manifest';
import { learnersChapters } from '../course/ownership';
import type { Workbook } from '../course/workbook';
import { gatherRelease } from '../install/gather';
import { requireEmpty, writeInto } from './folders';
import { readSettings, type SettingsOptions } from './settings';

type Files = Map<string, Buffer>;

/** The answers, and the tests that quote them or need them. */
const WITHHELD = /^(solutions|tests\/workbench)\/|\/mistakes\.json$|^jest\.reference\.config\.ts$/;
const LEARNERS_SCRIPTS = ['start', 'test', 'build', 'lint'];
const MANIFEST_FILE = 'workbench/course/manifest.ts';
const REFERENCE_LIST = 'workbench/heap/reference.ts';
/** A link or image with a relative path. Code is matched too, as `a[0](b)` is no link. */
const LINK_OR_CODE =
  /```[^]*?```|`[^`]*`|!?\[((?:[^[\]]|\[[^[\]]*\])*)\]\(([^():#\s]+)(?:#[^()]*)?\)/g;

/** Returns what to tell the instructor. */
export async function handout(
  workbook: Workbook,
  folder: string,
  options: SettingsOptions,
): Promise<string> {
  const { chapters } = readSettings(options);
  requireWhole(chapters);
  requireEmpty(folder);

  const { files } = await gatherRelease(workbook);
  const edition: Files = new Map([...files].filter(([path]) => isKept(path, chapters)));
  addMinifiedReference(edition, files);
  edit(edition, MANIFEST_FILE, (text) => listOnly(text, chapters));
  edit(edition, 'package.json', keepLearnersScripts);
  for (const page of [...edition.keys()].filter((path) => path.endsWith('.md'))) {
    edit(edition, page, (text) => withoutDeadLinks(text, page, edition));
  }

  for (const [path, bytes] of edition) writeInto(folder, path, bytes);
  return `The student edition is in ${folder}. Students run \`npm ci\` there, then \`npm start\`.`;
}

function requireWhole(chapters: readonly Chapter[]): void {
  for (const chapter of chapters) {
    const needed = learnersChapters(() => undefined, chapter);
    if (needed.every((each) => chapters.includes(each))) continue;
    throw new Error(`Chapter ${numberOf(chapter)} runs on all the others, so it needs them too.`);
  }
}

/** One chapter's tests may use another's helpers, and its lesson another's programs. */
function isKept(path: string, chapters: readonly Chapter[]): boolean {
  if (WITHHELD.test(path)) return false;
  const chapter = chapterOfPath(path);
  if (chapter === undefined || chapters.includes(chapter)) return true;
  return path.startsWith('tests/') && !path.endsWith('.test.ts');
}

/** The types come from the starters, which have the same signatures and give nothing away. */
function addMinifiedReference(edition: Files, release: ReadonlyMap<string, Buffer>): void {
  const { target, tsconfigRaw } = BUNDLE_OPTIONS;
  for (const chapter of MANIFEST) {
    for (const file of codeFilesOf(chapter)) {
      const read = (tree: string): string => `${release.get(`${tree}/${chapter.id}/${file}`)}`;
      const options = { loader: 'ts', format: 'cjs', minify: true, target, tsconfigRaw } as const;
      const stem = `workbench/reference/${chapter.id}/${file.replace(/\.ts$/, '')}`;
      const { code } = transformSync(read('solutions'), options);
      const { outputText } = transpileDeclaration(read('chapters'), {});
      edition.set(`${stem}.js`, Buffer.from(`/* eslint-disable */\n${code}`));
      edition.set(`${stem}.d.ts`, Buffer.from(outputText));
    }
  }
  edition.set('.prettierignore', Buffer.from(`workbench/reference/\n${MANIFEST_FILE}\n`));
  edit(edition, REFERENCE_LIST, (text) => text.replaceAll('../../solutions/', '../reference/'));
}

/** The reference stands in for a chapter that the manifest leaves out. */
function listOnly(manifest: string, chapters: readonly Chapter[]): string {
  const listed = MANIFEST.filter((chapter) => chapters.includes(chapter));
  return manifest.replace(/= \[.*\];/s, () => `= ${JSON.stringify(listed, null, 2)};`);
}

function keepLearnersScripts(json: string): string {
  const manifest = JSON.parse(json);
  const scripts = LEARNERS_SCRIPTS.map((name) => [name, manifest.scripts[name]]);
  manifest.scripts = { ...Object.fromEntries(scripts), prepare: 'npm run build' };
  return `${JSON.stringify(manifest, null, 2)}\n`;
}

/** A link to a file that the edition leaves out becomes plain text. */
function withoutDeadLinks(markdown: string, page: string, edition: Files): string {
  const paths = [...edition.keys()];
  return markdown.replace(LINK_OR_CODE, (whole, label?: string, target?: string) => {
    if (label === undefined) return whole;
    const path = posix.join(posix.dirname(page), target!).replace(/\/$/, '');
    return paths.some((each) => `${each}/`.startsWith(`${path}/`)) ? whole : label;
  });
}

function edit(files: Files, path: string, change: (text: string) => string): void {
  const bytes = files.get(path);
  if (bytes === undefined) throw new Error(`The workbook has no ${path}.`);
  files.set(path, Buffer.from(change(bytes.toString())));
}
