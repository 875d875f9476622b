import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import * as esbuild from 'esbuild';
import { LearnerCode } from '../build/learner-code';
import type { Chapter } from '../course/chapter';
import { filesOf } from '../course/lookup';
import { choiceOf } from '../course/ownership';
import { scratchWorkbook } from '../course/scratch';
import type { Workbook } from '../course/workbook';
import type { Choice } from '../heap/reference';
import { nodeHost, type Python } from '../kit/node-host';
import type { CollectedTest } from './collect';
import { compileSuite } from './suite';

/** One way to write a chapter: the text of each of its files, by name. */
export type Variant = ReadonlyMap<string, string>;

/** Declares a chapter's tests on a variant of it, and on the reference for the other chapters. */
export type TestsOn = (variant: Variant) => CollectedTest[];

export function solutionOf(workbook: Workbook, chapter: Chapter): Variant {
  return new Map(filesOf(chapter).map((file) => [file, workbook.readSolution(chapter, file)!]));
}

/** Compiles a chapter's tests once, for any number of variants. */
export async function prepareTests(
  workbook: Workbook,
  chapter: Chapter,
  python: Python,
): Promise<TestsOn> {
  const suite = await compileSuite(workbook, chapter);
  return (variant) => {
    const choice = load(chapter, variant);
    const read = (_: Chapter, file: string): string | undefined => variant.get(file);
    return suite(nodeHost(workbook, () => choice, python, read));
  };
}

/** Writes a variant into a workbook of its own, and loads it as a learner's code is loaded. */
function load(chapter: Chapter, variant: Variant): Choice {
  const scratch = scratchWorkbook();
  try {
    mkdirSync(scratch.path('chapters', chapter.id), { recursive: true });
    for (const [file, text] of variant) writeFileSync(scratch.learnersFile(chapter, file), text);
    return choiceOf([chapter], new LearnerCode(scratch, esbuild).load);
  } finally {
    rmSync(scratch.root, { recursive: true });
  }
}
