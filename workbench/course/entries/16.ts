import type { Chapter } from '../chapter';

export const chapter: Chapter = { id: '16-whole-heap', title: 'The whole heap', tasks: [] };
