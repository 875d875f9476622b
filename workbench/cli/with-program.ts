import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { PROFILES, type Version } from '#given';
import { LearnerCode } from '../build/learner-code';
import { HeapCheckError } from '../checker';
import { ChapterError, choiceOf, describeOwners, learnersChapters } from '../course/ownership';
import { Workbook } from '../course/workbook';
import { assemble } from '../heap/assemble';
import { type Collector, COLLECTOR_LABELS } from '../heap/collectors';
import { REFERENCE } from '../heap/reference';
import { loadParser, type Program } from '../interpreter';
import { Refusal } from '../interpreter/refusal';
import { EXIT } from './exit-codes';
import { guardRealMemory, LimitError, withinSeconds } from './limits';
import { limitRealMemory, showProgress } from './long-runs';
import { Output } from './output';

export interface SessionOptions {
  readonly reference: boolean;
  /** In seconds. */
  readonly timeLimit: number;
}

export interface ProgramOptions extends SessionOptions {
  readonly python: Version;
  readonly collector?: Collector;
}

/** A Python file, and the learner's code to run it on. */
export interface Session {
  /** The program on a new heap. */
  prepare(version: Version, collector?: Collector): Program;
  stdout(text: string): void;
  /** Writes a note of the command's own to standard error. */
  say(note: string): void;
}

/** {@link withSession}, for a command that runs its program once. */
export function withProgram(
  fileName: string,
  options: ProgramOptions,
  use: (program: Program, say: Session['say']) => number,
): Promise<number> {
  return withSession(fileName, options, ({ prepare, say }) =>
    use(prepare(options.python, options.collector), say),
  );
}

/**
 * Makes a file ready to run on the learner's heap, and explains whatever goes wrong in `use`.
 * Both return an exit code.
 */
export async function withSession(
  fileName: string,
  options: SessionOptions,
  use: (session: Session) => number,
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

  // An installed package is in no workbook, and may be run outside one.
  const workbook = Workbook.around(process.cwd()) ?? Workbook.around(__dirname);
  const chapters = options.reference || !workbook ? [] : learnersChapters(workbook.read);
  if (!options.reference) say(describeOwners(chapters));
  const code =
    workbook && chapters.length > 0
      ? new LearnerCode(workbook, await import('esbuild'))
      : undefined;
  const parser = await loadParser({ runtime: readWasm('runtime'), python: readWasm('python') });

  try {
    const choice = code === undefined ? REFERENCE : choiceOf(chapters, code.load);
    const announced = new Set<Collector>(['cpython']);
    const prepare = (version: Version, collector: Collector = 'cpython'): Program => {
      if (!announced.has(collector)) {
        say(`The collector is ${COLLECTOR_LABELS[collector]}, not the real thing.`);
      }
      announced.add(collector);
      const heap = assemble(choice, PROFILES[version], collector);
      limitRealMemory(heap);
      guardRealMemory(heap);
      if (output.hasStatus) showProgress(heap, output);
      return { source, fileName, heap, parser, stdout, stderr };
    };
    return withinSeconds(options.timeLimit, () => use({ prepare, stdout, say }));
  } catch (error) {
    if (error instanceof LimitError) {
      say(`${fileName}: ${error.message}`);
      return EXIT.refused;
    }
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

export function describeRefusal(fileName: string, { kind, line, message }: Refusal): string {
  const place = line > 0 ? `${fileName}, line ${line}` : fileName;
  return `${place}: ${kind === 'unsupported' ? 'unsupported Python' : kind}: ${message}`;
}

function describeFault(thrown: unknown, code: LearnerCode | undefined): string {
  const error = thrown instanceof Error ? thrown : new Error(String(thrown));
  if (code === undefined) return `this is a fault in heap-kata, not in your work.\n${error.stack}`;

  const advice = 'To run without your chapters, add --reference.';
  if (error instanceof ChapterError) return `${error.message}\n${advice}`;
  const place = code.placeOf(error);
  if (error instanceof HeapCheckError) {
    const last = place === undefined ? '' : `\n  Found in:  ${place}`;
    return `the heap checker stopped the program.\n${error.message}${last}\n${advice}`;
  }
  const where = place === undefined ? 'the heap failed' : `your code failed at ${place}`;
  return `${where}: ${error.name}: ${error.message}\n${advice}`;
}
