import type { TupleObject } from '#given';
import { newContainer } from '../core/allocation';
import { call, splitArguments } from '../core/calls';
import type { TypeDefinition } from '../core/define';
import { typeError, valueError } from '../core/errors';
import { isIterable, iterate, next } from '../core/iteration';
import { isTrue } from '../core/operators';
import { withPacking } from '../core/packing';
import type { Runtime } from '../core/runtime';
import { NativeSignature } from '../core/signature';
import type { Arguments, Keywords, PyObject } from '../core/types';
import { blankTuple, buildTuple, nextTuple } from './iterators-tuples';
import { constructedBy, libraryType, offers } from './library';

// Python 3's `zip`, `map` and `filter`, which Python 2 has in `itertools`.

/** A tuple of iterators, one for each iterable. `complain` may reword the error for a bad one. */
export function iterateAll(
  rt: Runtime,
  iterables: Arguments,
  complain: (position: number) => string | null = (): null => null,
): TupleObject {
  return buildTuple(rt, iterables.length, (index) => {
    const complaint = isIterable(rt, iterables[index]) ? null : complain(index + 1);
    if (complaint !== null) throw typeError(rt, complaint);
    return iterate(rt, iterables[index]);
  })!;
}

/** The same with the complaint of `zip` and its relations. */
export function iterateForZip(rt: Runtime, name: string, iterables: Arguments): TupleObject {
  return iterateAll(rt, iterables, (position) => {
    const complaint = rt.profile.library.messages.zipNeedsIterable(position);
    return complaint && `${name} ${complaint}`;
  });
}

/** Several iterators that advance together. */
interface InStep {
  iterators: TupleObject;
  /** Whether it is an error for one to end before the others. */
  strict: boolean;
}

function parseStrict(
  rt: Runtime,
  name: string,
  args: Arguments,
  keywords: Keywords,
): { positional: Arguments; strict: boolean } {
  const { positional } = splitArguments(args, keywords);
  const signature = new NativeSignature(
    offers(rt, `${name}(strict)`) ? `${name}(*, strict=)` : `${name}()`,
  );
  const strict = signature.bind(rt, args.slice(positional.length), keywords).at(0);
  return { positional, strict: strict !== undefined && isTrue(rt, strict) };
}

function nextInStep(rt: Runtime, name: string, body: InStep, index: number): PyObject | null {
  const iterators = body.iterators.body;
  const item = next(rt, iterators[index]);
  if (item !== null || !body.strict) return item;

  const mismatch = (position: number, relation: string): unknown => {
    const others = position === 1 ? 'argument 1' : `arguments 1-${position}`;
    return valueError(rt, `${name}() argument ${position + 1} is ${relation} than ${others}`);
  };
  if (index > 0) throw mismatch(index, 'shorter');
  for (let other = 1; other < iterators.length; other++) {
    const extra = next(rt, iterators[other]);
    rt.drop(extra);
    if (extra !== null) throw mismatch(other, 'longer');
  }
  return null;
}

export const zipType = libraryType<InStep & { spare: TupleObject }>('zip', 40, (rt) => ({
  subclassable: true,
  owns: ['iterators', 'spare'],
  construct(type, args, keywords): PyObject {
    const { positional, strict } = parseStrict(rt, 'zip', args, keywords);
    const iterators = iterateForZip(rt, type.layout.name, positional);
    return newContainer(rt, type, { iterators, strict, spare: blankTuple(rt, positional.length) });
  },
  next: ({ body }) =>
    body.iterators.body.length === 0
      ? null
      : nextTuple(rt, body.spare, (index) => nextInStep(rt, 'zip', body, index)),
}));

export const mapType = libraryType<InStep & { callable: PyObject }>('map', 32, (rt) => ({
  subclassable: true,
  owns: ['iterators', 'callable'],
  construct(type, args, keywords): PyObject {
    const { positional, strict } = parseStrict(rt, 'map', args, keywords);
    if (positional.length < 2) {
      throw typeError(rt, `${type.layout.name}() must have at least two arguments.`);
    }
    const iterators = iterateAll(rt, positional.slice(1));
    return newContainer(rt, type, { iterators, strict, callable: rt.own(positional[0]) });
  },
  next({ body }): PyObject | null {
    const { length } = body.iterators.body;
    if (rt.profile.library.eagerBuiltins) {
      const items = buildTuple(rt, length, (index) => nextInStep(rt, 'map', body, index));
      return items && applyOrKeep(rt, body.callable, items);
    }
    const items: PyObject[] = [];
    try {
      while (items.length < length) {
        const item = nextInStep(rt, 'map', body, items.length);
        if (item === null) return null;
        items.push(item);
      }
      return call(rt, body.callable, items);
    } finally {
      rt.dropAll(items);
    }
  },
}));

/** Python 2's maps call a function with an owned tuple's items or, given None, give the tuple. */
export function applyOrKeep(rt: Runtime, callable: PyObject, items: TupleObject): PyObject {
  if (callable === rt.none) return items;
  const packing = { args: items.body, keywords: null, tuple: items, dict: null };
  return rt.consume(items, () => withPacking(rt, packing, () => call(rt, callable, items.body)));
}

/** Whether `predicate(item)` is true. None stands for the item itself. */
export function passes(rt: Runtime, predicate: PyObject, item: PyObject): boolean {
  if (predicate === rt.none || predicate === rt.types.bool.object) return isTrue(rt, item);
  return rt.consume(call(rt, predicate, [item]), (verdict) => isTrue(rt, verdict));
}

/** The next item that `accept` likes, owned, or null at the end. */
export function nextAccepted(
  rt: Runtime,
  iterator: PyObject,
  accept: (item: PyObject) => boolean,
): PyObject | null {
  for (let item = next(rt, iterator); item !== null; item = next(rt, iterator)) {
    const kept = rt.consume(item, (candidate) => (accept(candidate) ? rt.own(candidate) : null));
    if (kept !== null) return kept;
  }
  return null;
}

/** An iterator, and a function to call with its items. */
export interface Applying {
  iterator: PyObject;
  callable: PyObject;
}

export function applying(rt: Runtime, callable: PyObject, iterable: PyObject): Applying {
  return { iterator: iterate(rt, iterable), callable: rt.own(callable) };
}

export const APPLYING_FIELDS = {
  owns: ['iterator', 'callable'],
  dropOrder: ['callable', 'iterator'],
} as const;

function filteringType(latestName: string, name: string, wanted: boolean): TypeDefinition {
  return libraryType<Applying>(latestName, 32, (rt) => ({
    ...APPLYING_FIELDS,
    ...constructedBy(rt, `${name}(predicate, iterable)`, (predicate, iterable) =>
      applying(rt, predicate, iterable),
    ),
    next: ({ body }) =>
      nextAccepted(rt, body.iterator, (item) => passes(rt, body.callable, item) === wanted),
  }));
}

export const filterType = filteringType('filter', 'filter', true);
export const filterFalseType = filteringType('itertools.filterfalse', 'filterfalse', false);
