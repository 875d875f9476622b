export const VERSIONS = ['2.7', '3.7', '3.9', '3.14'] as const;

export type Version = (typeof VERSIONS)[number];

export const DEFAULT_VERSION: Version = '3.14';
