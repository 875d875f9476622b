/** @jest-config-loader esbuild-register */
// Tests your code in chapters/. `npx jest tests/03` runs one chapter.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Config } from 'jest';
import { BASE_CONFIG, CHAPTER_TESTS, PLUGINS } from './workbench/jest/base-config';

const CHAPTER_TEST_FOLDERS = readdirSync(join(__dirname, 'tests'), { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && /^\d\d-/.test(entry.name))
  .map(({ name }) => `<rootDir>/tests/${name}`);

export default {
  ...BASE_CONFIG,
  // Jest looks at every file below its roots on every run, so they leave out the workbench.
  roots: ['<rootDir>/chapters', ...CHAPTER_TEST_FOLDERS],
  testMatch: [CHAPTER_TESTS],
  testEnvironment: `${PLUGINS}/environment.cjs`,
  setupFilesAfterEnv: ['<rootDir>/workbench/jest/setup-learner.ts'],
  dependencyExtractor: `${PLUGINS}/dependencies.cjs`,
  // The summary is jest's count of tests. With no threshold it would repeat every stack trace.
  reporters: [`${PLUGINS}/reporter.cjs`, ['summary', { summaryThreshold: 1000 }]],
  verbose: false,
} satisfies Config;
