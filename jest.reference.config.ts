/** @jest-config-loader esbuild-register */
// Tests the reference solutions and the workbench. It never loads the learner's code.
import type { Config } from 'jest';
import {
  BASE_CONFIG,
  CHAPTER_TESTS,
  PLUGINS,
  SUPPLIED_FOLDERS,
} from './workbench/jest/base-config';

export default {
  // On a busy machine a worker needs more than half a second to exit, and jest would blame a leak.
  workerGracefulExitTimeout: 10_000,
  ...BASE_CONFIG,
  displayName: 'reference',
  roots: ['<rootDir>/chapters/given', '<rootDir>/solutions', ...SUPPLIED_FOLDERS],
  testMatch: [CHAPTER_TESTS, '<rootDir>/tests/workbench/**/*.test.ts'],
  setupFilesAfterEnv: ['<rootDir>/workbench/jest/setup-reference.ts'],
  testSequencer: `${PLUGINS}/sequencer.cjs`,
} satisfies Config;
