import type { Chapter } from '../chapter';

export const chapter: Chapter = {
  id: '09-weak-containers',
  title: 'Weak containers',
  tasks: [
    { title: 'A weak set', file: 'weak-containers.ts', points: 2 },
    { title: 'Weak keys', file: 'weak-containers.ts', points: 1 },
    { title: 'Weak values', file: 'weak-containers.ts', points: 3 },
    { title: 'Loop over a copy', file: 'weak-containers.ts', points: 2 },
    { title: 'Put removals off', file: 'weak-containers.ts', points: 2 },
  ],
};
