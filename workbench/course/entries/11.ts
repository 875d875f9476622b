import type { Chapter } from '../chapter';

export const chapter: Chapter = {
  id: '11-lists',
  title: 'Lists',
  tasks: [
    { title: 'A head and a block', file: 'lists.ts', points: 2 },
    { title: 'Own the items', file: 'lists.ts', points: 2 },
    { title: 'Grow', file: 'lists.ts', points: 3 },
    { title: 'Shrink and splice', file: 'lists.ts', points: 2 },
    { title: 'Two savings in 3.14', file: 'lists.ts', points: 1 },
  ],
};
