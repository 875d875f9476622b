import type { Chapter } from '../chapter';

export const chapter: Chapter = {
  id: '03-refcounting',
  title: 'Reference counts',
  tasks: [
    { title: 'Create and count', file: 'refcounts.ts', points: 1 },
    { title: 'Die at zero', file: 'refcounts.ts', points: 3 },
    { title: 'Assign safely', file: 'refcounts.ts', points: 2 },
    { title: 'The trashcan', file: 'refcounts.ts', points: 3 },
    { title: 'Immortal objects', file: 'refcounts.ts', points: 1 },
  ],
};
