import { statSync } from 'node:fs';
import { posix } from 'node:path';
import { chapterOfPath } from '../course/lookup';
import { MANIFEST } from '../course/manifest';
import { formattedStage } from '../course/starters/format';
import type { Workbook } from '../course/workbook';
import { isLearnersFile, projectAt } from '../lessons/project';
import { CrossReferences } from './api/cross-references';
import { readApi } from './api/model';
import { apiPages } from './api/pages';
import type { Context } from './context';
import { loadHighlighter } from './highlight';
import { lessonPage } from './lesson';
import { homePage, manualPages } from './manual';
import type { Page, Shelf } from './page';
import { filePage, folderPage } from './source';
import { isImage, SOURCE_URL, urlOfFile } from './urls';
import { versionsPage } from './versions';

export interface Book {
  readonly shelves: readonly Shelf[];
  /** The pages that the sidebar does not list: the first, and those of linked files. */
  readonly loose: readonly Page[];
  /** The paths of the pictures that its pages show. */
  readonly images: readonly string[];
}

/** Makes every page of the site, from the project's files. */
export async function composeBook(workbook: Workbook): Promise<Book> {
  const project = projectAt(workbook.root);
  const linked = new Set<string>();
  const context: Context = {
    project,
    highlight: await loadHighlighter(),
    linkTo: (path, anchor) => {
      linked.add(path);
      return urlOfFile(path, anchor);
    },
  };
  const api = await readApi(workbook.root);
  const references = new CrossReferences(api.modules);
  // The lessons come first, as the API's pages link back to the sections that name their items.
  const lessons = MANIFEST.map((chapter) => lessonPage(chapter, references, context));
  const { manual, appendices, contributing } = manualPages(context);
  const shelves = [
    { title: 'Chapters', pages: lessons },
    { title: 'Manual', pages: manual },
    { title: 'Appendices', pages: [...appendices, versionsPage(api, context)] },
    { title: 'API reference', pages: apiPages(api.modules, references, context) },
    { title: 'Contributing', pages: contributing },
  ];

  const loose = [homePage(context)];
  const images: string[] = [];
  // A linked page may link to more, and the loop meets those too. A missing file gets no page,
  // so the check of the finished site reports each link to it.
  for (const path of linked) {
    if (isLearnersFile(path)) {
      const starter = await starterAt(path, workbook);
      if (starter !== undefined) loose.push(filePage(path, starter, context));
    } else if (path.startsWith('..') || !project.exists(path)) {
      continue;
    } else if (isImage(path)) {
      images.push(path);
    } else if (urlOfFile(path).startsWith(SOURCE_URL)) {
      const isFolder = statSync(workbook.path(path)).isDirectory();
      loose.push(
        isFolder ? folderPage(path, context) : filePage(path, project.read(path), context),
      );
    }
  }
  return { shelves, loose, images };
}

/** A starter as it is handed out, whatever a learner has done to it since. */
async function starterAt(path: string, workbook: Workbook): Promise<string | undefined> {
  const chapter = chapterOfPath(path);
  return chapter && (await formattedStage(workbook, chapter, 0)).get(posix.basename(path));
}
