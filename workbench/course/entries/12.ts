import type { Chapter } from '../chapter';

export const chapter: Chapter = { id: '12-tuples', title: 'Tuples', tasks: [] };
