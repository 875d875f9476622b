import type { ListObject, TupleObject } from '#given';
import { filled } from '../core/allocation';
import { call, withArgumentTuple } from '../core/calls';
import { replaceField, typeError } from '../core/errors';
import { forEach, isIterable, iterate, next, withItems } from '../core/iteration';
import type { Runtime } from '../core/runtime';
import { isTuple, newList, newTuple } from '../core/sequences';
import { withRoomFor } from '../core/sizes';
import { isStr, newBytes, newText, type StringObject } from '../core/strings';
import { type Arguments, type PyObject, typeOf } from '../core/types';
import { applyOrKeep, iterateForZip, nextAccepted, passes } from './iterators-lazy';
import { buildTuple } from './iterators-tuples';
import { lengthHint } from './sequence';

// Python 2's `map`, `filter` and `zip`. Each guesses its list's length, which shows in its size.

/** A list that starts with `guess` slots, takes all that `produce` gives, and is then cut to fit. */
function guessedList(rt: Runtime, guess: number, produce: () => PyObject | null): ListObject {
  const { lists } = rt.heap;
  return filled(
    rt,
    newList(rt, new Array<PyObject>(withRoomFor(rt, guess)).fill(rt.none)),
    (list) => {
      let length = 0;
      for (let item = produce(); item !== null; item = produce(), length++) {
        if (length < guess) lists.set(list, length, item);
        else lists.append(list, item);
        rt.drop(item);
      }
      if (length < guess) lists.replace(list, length, guess, []);
    },
  );
}

export function eagerZip(rt: Runtime, iterables: Arguments): ListObject {
  if (iterables.length === 0) return newList(rt);
  const lengths = iterables.map((iterable) => lengthHint(rt, iterable, -1));
  const guess = lengths.includes(-1) ? 10 : Math.min(...lengths);
  return rt.consume(iterateForZip(rt, 'zip', iterables), ({ body }) =>
    guessedList(rt, guess, () => buildTuple(rt, body.length, (index) => next(rt, body[index]))),
  );
}

export function eagerMap(rt: Runtime, [callable, ...iterables]: Arguments): PyObject {
  if (iterables.length === 0) throw typeError(rt, 'map() requires at least two args');
  if (callable === rt.none && iterables.length === 1) {
    return call(rt, rt.types.list.object, iterables);
  }
  const iterators: PyObject[] = [];
  try {
    for (const iterable of iterables) {
      const complaint = `argument ${iterators.length + 2} to map() must support iteration`;
      if (!isIterable(rt, iterable)) throw typeError(rt, complaint);
      iterators.push(iterate(rt, iterable));
    }
    const guess = Math.max(...iterables.map((iterable) => lengthHint(rt, iterable, 8)));
    const active = new Set(iterators.keys());
    return guessedList(rt, guess, () => {
      const items = nextPadded(rt, iterators, active);
      if (active.size > 0) return applyOrKeep(rt, callable, items);
      rt.drop(items);
      return null;
    });
  } finally {
    rt.dropAll(iterators);
  }
}

/** An item from each iterator, with None for those that have ended and so leave `active`. */
function nextPadded(rt: Runtime, iterators: Arguments, active: Set<number>): TupleObject {
  return buildTuple(rt, iterators.length, (index) => {
    const item = active.has(index) ? next(rt, iterators[index]) : null;
    if (item === null) active.delete(index);
    return item ?? rt.newNone();
  })!;
}

export function eagerFilter(rt: Runtime, predicate: PyObject, iterable: PyObject): PyObject {
  const accept = (item: PyObject): boolean => passes(rt, predicate, item);
  if (isTuple(rt, iterable)) return newTuple(rt, iterable.body.filter(accept));
  if (isStr(rt, iterable)) {
    const make = typeOf(iterable).layout === rt.types.text ? newText : newBytes;
    return withItems(rt, iterable, (characters) => {
      const kept = characters.filter(accept) as StringObject[];
      return make(rt, kept.map(({ body }) => body.value).join(''));
    });
  }
  // C makes one tuple for all the calls of the predicate, even if there will be none.
  return withArgumentTuple(rt, [rt.none], () =>
    rt.consume(iterate(rt, iterable), (iterator) =>
      guessedList(rt, lengthHint(rt, iterable, 8), () => nextAccepted(rt, iterator, accept)),
    ),
  );
}

/** `functools.reduce`, which Python 2 also has as a builtin. */
export function reduce(
  rt: Runtime,
  combine: PyObject,
  iterable: PyObject,
  initial?: PyObject,
): PyObject {
  if (!isIterable(rt, iterable)) throw typeError(rt, 'reduce() arg 2 must support iteration');
  const soFar = { total: initial === undefined ? null : rt.own(initial) };
  try {
    forEach(rt, iterable, (item) => {
      const { total } = soFar;
      replaceField(rt, soFar, 'total', total ? call(rt, combine, [total, item]) : rt.own(item));
    });
    if (soFar.total === null) throw typeError(rt, rt.profile.library.messages.emptyReduce);
    return rt.own(soFar.total);
  } finally {
    rt.drop(soFar.total);
  }
}
