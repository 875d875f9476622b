// All that a chapter's tests need besides `describe`, `test` and `expect`. They import it as '#kit'.
import * as fc from 'fast-check';

fc.configureGlobal({ seed: kitHost.seed });

export { fc };
export { type Version, VERSIONS } from '#given';
export { HeapChecker } from '../checker';
export type { AssembledHeap } from '../heap/assemble';
export type { Heap } from '../heap/heap';
export type { Choice } from '../heap/reference';
export { type ChapterKit, chapterKit } from './chapter-kit';
export type { PythonRun } from './host';
export { expectRule, ruleBroken } from './rules';
