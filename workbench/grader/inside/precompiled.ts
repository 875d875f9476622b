// The tests' Python programs are the same for every student, so an exam compiles them once.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { deserialize, Deserializer, serialize, Serializer } from 'node:v8';
import { PROFILES, type Version } from '#given';
import { filesUnder, type Workbook } from '../../course/workbook';
import { type PythonParser, Refusal, runProgram } from '../../interpreter';
import type { Code } from '../../interpreter/compiler/code';
import { compile } from '../../interpreter/compiler/compile';
import { versionsOf } from '../../recorder/recordings';

/** An exported exam may meet another V8, which need not read this one's format. */
const FILE = `programs-${process.versions.v8}.bin`;

/** Each is unpacked anew for each run, so that no test sees what another has done to it. */
type Packed = Map<string, Uint8Array>;

function keyOf(source: string | Uint8Array, fileName: string, version: Version): string {
  return `${version} ${fileName}\n${Buffer.from(source).toString('latin1')}`;
}

/** Compiles the recorded programs of some chapters, and adds them to the exam. */
export function precompile(
  exam: Workbook,
  chapters: readonly string[],
  parser: PythonParser,
): void {
  const packed: Packed = new Map();
  for (const file of filesUnder(exam.path('tests'))) {
    if (!file.endsWith('.py') || !chapters.some((id) => file.startsWith(`${id}/`))) continue;
    const [source, fileName] = [readFileSync(exam.path('tests', file)), basename(file)];
    for (const version of versionsOf(source.toString())) {
      try {
        const code = compile(parser, source, fileName, PROFILES[version]);
        packed.set(keyOf(source, fileName, version), pack(code));
      } catch (error) {
        // The test that runs this program reports it.
        if (!(error instanceof Refusal)) throw error;
      }
    }
  }
  writeFileSync(exam.path(FILE), serialize(packed));
}

/** `runProgram`, but it compiles only what `precompile` has not. */
export function precompiledRunner(exam: Workbook): typeof runProgram {
  if (!existsSync(exam.path(FILE))) return runProgram;
  const packed: Packed = deserialize(readFileSync(exam.path(FILE)));
  return (program) => {
    const bytes = packed.get(keyOf(program.source, program.fileName, program.heap.profile.version));
    return runProgram({ ...program, code: bytes && unpack(bytes) });
  };
}

// Plain `deserialize` would put the instructions in Node's pool of buffers. A student's code can reach
// them, and through them it could read the recordings that have passed through that pool.

function pack(code: Code): Uint8Array {
  const serializer = new Serializer();
  serializer.writeHeader();
  serializer.writeValue(code);
  return serializer.releaseBuffer();
}

function unpack(bytes: Uint8Array): Code {
  const deserializer = new Deserializer(bytes);
  deserializer.readHeader();
  return deserializer.readValue();
}
