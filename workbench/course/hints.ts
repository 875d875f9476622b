import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Chapter } from './chapter';
import { taskTitle } from './titles';
import { readText, type Workbook } from './workbook';

export interface Hint {
  readonly summary: string;
  /** In Markdown. */
  readonly text: string;
}

/** A task's hints in the text of a hints.md, or undefined if it has no section there. */
export function parseHints(markdown: string, chapter: Chapter, task: number): Hint[] | undefined {
  const heading = `${taskTitle(chapter, task)}\n`;
  const section = markdown.split(/^## /m).find((text) => text.startsWith(heading));
  if (section === undefined) return undefined;
  return [...section.matchAll(/<summary>(.*?)<\/summary>([^]*?)<\/details>/g)]
    .map(([, summary, text]) => ({ summary, text: text.trim() }))
    .filter(({ text }) => text !== '');
}

/** The first word of the file that says how many hints have been seen. Any other means none. */
const FORMAT = 'v1';

/** The hints of one task, which are given out one at a time. */
export class HintLadder {
  readonly hints: readonly Hint[];
  private readonly path: string;

  constructor(workbook: Workbook, chapter: Chapter, task: number) {
    const markdown = readText(workbook.learnersFile(chapter, 'hints.md')) ?? '';
    this.hints = parseHints(markdown, chapter, task) ?? [];
    this.path = workbook.path('.cache', 'hints', `${chapter.id}-${task}`);
  }

  seen(): Hint[] {
    const [format, count] = readText(this.path)?.split(' ') ?? [];
    return this.hints.slice(0, format === FORMAT ? Number(count) || 0 : 0);
  }

  /** Gives out one more, if there is one, and returns all that have been seen. */
  climb(): Hint[] {
    const seen = this.hints.slice(0, this.seen().length + 1);
    mkdirSync(dirname(this.path), { recursive: true });
    writeFileSync(this.path, `${FORMAT} ${seen.length}`);
    return seen;
  }

  /** A hint as a terminal shows it. */
  describe(hint: Hint): string {
    const text = hint.text.replace(/^```.*\n?/gm, '').replace(/\[([^\]]+)\]\(\S*[.#]\S+\)/g, '$1');
    const heading = `Hint ${this.hints.indexOf(hint) + 1} of ${this.hints.length}: ${hint.summary}`;
    return `${heading}\n${text.trimEnd().replace(/^(?=.)/gm, '  ')}`;
  }
}
