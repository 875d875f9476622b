import type { Chapter } from '../chapter';

export const chapter: Chapter = {
  id: '07-finalizers',
  title: 'Finalizers',
  tasks: [
    { title: 'Finalize at zero', file: 'finalizers.ts', points: 2 },
    { title: 'Finalize the garbage', file: 'finalizers.ts', points: 2 },
    { title: 'Rescue the revived', file: 'finalizers.ts', points: 2 },
    { title: 'Show the garbage', file: 'finalizers.ts', points: 1 },
    { title: 'Give up, as 2.7 does', file: 'finalizers.ts', points: 2 },
    { title: 'Save everything, as 3.7 does', file: 'finalizers.ts', points: 1 },
  ],
};
