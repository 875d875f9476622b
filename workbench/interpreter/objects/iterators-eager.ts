import type { ListObject, TupleObject } from '#given';
import { callSpecial } from '../core/attributes';
import { call } from '../core/calls';
import { typeError } from '../core/errors';
import { iterate, next, withItems } from '../core/iteration';
import { lengthOf, toIndex } from '../core/protocols';
import type { Runtime } from '../core/runtime';
import { isTuple, newList, newTuple } from '../core/sequences';
import { isStr, newBytes, newText, type StringObject } from '../core/strings';
import { type Arguments, type PyObject, typeOf } from '../core/types';
import { applyOrKeep, iterateAll, iterateForZip, nextAccepted, passes } from './iterators-lazy';
import { buildTuple } from './iterators-tuples';
import { filled } from './library';

// Python 2's `map`, `filter` and `zip`. Each guesses its list's length, which shows in its size.

/** How many items an iterable expects to give, or null if it cannot say. */
export function expectedLength(rt: Runtime, iterable: PyObject): number | null {
  if (typeOf(iterable).length !== undefined) return lengthOf(rt, iterable);
  const hint = callSpecial(rt, iterable, '__length_hint__');
  return hint && rt.consume(hint, () => (hint === rt.notImplemented ? null : toIndex(rt, hint)));
}

/** A list that starts with `guess` slots, takes all that `produce` gives, and is then cut to fit. */
function guessedList(rt: Runtime, guess: number, produce: () => PyObject | null): ListObject {
  const { lists } = rt.heap;
  return filled(rt, newList(rt, new Array<PyObject>(guess).fill(rt.none)), (list) => {
    let length = 0;
    for (let item = produce(); item !== null; item = produce(), length++) {
      if (length < guess) lists.set(list, length, item);
      else lists.append(list, item);
      rt.drop(item);
    }
    if (length < guess) lists.replace(list, length, guess, []);
  });
}

export function eagerZip(rt: Runtime, iterables: Arguments): ListObject {
  if (iterables.length === 0) return newList(rt);
  const lengths = iterables.map((iterable) => expectedLength(rt, iterable) ?? -1);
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
  const complain = (position: number): string =>
    `argument ${position + 1} to map() must support iteration`;
  return rt.consume(iterateAll(rt, iterables, complain), (iterators) => {
    const guess = Math.max(...iterables.map((iterable) => expectedLength(rt, iterable) ?? 8));
    const active = new Set(iterators.body.keys());
    return guessedList(rt, guess, () => {
      const items = nextPadded(rt, iterators, active);
      if (active.size > 0) return applyOrKeep(rt, callable, items);
      rt.drop(items);
      return null;
    });
  });
}

/** An item from each iterator, with None for those that have ended and so leave `active`. */
function nextPadded(rt: Runtime, { body }: TupleObject, active: Set<number>): TupleObject {
  return buildTuple(rt, body.length, (index) => {
    const item = active.has(index) ? next(rt, body[index]) : null;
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
  return rt.consume(iterate(rt, iterable), (iterator) =>
    guessedList(rt, expectedLength(rt, iterable) ?? 8, () => nextAccepted(rt, iterator, accept)),
  );
}
