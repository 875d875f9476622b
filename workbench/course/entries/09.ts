import type { Chapter } from '../chapter';

export const chapter: Chapter = { id: '09-weak-containers', title: 'Weak containers', tasks: [] };
