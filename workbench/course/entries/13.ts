import type { Chapter } from '../chapter';

export const chapter: Chapter = {
  id: '13-dicts',
  title: 'Dicts',
  tasks: [
    { title: 'The block', file: 'dicts.ts', points: 2 },
    { title: 'Find', file: 'dicts.ts', points: 2 },
    { title: 'Set', file: 'dicts.ts', points: 3 },
    { title: 'Remove', file: 'dicts.ts', points: 1 },
    { title: 'Clear and traverse', file: 'dicts.ts', points: 1 },
    { title: 'Older versions', file: 'dicts.ts', points: 1 },
  ],
};
