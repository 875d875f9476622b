import type { Chapter } from '../chapter';

export const chapter: Chapter = { id: '14-leaks', title: 'Leaks', tasks: [] };
