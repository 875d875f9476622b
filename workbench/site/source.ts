import { posix } from 'node:path';
import { chapterOfPath, numberOf } from '../course/lookup';
import { exampleOf } from '../lessons/examples';
import type { Context } from './context';
import { type Html, link, markup } from './html';
import { runLinks } from './listing';
import { markdownPage } from './manual';
import type { Page } from './page';
import { lessonUrl, urlOfFile } from './urls';

const LANGUAGES = new Map([
  ['.py', 'python'],
  ['.ts', 'ts'],
  ['.json', 'json'],
  ['.yml', 'yaml'],
]);

/** The page of a file that a lesson or the manual links to. */
export function filePage(path: string, text: string, context: Context): Page {
  if (path.endsWith('.md')) return { ...markdownPage(path, context), unlisted: true };
  const language = LANGUAGES.get(posix.extname(path)) ?? 'text';
  // Python outside the chapters and their tests is meant for a real interpreter.
  const isExample = language === 'python' && chapterOfPath(path) !== undefined;
  const code = markup`<figure class="listing numbered">
<figcaption><span>${path}</span> ${isExample && runLinks(exampleOf(text))}</figcaption>
${context.highlight(text.replace(/\n$/, ''), language)}</figure>`;

  if (!path.startsWith('solutions/')) return sourcePage(path, code);
  return sourcePage(
    path,
    markup`<p class="warning"><strong>This is a solution.</strong> You will learn more from it once
your own tests pass. If you are stuck, each task in the lesson has three hints.</p>
<details class="solution"><summary>Show the solution</summary>${code}</details>`,
  );
}

export function folderPage(path: string, { project, linkTo }: Context): Page {
  // A program's recordings would outnumber the programs, and say little by themselves.
  const names = project.list(path).filter((name) => !name.endsWith('.out'));
  const items = names.map(
    (title) => markup`<li>${link({ title, url: linkTo(`${path}/${title}`) })}</li>`,
  );
  return sourcePage(path, markup`<ul class="files">${items}</ul>`);
}

function sourcePage(path: string, content: Html): Page {
  const chapter = chapterOfPath(path);
  const lesson =
    chapter &&
    link({ title: `Chapter ${numberOf(chapter)}: ${chapter.title}`, url: lessonUrl(chapter) });
  const body = markup`<h1><span class="eyebrow">${posix.dirname(path)}/</span> ${posix.basename(path)}</h1>
${lesson && markup`<p class="facts"><span>${lesson}</span></p>`}${content}`;
  return { kind: 'source', title: path, url: urlOfFile(path), body, unlisted: true };
}
