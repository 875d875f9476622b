/** @jest-config-loader esbuild-register */
// Tests your code in chapters/. `npx jest tests/03` runs one chapter.
import type { Config } from 'jest';
import {
  BASE_CONFIG,
  CHAPTER_TESTS,
  PLUGINS,
  SUPPLIED_FOLDERS,
} from './workbench/jest/base-config';

export default {
  ...BASE_CONFIG,
  roots: ['<rootDir>/chapters', ...SUPPLIED_FOLDERS],
  testMatch: [CHAPTER_TESTS],
  testEnvironment: `${PLUGINS}/environment.cjs`,
  setupFilesAfterEnv: ['<rootDir>/workbench/jest/setup-learner.ts'],
  dependencyExtractor: `${PLUGINS}/dependencies.cjs`,
  // The summary is jest's count of tests. With no threshold it would repeat every stack trace.
  reporters: [`${PLUGINS}/reporter.cjs`, ['summary', { summaryThreshold: 1000 }]],
  verbose: false,
} satisfies Config;
