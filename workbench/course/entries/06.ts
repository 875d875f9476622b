import type { Chapter } from '../chapter';

export const chapter: Chapter = {
  id: '06-thresholds',
  title: 'Thresholds',
  tasks: [
    { title: 'Count containers', file: 'thresholds.ts', points: 1 },
    { title: 'Collect on request', file: 'thresholds.ts', points: 2 },
    { title: 'Collect automatically', file: 'thresholds.ts', points: 2 },
    { title: 'Ration full collections', file: 'thresholds.ts', points: 2 },
    { title: 'Report each collection', file: 'thresholds.ts', points: 2 },
    { title: 'Wait for a safe point', file: 'thresholds.ts', points: 1 },
  ],
};
