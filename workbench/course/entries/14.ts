import type { Chapter } from '../chapter';

export const chapter: Chapter = {
  id: '14-leaks',
  title: 'Leaks',
  tasks: [
    { title: 'Find the knots', file: 'cycles.ts', points: 3 },
    { title: 'Find a retaining path', file: 'paths.ts', points: 2 },
    { title: 'Cure two callbacks', file: 'callbacks.py', points: 2 },
    { title: 'Cure a stored traceback', file: 'tracebacks.py', points: 1 },
    { title: 'Cure two generators', file: 'generators.py', points: 1 },
    { title: 'Cure a weak-key cache', file: 'weak_keys.py', points: 1 },
  ],
};
