import type { Chapter } from '../chapter';

export const chapter: Chapter = { id: '07-finalizers', title: 'Finalizers', tasks: [] };
