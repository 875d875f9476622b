/** @jest-config-loader esbuild-register */
// Tests the site in Chromium. It never loads the learner's code.
import type { Config } from 'jest';
import { BASE_CONFIG } from './workbench/jest/base-config';

export default {
  ...BASE_CONFIG,
  displayName: 'browser',
  roots: ['<rootDir>/tests/browser'],
  testMatch: ['<rootDir>/tests/browser/**/*.test.ts'],
  testTimeout: 180_000,
} satisfies Config;
