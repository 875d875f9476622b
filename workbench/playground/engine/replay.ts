// A run is the same every time, so going to any step, forward or back, is running again up to it.
import { PROFILES } from '#given';
import { assemble, type AssembledHeap } from '../../heap/assemble';
import type { Choice } from '../../heap/reference';
import { type Program, type PythonParser, Refusal } from '../../interpreter';
import { before } from '../../plot/clock';
import { Sampler } from '../../plot/sampler';
import type { Setting } from '../link';
import type { Printed, Request, Scene } from '../protocol';
import { count, narrate } from './narration';
import { type Portrait, portray } from './object-graph';
import { runInSteps, type Running, type Step } from './steps';
import { Transcript } from './transcript';
import { drawViews } from './views';

/** Well short of what would make a browser close the tab. */
const MOST_OBJECTS = 2_000_000;

/** What programs run on. */
export interface Machine {
  readonly parser: PythonParser;
  readonly choice: Choice;
}

class TooLarge extends Error {}

/** A program on a new heap. */
export function prepare(
  { parser, choice }: Machine,
  { source, version, collector }: Setting,
  write: (stream: Printed['stream'], text: string) => void,
): Program {
  const heap = assemble(choice, PROFILES[version], collector);
  limitObjects(heap);
  const stdout = (text: string): void => write('stdout', text);
  const stderr = (text: string): void => write('stderr', text);
  return { source, fileName: 'program.py', heap, parser, stdout, stderr };
}

function limitObjects({ counts, memory }: AssembledHeap): void {
  let alive = 0;
  const born = (): void => {
    if (++alive > MOST_OBJECTS) throw new TooLarge();
  };
  before(counts, 'create', born);
  before(counts, 'createContainer', born);
  before(memory, 'free', () => (alive -= 1));
}

/** Runs a program up to a target. `send` hears its output on the way. */
export function replay(
  machine: Machine,
  { setting, target, widths }: Request,
  send?: (output: Printed[]) => void,
): Scene {
  const transcript = new Transcript(send);
  const output = transcript.all;
  let latest: Step | undefined;
  let earlier: Portrait | undefined;
  let scene: Scene | undefined;

  try {
    const program = prepare(machine, setting, (stream, text) => transcript.write(stream, text));
    const sampler = widths && new Sampler(program.heap);
    const visit = (step: Step, running: Running): boolean => {
      latest = step;
      const isLast = step.kind === 'end';
      const isWanted = !target.collection || step.kind === 'collection-started';
      if (!isLast && !(step.index >= target.step && isWanted)) {
        if (step.index === target.step - 1 && !target.collection) earlier = portray(running);
        return false;
      }
      const views =
        widths && drawViews(running, portray(running, earlier), sampler!.finish(''), widths);
      scene = {
        step: step.index,
        line: step.line,
        isLast,
        output,
        views,
        ...narrate(step, running),
      };
      // The last step goes on through the shutdown, in which finalizers may still print.
      return !isLast;
    };
    const exitCode = runInSteps(program, { step: visit, pulse: () => transcript.flushIfDue() });
    return exitCode ? { ...scene!, title: `Exited with code ${exitCode}` } : scene!;
  } catch (error) {
    const line = error instanceof Refusal ? error.line : (latest?.line ?? 0);
    const step = scene?.step ?? (latest?.index ?? -1) + 1;
    return { step, line, isLast: true, output, kind: 'problem', ...explain(error) };
  }
}

export function explain(error: unknown): Pick<Scene, 'title' | 'explanation'> {
  if (error instanceof TooLarge) {
    return {
      title: 'Too large for the playground',
      explanation: `It holds over ${count(MOST_OBJECTS, 'object')}. The heap-kata command can run it.`,
    };
  }
  if (!(error instanceof Refusal)) return { title: 'The heap failed', explanation: String(error) };
  const kind = error.kind === 'unsupported' ? 'Unsupported Python' : error.kind;
  return {
    title: error.line > 0 ? `${kind} on line ${error.line}` : kind,
    explanation: error.message,
  };
}
