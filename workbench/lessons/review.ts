import type { Chapter } from '../course/chapter';
import { linkFaults } from './links';
import { parsePage } from './markdown';
import { hintFaults, lessonFaults } from './outline';
import type { Project } from './project';
import { type Fault, fillBlocks } from './snippets';

export interface Review {
  /** The files that are out of date, each with its right text, or null if it should be deleted. */
  readonly updates: Map<string, string | null>;
  /** What only an author can mend, as `path:line: message`. */
  readonly faults: string[];
}

/** Compares a chapter's lesson, hints and figures with what they should be. It writes nothing. */
export function reviewChapter(
  chapter: Chapter,
  figures: ReadonlyMap<string, string>,
  project: Project,
): Review {
  const folder = `chapters/${chapter.id}`;
  const wanted = new Map<string, string | null>();
  for (const name of project.list(`${folder}/figures`)) {
    if (name.endsWith('.svg')) wanted.set(`${folder}/figures/${name}`, null);
  }
  for (const [name, svg] of figures) wanted.set(`${folder}/figures/${name}`, svg);

  // Links are checked against the files as they will be, once the updates are made.
  const updated: Project = {
    ...project,
    exists: (path) => (wanted.has(path) ? wanted.get(path) !== null : project.exists(path)),
  };
  const faults: string[] = [];
  const report = (path: string, { line, message }: Fault): void => {
    faults.push(`${path}${line === undefined ? '' : `:${line + 1}`}: ${message}`);
  };
  const shown = new Set<string>();

  for (const [path, outlineFaults] of [
    [`${folder}/README.md`, lessonFaults],
    [`${folder}/hints.md`, hintFaults],
  ] as const) {
    if (!project.exists(path)) {
      report(path, { message: 'The file is missing.' });
      continue;
    }
    const text = project.read(path);
    const page = parsePage(text);
    const filled = fillBlocks(text, page, project);
    wanted.set(path, filled.text);
    for (const { target } of page.links) shown.add(target.replace(/^\.\//, ''));
    const found = [filled.faults, outlineFaults(chapter, page), linkFaults(path, page, updated)];
    for (const fault of found.flat()) report(path, fault);
  }
  for (const name of figures.keys()) {
    if (shown.has(`figures/${name}`)) continue;
    report(`${folder}/README.md`, { message: `figures/${name} is drawn but never shown.` });
  }

  const differs = ([path, text]: [string, string | null]): boolean =>
    !project.exists(path) || project.read(path) !== text;
  return { updates: new Map([...wanted].filter(differs)), faults };
}
