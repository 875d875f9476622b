import type { Chapter } from '../chapter';

export const chapter: Chapter = { id: '11-lists', title: 'Lists', tasks: [] };
