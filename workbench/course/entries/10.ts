import type { Chapter } from '../chapter';

export const chapter: Chapter = { id: '10-freeze', title: 'Freeze', tasks: [] };
