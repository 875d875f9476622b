import type { Chapter } from '../chapter';

export const chapter: Chapter = { id: '08-weakrefs', title: 'Weak references', tasks: [] };
