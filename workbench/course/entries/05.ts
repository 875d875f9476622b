import type { Chapter } from '../chapter';

export const chapter: Chapter = {
  id: '05-generations',
  title: 'Generations',
  tasks: [
    { title: 'List the objects', file: 'generations.ts', points: 1 },
    { title: 'Merge the younger generations', file: 'generations.ts', points: 2 },
    { title: 'Promote the survivors', file: 'generations.ts', points: 2 },
    { title: 'Collect a generation', file: 'generations.ts', points: 5 },
  ],
};
