import type { TupleObject } from '#given';
import { filled, newContainer } from '../core/allocation';
import { callSpecial, lookup } from '../core/attributes';
import { call } from '../core/calls';
import { isDict } from '../core/dicts';
import { isError, replaceField, swallow, typeError } from '../core/errors';
import { iterate, next } from '../core/iteration';
import { type Integer, newInt } from '../core/numbers';
import { equal } from '../core/operators';
import { getItem, lengthOf, toInteger } from '../core/protocols';
import type { Runtime } from '../core/runtime';
import { NativeSignature } from '../core/signature';
import { type PyObject, typeName, typeOf } from '../core/types';
import { add } from '../numeric/integer';
import { blankTuple, nextTuple } from './iterators-tuples';
import { libraryType } from './library';

// `enumerate`, `reversed`, and `iter` with a sentinel.

interface EnumerateBody {
  index: Integer;
  /** These two are null only while it is being made. */
  iterator: PyObject | null;
  spare: TupleObject | null;
}

const ENUMERATE = new NativeSignature('enumerate(iterable!, start=)');

export const enumerateType = libraryType<EnumerateBody>('enumerate', 48, (rt) => ({
  owns: ['iterator', 'spare'],
  subclassable: true,
  construct(type, args, keywords): PyObject {
    const [iterable, start] = ENUMERATE.bind(rt, args, keywords);
    const index = start === undefined ? 0 : toInteger(rt, start);
    // The object comes first, so a collection that it starts cannot untrack the blank tuple.
    const made = newContainer<EnumerateBody>(rt, type, { index, iterator: null, spare: null });
    return filled(rt, made, ({ body }) => {
      body.iterator = iterate(rt, iterable);
      body.spare = blankTuple(rt, 2);
    });
  },
  next({ body }): PyObject | null {
    const item = next(rt, body.iterator!);
    if (item === null) return null;
    const index = newInt(rt, body.index);
    body.index = add(body.index, 1);
    return nextTuple(rt, body.spare!, (position) => (position === 0 ? index : item));
  },
}));

const REVERSED = new NativeSignature('reversed(sequence)');

export const reversedType = libraryType<{ sequence: PyObject | null; index: number }>(
  'reversed',
  32,
  (rt) => ({
    subclassable: true,
    owns: ['sequence'],
    construct(type, args, keywords): PyObject {
      const [sequence] = REVERSED.bind(rt, args, keywords);
      const method = lookup(rt, typeOf(sequence), '__reversed__');
      if (method !== null && method !== rt.none) return callSpecial(rt, sequence, '__reversed__')!;
      if (method !== null || typeOf(sequence).getItem === undefined || isDict(rt, sequence)) {
        throw typeError(rt, rt.profile.library.messages.notReversible(typeName(sequence)));
      }
      const index = lengthOf(rt, sequence) - 1;
      return newContainer(rt, type, { sequence: rt.own(sequence), index });
    },
    next({ body }): PyObject | null {
      const { sequence } = body;
      if (sequence === null) return null;
      try {
        if (body.index >= 0) {
          return rt.consume(newInt(rt, body.index--), (index) => getItem(rt, sequence, index));
        }
      } catch (thrown) {
        swallow(rt, thrown, isError(rt, thrown, 'StopIteration') ? 'StopIteration' : 'IndexError');
      }
      replaceField(rt, body, 'sequence', null);
      return null;
    },
    members: () => ({
      methods: {
        '__length_hint__()': ({ body: { sequence, index } }) =>
          sequence === null || lengthOf(rt, sequence) <= index ? 0 : index + 1,
      },
    }),
  }),
);

export function callUntil(rt: Runtime, callable: PyObject, sentinel: PyObject): PyObject {
  if (typeOf(callable).call === undefined) throw typeError(rt, 'iter(v, w): v must be callable');
  const body = { callable: rt.own(callable), sentinel: rt.own(sentinel) };
  return newContainer(rt, rt.once(callableIterator), body);
}

const callableIterator = libraryType<{ callable: PyObject | null; sentinel: PyObject | null }>(
  'callable_iterator',
  32,
  (rt) => ({
    owns: ['callable', 'sentinel'],
    next({ body }): PyObject | null {
      if (body.callable === null) return null;
      try {
        const item = rt.consume(call(rt, body.callable), (result) =>
          body.sentinel === null || equal(rt, body.sentinel, result) ? null : rt.own(result),
        );
        if (item !== null) return item;
      } catch (thrown) {
        swallow(rt, thrown, 'StopIteration');
      }
      const { callable, sentinel } = body;
      body.callable = body.sentinel = null;
      rt.dropAll([callable, sentinel]);
      return null;
    },
  }),
);
