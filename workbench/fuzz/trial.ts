import { PROFILES, type Version } from '#given';
import { HeapChecker } from '../checker';
import { guardRealMemory, LimitError, withinSeconds } from '../cli/limits';
import { assemble, type AssembledHeap } from '../heap/assemble';
import { REFERENCE } from '../heap/reference';
import { type Inspector, type PythonParser, Refusal, runProgram } from '../interpreter';
import type { Frame } from '../interpreter/machine/frame';
import { before } from '../plot/clock';

/** How a run ended. The last two are faults of the workbench. */
export type Ending =
  'finished' | 'raised' | 'invalid' | 'refused' | 'cut short' | 'hung' | 'crashed';

export interface Outcome {
  readonly ending: Ending;
  /** Whether it got as far as its first line. */
  readonly started: boolean;
  /** The line of the outermost frame when it was stopped, if that is known. */
  readonly line: number;
  /** What stopped it. */
  readonly detail: string;
  readonly output: string;
}

export interface Conditions {
  /** How many instructions, new objects and decrefs it may take before it is cut short. */
  readonly steps: number;
  /** A run that takes this long within its steps has hung. */
  readonly seconds: number;
  /** The checker's allowance, for audits at each line. Without it the only audit is at the end. */
  readonly audits?: number;
  /** Sees the heap before the checker does. */
  prepare?(heap: AssembledHeap): void;
  atEnd?(inspector: Inspector): void;
}

/** What JavaScript makes of a value that was never meant to be printed. */
const LEAKED_VALUE = /\[object Object\]|\[native code\]|\bundefined\b/;

/** Runs a program on the reference, under the heap checker. It never throws. */
export function runTrial(
  source: Uint8Array | string,
  version: Version,
  parser: PythonParser,
  { steps, seconds, audits, prepare, atEnd }: Conditions,
): Outcome {
  const heap = assemble(REFERENCE, PROFILES[version]);
  prepare?.(heap);
  guardRealMemory(heap);
  const checker = new HeapChecker(heap, audits ?? 0);
  let inspector: Inspector | undefined;
  let output = '';
  let stepsLeft = steps;
  let outermost: Frame | undefined;

  const step = (): void => {
    if (--stepsLeft < 0) throw new Error('The program has taken its last step.');
  };
  const atStart = (started: Inspector): void => {
    inspector = started;
    if (audits !== undefined) checker.follow(started);
    started.watchInstructions((frame) => {
      outermost ??= frame;
      step();
    });
    for (const name of ['create', 'decref'] as const) before(heap.counts, name, step);
  };
  const write = (text: string): void => void (output += text.slice(0, 10_000));
  const end = (ending: Ending, detail = '', line = outermost?.position().line ?? 0): Outcome => ({
    ending,
    started: inspector !== undefined,
    line,
    detail,
    output,
  });

  try {
    const program = { source, fileName: 'program.py', heap, parser, atStart };
    const exitCode = withinSeconds(seconds, () =>
      runProgram({ ...program, stdout: write, stderr: write, atEnd: () => atEnd?.(inspector!) }),
    );
    checker.audit('the end of the program');
    const leaked = output.split('\n').find((line) => LEAKED_VALUE.test(line));
    if (leaked && !LEAKED_VALUE.test(String(source)))
      return end('crashed', `It printed: ${leaked}`);
    return end(exitCode === 0 ? 'finished' : 'raised');
  } catch (thrown) {
    // Once it is cut short, what tidies up after it may fail in any way.
    if (stepsLeft < 0) return end('cut short');
    if (thrown instanceof LimitError)
      return end(thrown.limit === 'time' ? 'hung' : 'cut short', thrown.message);
    if (thrown instanceof Refusal) {
      return end(
        thrown.kind === 'unsupported' ? 'refused' : 'invalid',
        thrown.message,
        thrown.line,
      );
    }
    return end('crashed', (thrown as Error).stack ?? 'A Python exception escaped.');
  }
}

export function isFault({ ending }: Outcome): boolean {
  return ending === 'hung' || ending === 'crashed';
}

/** How many runs ended in each way, as "12 finished, 3 raised". */
export function summarize(endings: readonly string[]): string {
  const counts = new Map<string, number>();
  for (const ending of endings) counts.set(ending, (counts.get(ending) ?? 0) + 1);
  const sorted = [...counts].sort(([, a], [, b]) => b - a);
  return sorted.map(([ending, count]) => `${count} ${ending}`).join(', ');
}
