// Runs a program twice, on the machine alone and translated, and tells the two runs apart if it can.
import { compileFunction } from 'node:vm';
import { PROFILES, type Version } from '#given';
import { assemble } from '../heap/assemble';
import type { Collector } from '../heap/collectors';
import { REFERENCE } from '../heap/reference';
import {
  createTranslator,
  type Inspector,
  type Program,
  type PythonParser,
  Refusal,
  runProgram,
} from '../interpreter';

export interface Subject {
  readonly source: string | Uint8Array;
  readonly version: Version;
  readonly collector?: Collector;
}

/** How many blocks go into each line of a run's story. */
const BLOCKS_PER_LINE = 256;

/** The first line at which the runs' stories differ, or undefined. `heat` is the translator's. */
export function findDifference(
  subject: Subject,
  parser: PythonParser,
  heat: number,
): string | undefined {
  const plain = storyOf(subject, parser);
  const translated = storyOf(subject, parser, createTranslator(compileFunction, heat));
  const at = plain.findIndex((line, index) => line !== translated[index]);
  return at < 0 ? undefined : `Not translated: ${plain[at]}\nTranslated:     ${translated[at]}`;
}

/** What a run prints and, as a hash, each object that dies: its block, and the line it dies at. */
function storyOf(
  { source, version, collector }: Subject,
  parser: PythonParser,
  translator?: Program['translator'],
): string[] {
  const story: string[] = [];
  const heap = assemble(REFERENCE, PROFILES[version], collector);
  let inspector: Inspector | undefined;
  let [hash, blocks] = [0, 0];
  const tell = (text: string): void => void story.push(`${text} (${blocks} freed, hash ${hash})`);
  const free = heap.memory.free.bind(heap.memory);
  heap.memory.free = (object): void => {
    const line = inspector?.currentLine() ?? 0;
    hash = (Math.imul(hash, 31) + object.address + object.size + line) | 0;
    if (++blocks % BLOCKS_PER_LINE === 0) tell(`At line ${line}`);
    free(object);
  };
  const atStart = (started: Inspector): void => void (inspector = started);
  try {
    const program = { source, fileName: 'program.py', heap, parser, translator, atStart };
    tell(`Exit code ${runProgram({ ...program, stdout: tell, stderr: tell })}`);
  } catch (thrown) {
    tell(
      thrown instanceof Refusal
        ? `${thrown.line}: ${thrown.message}`
        : `${(thrown as Error).stack}`,
    );
  }
  return story;
}
