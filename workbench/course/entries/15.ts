import type { Chapter } from '../chapter';

export const chapter: Chapter = { id: '15-other-collectors', title: 'Other collectors', tasks: [] };
