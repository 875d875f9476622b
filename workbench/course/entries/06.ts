import type { Chapter } from '../chapter';

export const chapter: Chapter = { id: '06-thresholds', title: 'Thresholds', tasks: [] };
