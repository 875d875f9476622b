// Scores in the two services' own formats. Each task is one of their tests.
import { printable } from '../reports/text';
import type { Scores, TaskScore } from '../score';

export const SERVICES = ['gradescope', 'classroom50'] as const;
export type Service = (typeof SERVICES)[number];

type Format = (scores: Scores, notes: readonly string[]) => object;

function namedTasks({ chapters }: Scores): (TaskScore & { name: string })[] {
  return chapters.flatMap(({ id, tasks }) =>
    tasks.map((task) => ({ ...task, name: `${id}, ${task.title}` })),
  );
}

export const RESULTS: Readonly<Record<Service, Format>> = {
  gradescope: (scores, notes) => ({
    score: scores.score,
    output: printable(notes.join('\n')),
    output_format: 'text',
    test_output_format: 'text',
    tests: namedTasks(scores).map(({ name, passed, score, max, reason = '' }) => ({
      name,
      status: passed ? 'passed' : 'failed',
      score,
      max_score: max,
      output: printable(reason),
    })),
  }),

  classroom50: (scores) => ({
    schema: 'classroom50/result/v1',
    classroom: process.env.CLASSROOM ?? '',
    assignment: process.env.ASSIGNMENT ?? '',
    submission: process.env.SUBMISSION_TAG ?? '',
    commit: process.env.COMMIT_URL ?? '',
    release: process.env.RELEASE_URL ?? '',
    review: process.env.REVIEW_URL ?? '',
    datetime: new Date().toISOString().replace(/\.\d+/, ''),
    score: scores.score,
    'max-score': scores.max,
    tests: namedTasks(scores).map(({ name, passed, score, max }) => ({
      'test-name': name,
      passed,
      score,
      'max-score': max,
    })),
  }),
};
