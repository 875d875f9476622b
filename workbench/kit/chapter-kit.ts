import type { Arbitrary } from 'fast-check';
import { DEFAULT_VERSION, PROFILES, type Version } from '#given';
import { chapterById } from '../course/lookup';
import { propertyTitle, taskTitle } from '../course/titles';
import { assemble, type AssembledHeap } from '../heap/assemble';
import type { ChapterId, Choice } from '../heap/reference';
import type { PythonRun } from './host';
import { testProgram } from './programs';
import { checkProperty } from './property';

const DEFAULT_RUNS = 100;

export interface ChapterKit {
  /** The code that this run tests, for building one chapter on stand-ins for its hooks. */
  readonly choice: Choice;
  /** A `describe` block with the task's title. Every test is inside one. */
  task(task: number, body: () => void): void;
  /** A new heap, built from the code that this run tests. */
  heap(version?: Version): AssembledHeap;
  /** A seeded fast-check test. Every task has one. */
  property<Input>(
    title: string,
    arbitrary: Arbitrary<Input>,
    check: (input: Input) => boolean | void,
    runs?: number,
  ): void;
  /** A test for each recorded version of the chapter's `programs/name.py`. */
  program(title: string, name: string): void;
  /** The text of one of the chapter's Python tasks, as this run tests it. */
  read(file: string): string;
  /** Runs Python text on a new heap. */
  run(source: string, version?: Version): PythonRun;
}

export function chapterKit(id: ChapterId): ChapterKit {
  const chapter = chapterById(id);
  const choice = kitHost.choiceFor(chapter);
  const heap = (version = DEFAULT_VERSION): AssembledHeap => assemble(choice, PROFILES[version]);
  return {
    choice,
    heap,
    task: (task, body) => describe(taskTitle(chapter, task), body),
    property: (title, arbitrary, check, runs = DEFAULT_RUNS) =>
      test(propertyTitle(title), () => checkProperty(arbitrary, check, runs)),
    program: (title, name) => testProgram(title, `tests/${id}/programs/${name}.py`, choice),
    read(file) {
      const text = kitHost.readTask(chapter, file);
      if (text === undefined) throw new Error(`chapters/${id}/${file} is missing.`);
      return text;
    },
    run: (source, version) => kitHost.runPython(source, 'program.py', heap(version)),
  };
}
