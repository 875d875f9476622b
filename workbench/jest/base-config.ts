import type { Config } from 'jest';

/** Jest loads its plugins as plain JavaScript, so each has a one-line door into the TypeScript. */
export const PLUGINS = '<rootDir>/workbench/jest/plugins';

export const CHAPTER_TESTS = '<rootDir>/tests/[0-9][0-9]-*/**/*.test.ts';

export const SUPPLIED_FOLDERS = ['tests', 'workbench'].map((name) => `<rootDir>/${name}`);

/** What the learner's configuration and the reference's have in common. */
export const BASE_CONFIG: Config = {
  // Watch mode notices only these, and some tasks are in Python.
  moduleFileExtensions: ['ts', 'js', 'cjs', 'json', 'py'],
  moduleNameMapper: { '^#given$': '<rootDir>/workbench/jest/given.ts' },
  transform: {
    '/workbench/interpreter/index\\.ts$': `${PLUGINS}/interpreter-transformer.cjs`,
    // `isolatedModules` in tsconfig.json lets ts-jest compile a file without checking the project.
    '\\.ts$': `${PLUGINS}/ts-jest.cjs`,
  },
  // Any other global costs about 200 ns to read inside the sandbox.
  sandboxInjectedGlobals:
    'Array BigInt Error Infinity Int32Array Map Math Number Object Set String Symbol Uint8Array'.split(
      ' ',
    ),
};
