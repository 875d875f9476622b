import type { Chapter } from '../chapter';

export const chapter: Chapter = {
  id: '10-freeze',
  title: 'Freeze',
  tasks: [
    { title: 'Freeze', file: 'freeze.ts', points: 3 },
    { title: 'Unfreeze', file: 'freeze.ts', points: 2 },
    { title: 'Pages', file: 'freeze.ts', points: 1 },
    { title: 'The cost of collecting', file: 'freeze.ts', points: 2 },
    { title: 'The cost of reading', file: 'freeze.ts', points: 2 },
  ],
};
