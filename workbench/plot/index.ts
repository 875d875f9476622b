// Measures and draws a program's modelled memory over time. It uses no Node API.
export { keepTime } from './clock';
export { drawPlot } from './picture';
export { peakOf, type Sample, tableOf, type Timeline } from './samples';
export { measure, type Setup, setupsOf } from './setups';
export { formatBytes, summarize } from './wording';
