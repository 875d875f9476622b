import type { Chapter } from '../chapter';

export const chapter: Chapter = {
  id: '16-whole-heap',
  title: 'The whole heap',
  tasks: [
    { title: 'A run from one pool', file: 'runs.ts', points: 2 },
    { title: 'Allocate in runs', file: 'runs.ts', points: 2 },
    { title: 'A run back to its pool', file: 'runs.ts', points: 2 },
    { title: 'Free any run', file: 'runs.ts', points: 2 },
    { title: 'Forecast, then measure', file: 'runs.ts', points: 2 },
  ],
};
