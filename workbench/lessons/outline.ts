import type { Chapter } from '../course/chapter';
import { chapterTitle } from '../course/lookup';
import { taskTitle } from '../course/titles';
import type { Page } from './markdown';
import type { Fault } from './snippets';

const FEWEST_FIGURES = 3;
const HINT_SUMMARIES = ['A question', 'The invariant', 'Pseudocode'];

/** Finds where a lesson departs from the outline in docs/writing-a-chapter.md. */
export function lessonFaults(chapter: Chapter, page: Page): Fault[] {
  const sections = [
    `# ${chapterTitle(chapter)}`,
    '## Invariants',
    '## Predict',
    ...taskHeadings(chapter),
    '## Checkpoint',
    '## What the model leaves out',
    '## Questions',
  ];
  return [...sectionFaults(sections, page), ...blockFaults(page), ...figureFaults(page)];
}

export function hintFaults(chapter: Chapter, page: Page): Fault[] {
  const tasks = page.headings.filter(({ level, text }) => level === 2 && text.startsWith('Task '));
  const ladders = tasks.flatMap(({ line, text }, index) => {
    const end = tasks[index + 1]?.line ?? Infinity;
    const summaries = page.html
      .filter((html) => html.line > line && html.line < end)
      .flatMap((html) => [...html.text.matchAll(/<summary>(.*?)<\/summary>/g)])
      .map((match) => match[1]);
    if (summaries.join() === HINT_SUMMARIES.join()) return [];
    return [{ line, message: `"${text}" needs three hints: ${HINT_SUMMARIES.join(', ')}.` }];
  });
  return [...sectionFaults(taskHeadings(chapter), page), ...ladders, ...swallowedFences(page)];
}

function taskHeadings(chapter: Chapter): string[] {
  return chapter.tasks.map((_, index) => `## ${taskTitle(chapter, index + 1)}`);
}

function sectionFaults(wanted: readonly string[], { headings }: Page): Fault[] {
  const written = headings.map(({ level, text }) => `${'#'.repeat(level)} ${text}`);
  let previous = -1;
  return wanted.flatMap((section): Fault[] => {
    const index = written.indexOf(section);
    if (index < 0) return [{ message: `The section "${section}" is missing.` }];
    const inOrder = index > previous;
    previous = index;
    return inOrder
      ? []
      : [{ line: headings[index].line, message: `"${section}" comes too early.` }];
  });
}

function blockFaults(page: Page): Fault[] {
  const loose = page.blocks.filter(({ source, language }) => !source && language !== 'sh');
  return [
    ...loose.map(({ line }) => ({
      line,
      message: 'This block comes from no file. Put <!-- file: PATH --> on the line above it.',
    })),
    ...page.strayComments.map((line) => ({
      line,
      message: 'No fenced block follows this comment.',
    })),
    ...swallowedFences(page),
  ];
}

/** Markdown takes all up to the next blank line as HTML, so such a block would show as raw text. */
function swallowedFences({ html }: Page): Fault[] {
  return html
    .filter(({ text }) => text.includes('```'))
    .map(({ line }) => ({ line, message: 'Leave a blank line between this HTML and the block.' }));
}

function figureFaults({ links }: Page): Fault[] {
  const images = links.filter(({ alt }) => alt !== undefined);
  const faults: Fault[] = images
    .filter(({ alt }) => alt?.trim() === '')
    .map(({ line, target }) => ({ line, message: `${target} has no alternative text.` }));
  const count = new Set(images.map(({ target }) => target)).size;
  if (count < FEWEST_FIGURES) {
    faults.push({ message: `A lesson needs ${FEWEST_FIGURES} figures, and this has ${count}.` });
  }
  return faults;
}
