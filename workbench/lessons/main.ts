import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { program } from 'commander';
import type { Chapter } from '../course/chapter';
import { chaptersMatching } from '../course/lookup';
import { Workbook } from '../course/workbook';
import { projectAt } from './project';
import { referenceFigures } from './reference-figures';
import { reviewChapter } from './review';

async function lessons(chapters: Chapter[], { check }: { check?: boolean }): Promise<void> {
  const project = projectAt(Workbook.own().root);
  const draw = await referenceFigures(project);

  for (const chapter of chapters) {
    const { updates, faults } = reviewChapter(chapter, draw(chapter.id), project);
    for (const [path, text] of updates) {
      if (check) faults.push(`${path}: Out of date. Run: npm run lessons -- ${chapter.id}`);
      else update(path, text);
    }
    for (const fault of faults) console.error(fault);
    if (faults.length > 0) process.exitCode = 1;
    else console.log(`${chapter.id} is up to date.`);
  }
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
