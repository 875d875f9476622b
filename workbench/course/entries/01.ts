import type { Chapter } from '../chapter';

export const chapter: Chapter = {
  id: '01-pools',
  title: 'Pools',
  tasks: [
    { title: 'Size classes', file: 'pools.ts', points: 1 },
    { title: 'Blocks from one pool', file: 'pools.ts', points: 2 },
    { title: 'Allocate', file: 'pools.ts', points: 3 },
    { title: 'From an address to its pool', file: 'pools.ts', points: 1 },
    { title: 'Free', file: 'pools.ts', points: 3 },
  ],
};
