import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { program } from 'commander';
import { CLAIMS_PAGE, claimsPage } from '../claims/page';
import type { Chapter } from '../course/chapter';
import { chaptersMatching } from '../course/lookup';
import { MANIFEST } from '../course/manifest';
import { Workbook } from '../course/workbook';
import { type Project, projectAt } from './project';
import { referenceFigures } from './reference-figures';
import { type Review, reviewChapter } from './review';
import { reviewTeaching, TEACHING_PAGE } from './teaching';

async function lessons(chapters: Chapter[], { check }: { check?: boolean }): Promise<void> {
  const project = projectAt(Workbook.own().root);
  const draw = await referenceFigures(project);

  for (const chapter of chapters) {
    settle(chapter.id, reviewChapter(chapter, draw(chapter.id), project), check);
  }
  if (chapters.length < MANIFEST.length) return;
  settle(CLAIMS_PAGE, reviewClaims(project), check);
  settle(TEACHING_PAGE, reviewTeaching(project), check);
}

function reviewClaims(project: Project): Review {
  const { text, faults } = claimsPage(project);
  const isCurrent = project.exists(CLAIMS_PAGE) && project.read(CLAIMS_PAGE) === text;
  return { faults, updates: new Map(isCurrent ? [] : [[CLAIMS_PAGE, text]]) };
}

/** Makes a review's updates or, when only checking, counts them as faults. */
function settle(name: string, { updates, faults }: Review, check = false): void {
  for (const [path, text] of updates) {
    if (check) faults.push(`${path}: Out of date. Run: npm run lessons`);
    else update(path, text);
  }
  for (const fault of faults) console.error(fault);
  if (faults.length > 0) process.exitCode = 1;
  else console.log(`${name} is up to date.`);
}

function select(filter: string): Chapter[] {
  try {
    return chaptersMatching(filter);
  } catch (error) {
    return program.error((error as Error).message);
  }
}

function update(path: string, text: string | null): void {
  const file = Workbook.own().path(path);
  if (text === null) {
    rmSync(file);
  } else {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  }
  console.log(`${text === null ? 'Deleted' : 'Wrote'} ${path}`);
}

void program
  .name('npm run lessons --')
  .description("Draws the figures, fills the lessons' blocks, and checks outlines and links.")
  .argument('[filter]', "part of a chapter's name, such as 03", '')
  .option('--check', 'write nothing, and fail if anything is out of date')
  .action((filter: string, options: { check?: boolean }) => lessons(select(filter), options))
  .parseAsync();
