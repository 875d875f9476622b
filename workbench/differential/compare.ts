import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Profile, PROFILES } from '#given';
import { assemble } from '../heap/assemble';
import { REFERENCE } from '../heap/reference';
import { type PythonParser, runProgram } from '../interpreter';
import type { RealPython } from '../recorder/interpreters';

const FILE_NAME = 'program.py';

/** What each side printed, with its exit code as a last line. */
export interface Comparison {
  readonly real: string;
  readonly model: string;
  /** Whether CPython ran the program to its end. */
  readonly completed: boolean;
}

/** Runs a program on real CPython, in the scratch `folder`, and meanwhile on the reference. */
export async function compare(
  source: string,
  python: RealPython,
  parser: PythonParser,
  folder: string,
): Promise<Comparison> {
  writeFileSync(join(folder, FILE_NAME), source);
  // With a buffer, what is printed late in the exit may never be written.
  const running = python.run(['-u', FILE_NAME], folder);
  const model = runOnModel(source, PROFILES[python.version], parser);
  const { stdout, exitCode } = await running;
  return { real: `${stdout}exit code ${exitCode}`, model, completed: exitCode === 0 };
}

function runOnModel(source: string, profile: Profile, parser: PythonParser): string {
  let output = '';
  try {
    const exitCode = runProgram({
      source,
      fileName: FILE_NAME,
      heap: assemble(REFERENCE, profile),
      parser,
      stdout: (text) => (output += text),
      stderr: () => {},
    });
    return `${output}exit code ${exitCode}`;
  } catch (thrown) {
    return `${output}${thrown instanceof Error ? thrown.stack : 'A Python exception escaped.'}`;
  }
}
