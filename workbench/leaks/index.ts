// Finds a program's cycles, and what keeps its objects alive. It uses no Node API.
export { drawReport, reportPanels } from './picture';
export type * from './report';
export { describeReport } from './text';
export { LeakWatch } from './watch';
