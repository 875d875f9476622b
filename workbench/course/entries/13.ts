import type { Chapter } from '../chapter';

export const chapter: Chapter = { id: '13-dicts', title: 'Dicts', tasks: [] };
