import type { Chapter } from '../chapter';

export const chapter: Chapter = {
  id: '12-tuples',
  title: 'Tuples',
  tasks: [
    { title: 'One block', file: 'tuples.ts', points: 2 },
    { title: 'The empty tuple', file: 'tuples.ts', points: 1 },
    { title: 'Free lists', file: 'free-lists.ts', points: 3 },
    { title: 'Untrack', file: 'tuples.ts', points: 3 },
    { title: 'Born untracked', file: 'tuples.ts', points: 1 },
  ],
};
