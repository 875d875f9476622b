import type { Container } from '#given';
import type { AssembledHeap } from '../../heap/assemble';
import type { HeapEvent } from '../../heap/events';
import { observe } from '../../heap/observe';
import { type Inspector, type Program, runProgram } from '../../interpreter';

export type CollectionEvent = Extract<HeapEvent, { kind: `collection-${string}` }>;

/** A moment at which a program can be paused. The same program has the same steps on every run. */
export type Step = { readonly index: number; readonly line: number } & (
  { readonly kind: 'line' | 'end' } | CollectionEvent
);

/** A program that has started. */
export interface Running {
  readonly heap: AssembledHeap;
  readonly inspector: Inspector;
  /** The tracked containers, oldest first, whichever of the collector's lists they are in. */
  readonly tracked: ReadonlySet<Container>;
  /** How many collections are under way. */
  readonly collecting: number;
}

export interface StepListener {
  /** Returns true to abandon the run there. */
  step(step: Step, running: Running): boolean;
  /** Called every so often, even within one endless line. */
  pulse?(): void;
}

const INSTRUCTIONS_PER_PULSE = 4096;

/** Not an exception of Python's, so no program can catch it. */
class Abandoned extends Error {}

/**
 * Runs a program, with a step before each line, at each phase of a collection, and after the last
 * line. Returns the exit code, or undefined if the listener abandons the run.
 */
export function runInSteps(program: Program, listener: StepListener): number | undefined {
  const { heap, fileName } = program;
  const tracked = new Set<Container>();
  let running: (Running & { collecting: number }) | undefined;
  let index = 0;

  const reach = (what: { kind: 'line' | 'end' } | CollectionEvent): void => {
    const state = running;
    if (state === undefined) return;
    const step = { index: index++, line: state.inspector.currentLine(), ...what };
    if (!listener.step(step, state)) return;
    running = undefined;
    throw new Abandoned();
  };

  // Only these parts are observed: watching the allocator would switch chapter 16's runs off.
  observe({ cycles: heap.cycles, generations: heap.generations }, (event) => {
    if (event.kind === 'tracked') tracked.add(event.object);
    else if (event.kind === 'untracked') tracked.delete(event.object);
    else if (running !== undefined) {
      if (event.kind === 'collection-started') running.collecting += 1;
      if (event.kind === 'collection-finished') running.collecting -= 1;
      reach(event as CollectionEvent);
    }
  });

  const atStart = (inspector: Inspector): void => {
    running = { heap, inspector, tracked, collecting: 0 };
    let lastFrame: object | undefined;
    let lastLine = 0;
    let instructions = 0;
    inspector.watchInstructions((frame) => {
      if (++instructions % INSTRUCTIONS_PER_PULSE === 0) listener.pulse?.();
      const { line } = frame.position();
      if ((line === lastLine && frame === lastFrame) || frame.code.fileName !== fileName) return;
      lastFrame = frame;
      lastLine = line;
      reach({ kind: 'line' });
    });
  };
  const atEnd = (): void => {
    reach({ kind: 'end' });
    running = undefined;
  };

  try {
    return runProgram({ ...program, atStart, atEnd });
  } catch (error) {
    if (error instanceof Abandoned) return undefined;
    throw error;
  }
}
