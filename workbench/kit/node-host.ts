import { readFileSync } from 'node:fs';
import { readText, type Workbook } from '../course/workbook';
import type * as Interpreter from '../interpreter';
import type { PythonParser } from '../interpreter/syntax/parser';
import { recordingPath, recordsStderr, versionsOf } from '../recorder/recordings';
import type { KitHost, RecordedProgram } from './host';

const DEFAULT_SEED = 1991;

/** What it takes to run Python. It is asked for only when a test runs some. */
export type Python = () => { runProgram: typeof Interpreter.runProgram; parser: PythonParser };

/** A host that reads programs from a workbook's files. `HEAP_KATA_SEED` changes its seed. */
export function nodeHost(
  workbook: Workbook,
  choiceFor: KitHost['choiceFor'],
  python: Python,
  readTask: KitHost['readTask'],
): KitHost {
  return {
    seed: seedFrom(process.env.HEAP_KATA_SEED),
    choiceFor,
    readTask,
    readProgram: (path) => readProgram(workbook, path),
    runPython(source, fileName, heap, atEnd) {
      const { runProgram, parser } = python();
      let output = '';
      let errorOutput = '';
      const stdout = (text: string): void => void (output += text);
      const stderr = (text: string): void => void (errorOutput += text);
      const exitCode = runProgram({ source, fileName, heap, parser, stdout, stderr, atEnd });
      return { output, errorOutput, exitCode, heap };
    },
  };
}

function seedFrom(setting: string | undefined): number {
  if (setting === undefined || setting === '') return DEFAULT_SEED;
  if (/^-?\d+$/.test(setting)) return Number(setting);
  throw new Error(`HEAP_KATA_SEED must be a whole number, not "${setting}".`);
}

function readProgram(workbook: Workbook, path: string): RecordedProgram {
  const file = workbook.path(path);
  const source = readFileSync(file);
  const text = source.toString();
  const recordings = versionsOf(text).map((version) => ({
    version,
    output: readText(recordingPath(file, version)),
    errorOutput: recordsStderr(text) ? readText(recordingPath(file, version, 'err')) : undefined,
  }));
  return { path, source, recordings };
}
