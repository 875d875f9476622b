import type { Identity } from '../class/roster';
import type { Report } from '../score';
import { fileNameOf } from './text';

/** A student's line in the class's tables. */
export interface Row extends Identity {
  /** The points for each chapter, by its folder's name. */
  readonly chapters: Readonly<Record<string, number>>;
  readonly total: number;
  readonly max: number;
  readonly notes: readonly string[];
  /** The feedback page, from the reports' folder. */
  readonly feedback: string;
}

export function rowOf({ student, id, late, chapters, score, max, notes }: Report): Row {
  return {
    student,
    id,
    late,
    chapters: Object.fromEntries(chapters.map((chapter) => [chapter.id, chapter.score])),
    total: score,
    max,
    notes,
    feedback: `students/${fileNameOf(student)}.html`,
  };
}
