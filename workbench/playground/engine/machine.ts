// Sets a program up on a new heap, and words what can go wrong with it.
import { PROFILES } from '#given';
import { assemble, type AssembledHeap } from '../../heap/assemble';
import type { Choice } from '../../heap/reference';
import { type Program, type PythonParser, Refusal } from '../../interpreter';
import { before } from '../../plot/clock';
import type { Setting } from '../link';
import type { Printed, Scene } from '../protocol';
import { learnersFunctionIn } from './learner';
import { count } from './narration';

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

export function explain(error: unknown): Pick<Scene, 'title' | 'explanation'> {
  if (error instanceof TooLarge) {
    return {
      title: 'Too large for the playground',
      explanation: `It holds over ${count(MOST_OBJECTS, 'object')}. The heap-kata command can run it.`,
    };
  }
  if (!(error instanceof Refusal)) {
    const name = learnersFunctionIn(error);
    return { title: name ? `Your ${name} failed` : 'The heap failed', explanation: String(error) };
  }
  const kind = error.kind === 'unsupported' ? 'Unsupported Python' : error.kind;
  return {
    title: error.line > 0 ? `${kind} on line ${error.line}` : kind,
    explanation: error.message,
  };
}
