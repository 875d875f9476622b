// A Python task is tested by running an exam after it, as one program. Each check prints a line.
import type { AssembledHeap } from '#kit';

export interface Check {
  readonly rule: string;
  readonly operation: string;
  readonly actual: string;
  readonly expected: string;
}

/** The last check of an exam that ran to its end. */
export const LAST = 'the end of the exam';

export function withExam(source: string, file: string, numbers: readonly number[]): string {
  const [common, exam] = ['common.py', file].map((name) => {
    const text = kitHost.readProgram(`tests/14-leaks/exams/${name}`).source;
    return typeof text === 'string' ? text : new TextDecoder().decode(text);
  });
  const ending = [`examine([${numbers.join(', ')}])`, `check(JOB, "${LAST}", 0, 0)`];
  return [source, common, exam, ...ending, ''].join('\n');
}

/** Makes every collection find nothing, so that only the counts can free an object. */
export function withoutCollector(heap: AssembledHeap): AssembledHeap {
  heap.generations.collect = () => ({ collected: 0, uncollectable: 0 });
  return heap;
}

export function checksIn(output: string): Check[] {
  return [...output.matchAll(/^check\t(.*)\t(.*)\t(.*)\t(.*)$/gm)].map(
    ([, rule, operation, actual, expected]) => ({ rule, operation, actual, expected }),
  );
}
