import { PROFILES, TodoError } from '#given';
import { HeapChecker, HeapCheckError } from '../checker';
import { assemble, type AssembledHeap } from '../heap/assemble';
import { observe } from '../heap/observe';
import type { Choice } from '../heap/reference';
import type { RecordedProgram, Recording } from './host';
import { compareOutputs, PRINTS_THE_SAME } from './mismatch';
import { ruleBroken, withNote } from './rules';

const MOST_CHECKED_EVENTS = 300_000;

/** Declares a test for each version on which the program at `path` is recorded. */
export function testProgram(title: string, path: string, choice: Choice): void {
  const program = kitHost.readProgram(path);
  if (program.recordings.length === 0) throw new Error(`${path} has no "# python:" first line.`);
  for (const recording of program.recordings) {
    test(`${title} (${recording.version})`, () => replay(program, recording, choice));
  }
}

function replay(program: RecordedProgram, recording: Recording, choice: Choice): void {
  const { path, source } = program;
  const { version, output, errorOutput } = recording;
  if (output === undefined) throw new Error(`${path} is not recorded on ${version}.`);

  const newHeap = (): AssembledHeap => assemble(choice, PROFILES[version]);
  const operation = `${path} on ${version}`;
  const quoting =
    (lines: readonly number[] = []) =>
    (index: number) =>
      quote(program, lines[index]);
  try {
    const run = kitHost.runPython(source, fileNameOf(program), newHeap());
    if (errorOutput === undefined && run.exitCode !== 0) {
      const actual = `exit code ${run.exitCode}\n${run.errorOutput}`;
      ruleBroken(PRINTS_THE_SAME, operation, 'exit code 0', actual);
    }
    compareOutputs(`${operation}, output`, output, run.output, quoting(run.printedAt?.output));
    if (errorOutput === undefined) return;
    const printedBy = quoting(run.printedAt?.errorOutput);
    compareOutputs(`${operation}, error`, errorOutput, run.errorOutput, printedBy);
  } catch (error) {
    const cause = error instanceof TodoError ? undefined : findCause(program, newHeap());
    throw cause ? withNote(error, `\nThe heap checker found this first.\n${cause.message}`) : error;
  }
}

function fileNameOf({ path }: RecordedProgram): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

function quote({ source }: RecordedProgram, line: number | undefined): string | undefined {
  if (!line) return undefined;
  const text = typeof source === 'string' ? source : new TextDecoder().decode(source);
  return `printed by line ${line}: ${text.split('\n')[line - 1].trim()}`;
}

/** Runs a program that has failed once more, under the checker, which is too slow for every run. */
function findCause(program: RecordedProgram, heap: AssembledHeap): HeapCheckError | undefined {
  const checker = new HeapChecker(heap);
  let events = 0;
  observe(heap, () => {
    if (++events > MOST_CHECKED_EVENTS) throw new Error('The program is too long to check.');
  });
  try {
    kitHost.runPython(program.source, fileNameOf(program), heap, undefined, checker.follow);
    checker.audit('the end of the program');
  } catch (error) {
    if (error instanceof HeapCheckError) return error;
  }
  return undefined;
}
