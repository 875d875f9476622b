import type { ChapterId } from '../heap/reference';

export interface Task {
  readonly title: string;
  /** The file that the learner edits, inside the chapter's folder. */
  readonly file: string;
  readonly points: number;
}

export interface Chapter {
  /** The name of its folder in `chapters/`, `solutions/` and `tests/`. */
  readonly id: ChapterId;
  readonly title: string;
  /** In working order. A task's number is its position, from 1. */
  readonly tasks: readonly Task[];
}
