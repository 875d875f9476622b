/** @jest-config-loader esbuild-register */
// Tests your code in chapters/. `npx jest tests/03` runs one chapter.
import type { Config } from 'jest';
import { BASE_CONFIG, CHAPTER_TESTS } from './workbench/jest/base-config';

export default {
  ...BASE_CONFIG,
  testMatch: [CHAPTER_TESTS],
  setupFilesAfterEnv: ['<rootDir>/workbench/jest/setup-learner.ts'],
} satisfies Config;
