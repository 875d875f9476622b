import type { Version } from '#given';
import type { AssembledHeap } from '../heap/assemble';
import type { Collector } from '../heap/collectors';
import type { Program, Runtime } from '../interpreter';

export interface RunOptions {
  /** The heap to run on, which you may have begun to observe. Left out, a new one. */
  readonly heap?: AssembledHeap;
  readonly atStart?: Program['atStart'];
  /** Called when the program has ended, while its variables are still alive. */
  readonly atEnd?: (runtime: Runtime) => void;
}

export interface RunResult {
  readonly stdout: string;
  readonly stderr: string;
  readonly exitCode: number;
  readonly heap: AssembledHeap;
}

/** What the code that draws a figure may use. It always gets the reference solutions. */
export interface FigureContext {
  readonly heap: (version?: Version, collector?: Collector) => AssembledHeap;
  /** Runs Python on the model. It throws if the program ends in an exception. */
  readonly run: (source: string, version?: Version, options?: RunOptions) => RunResult;
  /** The text of a file, by its path from the project's root. */
  readonly read: (path: string) => string;
}

/** What `workbench/figures/NN-name.ts` exports as `figures`: an SVG document for each file name. */
export type Figures = Readonly<Record<string, (context: FigureContext) => string>>;
