// What the commands that run Python say when something goes wrong.
import { getSystemErrorMap } from 'node:util';
import type { LearnerCode } from '../build/learner-code';
import { HeapCheckError } from '../checker';
import { ChapterError } from '../course/ownership';
import type { Refusal } from '../interpreter/refusal';

export function describeFileError(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

export function describeRefusal(fileName: string, { kind, line, message }: Refusal): string {
  const place = line > 0 ? `${fileName}, line ${line}` : fileName;
  return `${place}: ${kind === 'unsupported' ? 'unsupported Python' : kind}: ${message}`;
}

export function describeFault(thrown: unknown, code: LearnerCode | undefined): string {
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
