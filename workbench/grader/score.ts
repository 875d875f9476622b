// Turns outcomes into points. What can be earned comes from the manifest, never from a run.
import type { Chapter } from '../course/chapter';
import { isPropertyTitle, taskTitle } from '../course/titles';
import type { Identity } from './class/roster';
import type { ChapterOutcome, TestOutcome } from './sandbox/examine';
import type { Settings } from './settings';

export interface Points {
  readonly score: number;
  readonly max: number;
}

export interface TaskScore extends Points {
  readonly task: number;
  readonly title: string;
  readonly passed: boolean;
  /** Why it did not pass. */
  readonly reason?: string;
  readonly tests: readonly Omit<TestOutcome, 'task'>[];
}

export interface ChapterScore extends Points {
  readonly id: string;
  readonly title: string;
  readonly tasks: readonly TaskScore[];
}

export interface Scores extends Points {
  readonly chapters: readonly ChapterScore[];
}

/** All that is known of one student. */
export interface Report extends Identity, Scores {
  readonly notes: readonly string[];
}

export function scoresOf(settings: Settings, outcomes: readonly ChapterOutcome[]): Scores {
  const chapters = settings.chapters.map((chapter) => {
    const { id, title } = chapter;
    const absent = { id, fault: 'Grading ended before this chapter.', tests: [] };
    const outcome = outcomes.find((each) => each.id === id) ?? absent;
    const weight = settings.weights.get(chapter) ?? 1;
    const tasks = chapter.tasks.map((_, index) => scoreTask(chapter, index + 1, weight, outcome));
    return { id, title, ...sum(tasks), tasks };
  });
  return { ...sum(chapters), chapters };
}

function scoreTask(
  chapter: Chapter,
  task: number,
  weight: number,
  outcome: ChapterOutcome,
): TaskScore {
  const own = outcome.tests.filter((test) => test.task === task);
  const tests = own.map(({ title, status, failure }) => ({ title, status, failure }));
  const passed =
    tests.every(({ status }) => status === 'passed') &&
    tests.some(({ title }) => isPropertyTitle(title));
  const max = round(chapter.tasks[task - 1].points * weight);
  const failed = tests.find(({ status }) => status === 'failed');
  const reason = failed ? `${failed.title}\n${failed.failure}` : outcome.fault;
  return {
    task,
    title: taskTitle(chapter, task),
    passed,
    score: passed ? max : 0,
    max,
    reason: passed ? undefined : (reason ?? 'The task has no seeded test.'),
    tests,
  };
}

function sum(parts: readonly Points[]): Points {
  const total = (key: keyof Points): number => round(parts.reduce((n, part) => n + part[key], 0));
  return { score: total('score'), max: total('max') };
}

export function round(points: number): number {
  return Math.round(points * 100) / 100;
}
