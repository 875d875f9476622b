import type { Chapter } from '../chapter';

export const chapter: Chapter = {
  id: '02-arenas',
  title: 'Arenas',
  tasks: [
    { title: 'Pools from one arena', file: 'arenas.ts', points: 1 },
    { title: 'Fullest first', file: 'arenas.ts', points: 2 },
    { title: 'Back to the system', file: 'arenas.ts', points: 2 },
    { title: 'Reallocate', file: 'reallocate.ts', points: 2 },
    { title: 'Where the bytes are', file: 'statistics.ts', points: 2 },
    { title: 'Keep a spare', file: 'arenas.ts', points: 1 },
  ],
};
