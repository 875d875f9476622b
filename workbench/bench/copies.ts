import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import type { Chapter } from '../course/chapter';
import { scratchCopy, writeStage } from '../course/scratch';
import { Workbook } from '../course/workbook';

/** A temporary workbook in which one chapter is solved, and the others are untouched. */
export function solvedCopy(chapter: Chapter): Workbook {
  const copy = scratchCopy(Workbook.own());
  writeStage(copy, chapter, chapter.tasks.length);
  return copy;
}

// The preset, and the one line without which the kit has no code to test.
const STOCK_CONFIG = `export default {
  preset: 'ts-jest',
  setupFilesAfterEnv: ['<rootDir>/workbench/jest/setup-learner.ts'],
};
`;

/** Sets a workbook up as ts-jest's own guide does: the preset, without `isolatedModules`. */
export function useStockPreset(workbook: Workbook): void {
  const tsconfig = JSON.parse(readFileSync(workbook.path('tsconfig.json'), 'utf8'));
  delete tsconfig.compilerOptions.isolatedModules;
  writeFileSync(workbook.path('tsconfig.json'), JSON.stringify(tsconfig));
  rmSync(workbook.path('jest.config.ts'));
  writeFileSync(workbook.path('jest.config.mjs'), STOCK_CONFIG);
}
