import { PROFILES } from '#given';
import { assemble } from '../heap/assemble';
import type { Choice } from '../heap/reference';
import { maskAddresses } from '../recorder/recordings';
import type { RecordedProgram, Recording } from './host';
import { ruleBroken } from './rules';

const RULE = 'A program prints what real CPython prints';

/** Declares a test for each version on which the program at `path` is recorded. */
export function testProgram(title: string, path: string, choice: Choice): void {
  const program = kitHost.readProgram(path);
  if (program.recordings.length === 0) throw new Error(`${path} has no "# python:" first line.`);
  for (const recording of program.recordings) {
    test(`${title} (${recording.version})`, () => replay(program, recording, choice));
  }
}

function replay({ path, source }: RecordedProgram, recording: Recording, choice: Choice): void {
  const { version, output, errorOutput } = recording;
  if (output === undefined) throw new Error(`${path} is not recorded on ${version}.`);

  const fileName = path.slice(path.lastIndexOf('/') + 1);
  const run = kitHost.runPython(source, fileName, assemble(choice, PROFILES[version]));
  const operation = `${path} on ${version}`;
  if (errorOutput === undefined && run.exitCode !== 0) {
    ruleBroken(RULE, operation, 'exit code 0', `exit code ${run.exitCode}\n${run.errorOutput}`);
  }
  compare(`${operation}, output`, output, run.output);
  if (errorOutput !== undefined) compare(`${operation}, error`, errorOutput, run.errorOutput);
}

function compare(operation: string, recorded: string, printed: string): void {
  const expected = recorded.split('\n');
  const actual = maskAddresses(printed).replaceAll('\r\n', '\n').split('\n');
  for (let line = 0; line < Math.max(expected.length, actual.length); line++) {
    if (expected[line] === actual[line]) continue;
    ruleBroken(RULE, `${operation} line ${line + 1}`, show(expected, line), show(actual, line));
  }
}

function show(lines: readonly string[], line: number): string {
  if (line >= lines.length) return '(the end)';
  if (lines[line] !== '') return lines[line];
  return line === lines.length - 1 ? '(nothing more)' : '(an empty line)';
}
