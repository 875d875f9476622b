import type { AssembledHeap } from '../heap/assemble';
import { boot, type ProgramServices } from './boot';
import type { Code } from './compiler/code';
import { compile } from './compiler/compile';
import { giveByName, newDict, setByName } from './core/dicts';
import { discard, isError, Raised } from './core/errors';
import { instanceDict } from './core/instances';
import { newModule } from './core/modules';
import type { Runtime } from './core/runtime';
import { newStr } from './core/strings';
import type { PyObject } from './core/types';
import { evaluate, runCode } from './evaluate';
import { Inspector } from './inspect/inspector';
import { mayHaveLastWords } from './last-words';
import type { Translator } from './machine/translations';
import { loadedModules } from './modules/sys';
import { finishLine } from './objects/print-statement';
import { preflight } from './preflight';
import { reportUncaught } from './reporting/report';
import { shutDown } from './shutdown';
import type { PythonParser } from './syntax/parser';
import { readSourceLines } from './syntax/source-text';

export type { Runtime } from './core/runtime';
export type { LabelledEdge } from './inspect/edges';
export { Inspector } from './inspect/inspector';
export { Refusal } from './refusal';
export { loadParser, type PythonParser } from './syntax/parser';
export { createTranslator } from './translator';

export interface Program {
  readonly source: string | Uint8Array;
  readonly fileName: string;
  /** What `compile` makes of those two for this version, if the caller has it already. */
  readonly code?: Code;
  /** A heap that nothing has run on. Its profile says which Python this is. */
  readonly heap: AssembledHeap;
  readonly parser: PythonParser;
  stdout(text: string): void;
  stderr(text: string): void;
  /** Leaves the heap as it is at the end, if no program could tell. Freeing a large one takes time. */
  readonly skipsSilentTeardown?: boolean;
  /** Speeds up a long run. It spares some pairs of `incref` and `decref`, and changes nothing else. */
  readonly translator?: Translator;
  /** Called before the program's first line. */
  atStart?(inspector: Inspector): void;
  /** Called after the program's last line, while its variables are still alive. */
  atEnd?(rt: Runtime): void;
}

/** Runs a Python program, and returns its exit code. Throws a `Refusal` if it cannot be run. */
export function runProgram(program: Program): number {
  const { source, fileName, heap, parser } = program;
  const code = program.code ?? compile(parser, source, fileName, heap.profile);
  const rt = boot(heap, (runtime) => servicesFor(runtime, program));
  rt.translator = program.translator ?? null;
  preflight(rt, code, rt.profile.machine.mainVariables);

  const main = newMainModule(rt);
  const globals = instanceDict(rt, main);
  // Start-up imports it, so the first `print` adds nothing to the collector's count.
  rt.services.importModule('sys');
  // What start-up makes has survived a young collection by the time that a program begins.
  heap.generations.lists[1].takeAll(heap.generations.lists[0]);
  program.atStart?.(new Inspector(rt));
  let exitCode = 0;
  let lastError: PyObject | null = null;
  try {
    rt.drop(runCode(rt, code, globals, globals));
    finishLine(rt);
  } catch (thrown) {
    if (!(thrown instanceof Raised)) throw thrown;
    finishLine(rt);
    exitCode = reportUncaught(rt, thrown);
    lastError = thrown.exception;
    if (isError(rt, thrown, 'SystemExit')) {
      discard(rt, thrown);
      lastError = null;
    }
  }
  program.atEnd?.(rt);
  if (!program.skipsSilentTeardown || mayHaveLastWords(rt)) shutDown(rt, main, lastError);
  return exitCode;
}

function servicesFor(rt: Runtime, program: Program): ProgramServices {
  const { fileName, parser } = program;
  const { strIsBytes } = rt.profile.values;
  const decoders = { stdout: new TextDecoder(), stderr: new TextDecoder() };
  const asBytes = (text: string): Uint8Array =>
    Uint8Array.from(text, (character) => character.charCodeAt(0));
  let lines: string[] | undefined;
  return {
    fileName,
    evaluate: (mode, source, globals, locals) =>
      evaluate(rt, parser, mode, source, globals, locals),
    sourceLine(file, line): string | undefined {
      const text =
        file === fileName ? (lines ??= readSourceLines(program.source))[line - 1] : undefined;
      return text !== undefined && strIsBytes
        ? String.fromCharCode(...new TextEncoder().encode(text))
        : text;
    },
    write(stream, text): void {
      program[stream](strIsBytes ? decoders[stream].decode(asBytes(text), { stream: true }) : text);
    },
  };
}

function newMainModule(rt: Runtime): PyObject {
  const main = newModule(rt, '__main__');
  const globals = instanceDict(rt, main);
  const { mainVariables, builtinsModule } = rt.profile.machine;
  const valueOf = (name: string): PyObject => {
    if (name === '__builtins__') return rt.own(rt.services.importModule(builtinsModule));
    if (name === '__annotations__') return newDict(rt);
    return name === '__file__' ? newStr(rt, rt.services.fileName) : rt.newNone();
  };
  for (const name of mainVariables) giveByName(rt, globals, name, valueOf(name));
  setByName(rt, rt.once(loadedModules), '__main__', main);
  return main;
}
