import { stripVTControlCharacters } from 'node:util';

export interface Failure {
  readonly title: string;
  readonly message: string;
  /** The lines of the learner's code and of the test that led to it, innermost first. */
  readonly places: readonly string[];
  /** The function that is not written yet, if that is the cause. */
  readonly missingBody: string | undefined;
  /** Whether the code had to be stopped, or brought its process down. */
  readonly ranAway: boolean;
}

const FRAME = /^\s+at .*$\n?/gm;
const PLACE = /(?:chapters|tests)[\\/]\d\d-[^:()\n]*\.ts:\d+/g;

/** Takes apart the text of an error, with its stack. */
export function readFailure(title: string, coloured: string): Failure {
  const text = stripVTControlCharacters(coloured);
  const frames = text.match(FRAME)?.join('') ?? '';
  const places = (frames.match(PLACE) ?? []).map((place) => place.replaceAll('\\', '/'));
  return {
    title,
    message: text
      .replace(FRAME, '')
      .replace(/^(Rule|Chapter|Runaway|HeapCheck)?Error: /, '')
      .trim(),
    places: [...new Set(places)],
    missingBody: /([\w$#]+\(\)) is not written yet/.exec(text)?.[1],
    ranAway: text.startsWith('RunawayError'),
  };
}

/** An error's message and stack, each once. */
export function textOf({ message, stack }: { message: string; stack?: string | null }): string {
  return stack?.includes(message) ? stack : `${message}\n${stack ?? ''}`;
}

/** What a test is called inside its task, which is the outermost block. */
export function titleInTask(blocks: readonly string[], title: string): string {
  return [...blocks.slice(1), title].join(' › ');
}

export const CANNOT_START = 'The tests cannot start';

/** Starts the message of a failure that is no task's. */
export const NO_INTERPRETER =
  'The supplied interpreter does not load. Your chapters are not at fault.';
