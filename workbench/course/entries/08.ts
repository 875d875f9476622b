import type { Chapter } from '../chapter';

export const chapter: Chapter = {
  id: '08-weakrefs',
  title: 'Weak references',
  tasks: [
    { title: 'Point without owning', file: 'weakrefs.ts', points: 3 },
    { title: 'Share the plain ones', file: 'weakrefs.ts', points: 2 },
    { title: 'Clear at zero', file: 'weakrefs.ts', points: 2 },
    { title: 'Clear for the collector', file: 'weakrefs.ts', points: 3 },
  ],
};
