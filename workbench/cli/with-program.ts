import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { PROFILES, type Version } from '#given';
import { LearnerCode } from '../build/learner-code';
import { ChapterError, choiceOf, describeOwners, learnersChapters } from '../course/ownership';
import { Workbook } from '../course/workbook';
import { assemble } from '../heap/assemble';
import { REFERENCE } from '../heap/reference';
import { loadParser, type Program } from '../interpreter';
import { Refusal } from '../interpreter/refusal';
import { EXIT } from './exit-codes';
import { Output } from './output';

export interface ProgramOptions {
  readonly python: Version;
  readonly reference: boolean;
}

/**
 * Makes a file ready to run on the learner's heap, and explains whatever goes wrong in `use`.
 * Both return an exit code.
 */
export async function withProgram(
  fileName: string,
  options: ProgramOptions,
  use: (program: Program, say: (note: string) => void) => number,
): Promise<number> {
  const output = new Output();
  const { stdout, stderr } = output;
  const say = (note: string): void => stderr(`heap-kata: ${note}\n`);

  let source: Uint8Array;
  try {
    source = readFileSync(fileName);
  } catch (error) {
    say(`cannot read ${fileName}: ${describeFileError(error)}`);
    return EXIT.refused;
  }

  const workbook = Workbook.around(process.cwd()) ?? Workbook.own();
  const chapters = options.reference ? [] : learnersChapters(workbook.read);
  if (!options.reference) say(describeOwners(chapters));
  const code = chapters.length > 0 ? new LearnerCode(workbook, await import('esbuild')) : undefined;
  const parser = await loadParser({ runtime: readWasm('runtime'), python: readWasm('python') });

  try {
    const choice = code === undefined ? REFERENCE : choiceOf(chapters, code.load);
    const heap = assemble(choice, PROFILES[options.python]);
    return use({ source, fileName, heap, parser, stdout, stderr }, say);
  } catch (error) {
    say(error instanceof Refusal ? describeRefusal(fileName, error) : describeFault(error, code));
    return error instanceof Refusal ? EXIT.refused : EXIT.heapFailed;
  } finally {
    output.flush();
  }
}

export function describeFileError(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

/** The build puts the wasm files beside the bundle. */
function readWasm(name: string): Uint8Array {
  return readFileSync(join(__dirname, `${name}.wasm`));
}

function describeRefusal(fileName: string, { kind, line, message }: Refusal): string {
  const place = line > 0 ? `${fileName}, line ${line}` : fileName;
  return `${place}: ${kind === 'unsupported' ? 'unsupported Python' : kind}: ${message}`;
}

function describeFault(thrown: unknown, code: LearnerCode | undefined): string {
  const error = thrown instanceof Error ? thrown : new Error(String(thrown));
  if (code === undefined) return `this is a fault in heap-kata, not in your work.\n${error.stack}`;

  const advice = 'To run without your chapters, add --reference.';
  if (error instanceof ChapterError) return `${error.message}\n${advice}`;
  const place = code.placeOf(error);
  const where = place === undefined ? 'the heap failed' : `your code failed at ${place}`;
  return `${where}: ${error.name}: ${error.message}\n${advice}`;
}
