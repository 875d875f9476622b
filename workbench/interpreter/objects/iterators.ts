import type { TupleObject } from '#given';
import { filled, newContainer } from '../core/allocation';
import { callSpecial, lookup } from '../core/attributes';
import { call } from '../core/calls';
import { isDict } from '../core/dicts';
import { isError, replaceField, swallow, typeError } from '../core/errors';
import { iterate, next } from '../core/iteration';
import type { ModuleSpec } from '../core/modules';
import type { VariadicFunction } from '../core/natives';
import { type Integer, newInt } from '../core/numbers';
import { equal } from '../core/operators';
import { getItem, lengthOf, toInteger } from '../core/protocols';
import type { Runtime } from '../core/runtime';
import { newSlice } from '../core/sequences';
import { NativeSignature, refuseKeywords } from '../core/signature';
import { type Arguments, type PyObject, typeName, typeOf } from '../core/types';
import { add } from '../numeric/integer';
import { eagerFilter, eagerMap, eagerZip, reduce } from './iterators-eager';
import { filterType, mapType, zipType } from './iterators-lazy';
import { blankTuple, nextTuple } from './iterators-tuples';
import { libraryType, typesByName } from './library';
import { rangeType } from './range';
import { eagerRange, xrangeType } from './range-classic';

/** The builtins that make or walk sequences. */
export function iterationBuiltins(rt: Runtime): ModuleSpec {
  // CPython's start-up always leaves a spare slice behind.
  rt.drop(newSlice(rt, rt.none, rt.none, rt.none));

  const types = { slice: rt.types.slice, ...typesByName(rt, enumerateType, reversedType) };
  const functions = {
    'iter(source, sentinel?)': (source: PyObject, sentinel?: PyObject): PyObject =>
      sentinel === undefined ? iterate(rt, source) : callUntil(rt, source, sentinel),
  };
  if (!rt.profile.library.eagerBuiltins) {
    const lazy = typesByName(rt, rangeType, zipType, mapType, filterType);
    return { functions, types: { ...types, ...lazy } };
  }

  const byPosition =
    (name: string, run: (rt: Runtime, args: Arguments) => PyObject): VariadicFunction =>
    (args, keywords) => {
      refuseKeywords(rt, name, keywords);
      return run(rt, args);
    };
  return {
    types: { ...types, ...typesByName(rt, xrangeType) },
    functions: {
      ...functions,
      'reduce(function, iterable, initial?)': (combine, iterable, initial) =>
        reduce(rt, combine, iterable, initial),
      'range(first, stop?, step?)': (...bounds) => eagerRange(rt, bounds),
      'filter(predicate, iterable)': (predicate, iterable) => eagerFilter(rt, predicate, iterable),
    },
    variadic: { map: byPosition('map', eagerMap), zip: byPosition('zip', eagerZip) },
  };
}

interface EnumerateBody {
  index: Integer;
  /** These two are null only while it is being made. */
  iterator: PyObject | null;
  spare: TupleObject | null;
}

const ENUMERATE = new NativeSignature('enumerate(iterable!, start=)');

const enumerateType = libraryType<EnumerateBody>('enumerate', 48, (rt) => ({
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

const reversedType = libraryType<{ sequence: PyObject | null; index: number }>(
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

function callUntil(rt: Runtime, callable: PyObject, sentinel: PyObject): PyObject {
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
