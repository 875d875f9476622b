import type { Chapter } from './chapter';
import { Memo } from './memo';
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

/** The hints of one task, which are given out one at a time. */
export class HintLadder {
  readonly hints: readonly Hint[];
  private readonly seenCount: Memo;

  constructor(workbook: Workbook, chapter: Chapter, task: number) {
    const markdown = readText(workbook.learnersFile(chapter, 'hints.md')) ?? '';
    this.hints = parseHints(markdown, chapter, task) ?? [];
    this.seenCount = new Memo(workbook, 'hints', `${chapter.id}-${task}`);
  }

  seen(): Hint[] {
    const [count] = this.seenCount.read() ?? [];
    return this.hints.slice(0, Number(count) || 0);
  }

  /** Gives out one more, if there is one, and returns all that have been seen. */
  climb(): Hint[] {
    const seen = this.hints.slice(0, this.seen().length + 1);
    this.seenCount.write(seen.length);
    return seen;
  }

  /** A hint as a terminal shows it. */
  describe(hint: Hint): string {
    const text = hint.text.replace(/^```.*\n?/gm, '').replace(/\[([^\]]+)\]\(\S*[.#]\S+\)/g, '$1');
    const heading = `Hint ${this.hints.indexOf(hint) + 1} of ${this.hints.length}: ${hint.summary}`;
    return `${heading}\n${text.trimEnd().replace(/^(?=.)/gm, '  ')}`;
  }
}
