import { OLDEST } from '#given';
import type { Phase } from '../../heap/events';
import type { Scene } from '../protocol';
import type { Running, Step } from './steps';

export type Narration = Pick<Scene, 'kind' | 'title' | 'explanation'>;

const PHASES: Readonly<Record<Phase, readonly [string, string]>> = {
  'counts-copied': ['Counts copied', 'Each candidate has a working copy of its count, gcRefs.'],
  'references-subtracted': [
    'Internal references subtracted',
    'Only references from outside the candidates are left. The dict of globals may be a candidate too.',
  ],
  'unreachable-moved': [
    'Unreachable objects set aside',
    'A candidate stays if a reference from outside leads to it. The rest are garbage.',
  ],
  cleared: ['Garbage cleared', 'Its references are dropped, so its counts fall to zero.'],
};

export function count(number: number, noun: string): string {
  return `${number.toLocaleString('en-GB')} ${noun}${number === 1 ? '' : 's'}`;
}

/** What a step means, for a reader. */
export function narrate(step: Step, { heap, collecting }: Running): Narration {
  const collection = (title: string, explanation: string): Narration => ({
    kind: 'collection',
    title,
    explanation,
  });
  switch (step.kind) {
    case 'line':
      return {
        kind: 'line',
        title: `Line ${step.line} is next`,
        explanation: collecting > 0 ? 'The collector has called this code.' : '',
      };
    case 'end':
      return {
        kind: 'end',
        title: 'Finished',
        explanation: 'This is the heap after the last line, before Python shuts down.',
      };
    case 'collection-started':
      if (heap.collector !== 'cpython') {
        const size = step.generation === OLDEST ? 'major' : 'minor';
        return collection(`A ${size} collection starts`, 'It keeps what the roots lead to.');
      }
      return collection(
        `A collection of generation ${step.generation} starts`,
        step.generation === 0
          ? 'Its candidates are the youngest containers.'
          : 'Its candidates are the containers of that generation and of the younger ones.',
      );
    case 'collection-phase':
      return collection(...PHASES[step.phase]);
    case 'collection-finished':
      return collection(
        'The collection is over',
        `It collected ${count(step.tally.collected, 'object')}.`,
      );
  }
}
