import type { Chapter } from '../chapter';

export const chapter: Chapter = { id: '05-generations', title: 'Generations', tasks: [] };
