// A test's titles are all that a runner reports about it, so they carry its task and its kind.
import type { Chapter } from './chapter';

const PROPERTY_SUFFIX = ' (property)';

export function taskTitle(chapter: Chapter, task: number): string {
  const entry = chapter.tasks[task - 1];
  if (entry === undefined) throw new Error(`The manifest has no task ${task} in ${chapter.id}.`);
  return `Task ${task}: ${entry.title}`;
}

/** The task of a test, from the titles of the blocks around it. */
export function taskOf(blockTitles: readonly string[]): number | undefined {
  const numbers = blockTitles.flatMap((title) => /^Task (\d+): /.exec(title)?.[1] ?? []);
  return numbers.length > 0 ? Number(numbers[0]) : undefined;
}

export function propertyTitle(title: string): string {
  return title + PROPERTY_SUFFIX;
}

export function isPropertyTitle(title: string): boolean {
  return title.endsWith(PROPERTY_SUFFIX);
}
