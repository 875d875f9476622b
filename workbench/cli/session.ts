import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { compileFunction } from 'node:vm';
import { PROFILES, type Version } from '#given';
import { LearnerCode } from '../build/learner-code';
import { choiceOf, describeOwners, learnersChapters } from '../course/ownership';
import { Workbook } from '../course/workbook';
import { assemble } from '../heap/assemble';
import { type Collector, COLLECTOR_LABELS } from '../heap/collectors';
import { REFERENCE } from '../heap/reference';
import { createTranslator, loadParser, type Program } from '../interpreter';
import { Refusal } from '../interpreter/refusal';
import { EXIT } from './exit-codes';
import { collectSoonerWhenLarge, guardRealMemory, LimitError, withinSeconds } from './limits';
import { Output } from './output';
import { showProgress } from './progress-line';
import { describeFault, describeFileError, describeRefusal } from './wording';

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
      collectSoonerWhenLarge(heap);
      guardRealMemory(heap);
      if (output.hasStatus) showProgress(heap, output);
      // The teardown is one more test of a learner's chapters.
      const skipsSilentTeardown = choice === REFERENCE;
      const translator = createTranslator(compileFunction);
      return { source, fileName, heap, parser, translator, stdout, stderr, skipsSilentTeardown };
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

/** The build puts the wasm files beside the bundle. */
function readWasm(name: string): Uint8Array {
  return readFileSync(join(__dirname, `${name}.wasm`));
}
