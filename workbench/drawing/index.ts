// The SVG toolkit. It uses no Node API, so the browser shares it. See README.md.
export * from './cells';
export * from './chart';
export * from './figure';
export * from './graph';
export type { LayoutOptions } from './graph-layout';
export * from './layout';
export * from './shapes';
export * from './snapshot';
export * from './svg';
export * from './theme';
