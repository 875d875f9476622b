import { newContainer } from '../core/allocation';
import { builtinType, type TypeDefinition } from '../core/define';
import { replaceField } from '../core/errors';
import { newInt } from '../core/numbers';
import type { Runtime } from '../core/runtime';
import { isText, newBytes, newText, type StringObject } from '../core/strings';
import type { PyObject } from '../core/types';
import { type BytearrayObject, isBytearray } from './bytes-buffer';

type Sequence = StringObject | BytearrayObject;

/** The item at an index that is in range. */
export function itemAt(rt: Runtime, sequence: Sequence, index: number): PyObject {
  if (isBytearray(sequence)) return newInt(rt, sequence.body.at(index));
  const character = sequence.body.at(index);
  if (isText(rt, sequence)) return newText(rt, character);
  return rt.profile.values.strIsBytes
    ? newBytes(rt, character)
    : newInt(rt, character.charCodeAt(0));
}

function iteratorType(name: string): TypeDefinition {
  return builtinType<{ sequence: Sequence | null; index: number }>((rt) => ({
    name,
    size: 32,
    owns: ['sequence'],
    next({ body }): PyObject | null {
      const { sequence } = body;
      if (sequence === null) return null;
      if (body.index < sequence.body.length) return itemAt(rt, sequence, body.index++);
      replaceField(rt, body, 'sequence', null);
      return null;
    },
    members: () => ({
      methods: {
        '__length_hint__()': ({ body }) =>
          Math.max((body.sequence?.body.length ?? 0) - body.index, 0),
      },
    }),
  }));
}

const textIterator = iteratorType('str_iterator');
const asciiIterator = iteratorType('str_ascii_iterator');
const bytesIterator = iteratorType('bytes_iterator');
const bytearrayIterator = iteratorType('bytearray_iterator');

function iteratorFor(rt: Runtime, sequence: Sequence): TypeDefinition {
  if (isBytearray(sequence)) return bytearrayIterator;
  const isAscii = sequence.body.ceiling <= 0x7f;
  if (!isText(rt, sequence)) return bytesIterator;
  return isAscii && rt.profile.values.asciiTextHasOwnIterator ? asciiIterator : textIterator;
}

export function iterateString(rt: Runtime, sequence: Sequence): PyObject {
  const type = rt.once(iteratorFor(rt, sequence));
  return newContainer(rt, type, { sequence: rt.own(sequence), index: 0 });
}
