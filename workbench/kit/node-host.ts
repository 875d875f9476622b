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
    runPython(source, fileName, heap, atEnd, atStart) {
      const { runProgram, parser } = python();
      const printed = { output: '', errorOutput: '' };
      const printedAt = { output: [] as number[], errorOutput: [] as number[] };
      let inspector: Interpreter.Inspector | undefined;
      const writeTo = (stream: keyof typeof printed) => (text: string) => {
        printed[stream] += text;
        const ends = text.split('\n').length - 1;
        for (let end = 0; end < ends; end++) printedAt[stream].push(inspector?.currentLine() ?? 0);
      };
      const exitCode = runProgram({
        source,
        fileName,
        heap,
        parser,
        stdout: writeTo('output'),
        stderr: writeTo('errorOutput'),
        atStart(started) {
          inspector = started;
          atStart?.(started);
        },
        atEnd,
      });
      return { ...printed, printedAt, exitCode, heap };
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
