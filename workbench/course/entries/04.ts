import type { Chapter } from '../chapter';

export const chapter: Chapter = {
  id: '04-cycles',
  title: 'Cycles',
  tasks: [
    { title: 'Track containers', file: 'cycles.ts', points: 1 },
    { title: 'Subtract internal references', file: 'cycles.ts', points: 2 },
    { title: 'Move the unreachable', file: 'cycles.ts', points: 4 },
    { title: 'Clear the garbage', file: 'cycles.ts', points: 3 },
  ],
};
