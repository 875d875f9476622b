// Objects for tests and figures that need no interpreter. See README.md.
export * from './chains';
export * from './shape';
export * from './toys';
