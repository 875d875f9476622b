import { newContainer } from '../core/allocation';
import { containerType, type TypeDefinition } from '../core/define';
import { replaceField } from '../core/errors';
import type { Runtime } from '../core/runtime';
import type { PyObject } from '../core/types';
import { containerFreeList } from './free-lists';
import { countItems, itemAt, type Sequence } from './sequence';

interface Cursor {
  /** Null once the end has been reached. */
  sequence: Sequence | null;
  index: number;
}

const ITERATOR_SIZE = 32;

function iteratorType(name: string, step: 1 | -1): TypeDefinition {
  return containerType<Cursor>((rt) => {
    const { classicSequences, parkedIterators } = rt.profile.containerTypes;
    const isParked = step === 1 && parkedIterators > 0;
    return {
      name: classicSequences ? name.replace('_', '') : name,
      size: ITERATOR_SIZE,
      owns: ['sequence'],
      freeList: isParked ? containerFreeList(rt, parkedIterators, ITERATOR_SIZE) : undefined,
      next({ body }): PyObject | null {
        const { sequence, index } = body;
        if (sequence === null) return null;
        if (index >= 0 && index < countItems(sequence)) {
          body.index += step;
          return rt.own(itemAt(sequence, index));
        }
        replaceField(rt, body, 'sequence', null);
        return null;
      },
      members: () => ({
        methods: {
          '__length_hint__()'({ body: { sequence, index } }): number {
            if (sequence === null || index >= countItems(sequence)) return 0;
            return step === 1 ? countItems(sequence) - index : index + 1;
          },
        },
      }),
    };
  });
}

export const listIterator = iteratorType('list_iterator', 1);
export const listReverseIterator = iteratorType('list_reverseiterator', -1);
export const tupleIterator = iteratorType('tuple_iterator', 1);

export function newSequenceIterator(
  rt: Runtime,
  kind: TypeDefinition,
  sequence: Sequence,
  index = 0,
): PyObject {
  return newContainer<Cursor>(rt, rt.once(kind), { sequence: rt.own(sequence), index });
}
