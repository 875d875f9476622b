import type { Chapter } from '../chapter';

export const chapter: Chapter = {
  id: '15-other-collectors',
  title: 'Other collectors',
  tasks: [
    { title: 'Trace from the roots', file: 'tracing.ts', points: 2 },
    { title: 'Reap the dead', file: 'tracing.ts', points: 2 },
    { title: 'Sweep', file: 'tracing.ts', points: 1 },
    { title: 'Add a nursery', file: 'nursery.ts', points: 3 },
    { title: 'Compact', file: 'compaction.ts', points: 2 },
  ],
};
