import type { ListObject, TupleObject } from '#given';
import type { Comparison } from '../compiler/bytecode';
import { bind, lookup } from '../core/attributes';
import { call } from '../core/calls';
import type { Members } from '../core/define';
import { error, payForMatching, swallow, typeError, valueError } from '../core/errors';
import { equal, richCompare, satisfies } from '../core/operators';
import { repr, toIndex } from '../core/protocols';
import { guardRecursion } from '../core/recursion';
import type { Runtime } from '../core/runtime';
import { isTuple, type SliceBody } from '../core/sequences';
import { withRoomFor } from '../core/sizes';
import { fitSlice, type SliceRange } from '../core/slices';
import { type PyObject, typeName, typeOf } from '../core/types';

// What lists and tuples have in common. A list may change whenever Python code runs, so these
// functions read its length afresh, and hold on to each item that they hand to such code.

export type Sequence = ListObject | TupleObject;

export function countItems({ body }: Sequence): number {
  return 'slots' in body ? body.slots.length : body.length;
}

/** The item at an index that is in range, borrowed. */
export function itemAt({ body }: Sequence, index: number): PyObject {
  return 'slots' in body ? body.slots.get(index) : body[index];
}

/** The items as they are now, borrowed. */
export function itemsOf({ body }: Sequence): readonly PyObject[] {
  return 'slots' in body ? body.slots.toArray() : body;
}

/** The items that a slice selects, borrowed. */
export function itemsIn(self: Sequence, { start, step, count }: SliceRange): PyObject[] {
  if ('slots' in self.body) self.body.slots.settle();
  const items: PyObject[] = [];
  for (let index = 0; index < count; index++) items.push(itemAt(self, start + index * step));
  return items;
}

export function sliceBetween(rt: Runtime, start: PyObject, stop: PyObject): SliceBody {
  return { start, stop, step: rt.none };
}

/** The position that a subscript means. `role` is `index` or `assignment index`. */
export function positionOf(rt: Runtime, self: Sequence, key: PyObject, role: string): number {
  const { name } = typeOf(self).layout;
  const index = typeOf(key).index?.(key);
  if (index === undefined) {
    throw typeError(rt, rt.profile.containerTypes.messages.badIndex(name, typeName(key)));
  }
  const length = countItems(self);
  if (index >= -length && index < length) return Number(index) + (index < 0 ? length : 0);
  if (typeof index === 'bigint' && BigInt.asIntN(64, index) !== index) {
    throw error(rt, 'IndexError', `cannot fit '${typeName(key)}' into an index-sized integer`);
  }
  throw error(rt, 'IndexError', `${name} ${role} out of range`);
}

/** The items of `self * factor`, borrowed, or undefined if the factor is no integer. */
export function repeated(rt: Runtime, self: Sequence, factor: PyObject): PyObject[] | undefined {
  if (typeOf(factor).index === undefined) return undefined;
  const times = Math.max(0, toIndex(rt, factor));
  const items = itemsOf(self);
  const length = withRoomFor(rt, items.length * times);
  const result: PyObject[] = [];
  for (let index = 0; index < length; index++) result.push(items[index % items.length]);
  return result;
}

/** The first position from `start` up to `stop` that holds something equal to `item`, or -1. */
export function search(
  rt: Runtime,
  self: Sequence,
  item: PyObject,
  start = 0,
  stop = Infinity,
): number {
  const matches = (candidate: PyObject): boolean => equal(rt, candidate, item);
  for (let index = start; index < stop && index < countItems(self); index++) {
    if (rt.consume(rt.own(itemAt(self, index)), matches)) return index;
  }
  return -1;
}

/** The reprs of the items, with commas between them. */
export function showItems(rt: Runtime, self: Sequence): string {
  const shown: string[] = [];
  for (let index = 0; index < countItems(self); index++) {
    shown.push(rt.consume(rt.own(itemAt(self, index)), (item) => repr(rt, item)));
  }
  return shown.join(', ');
}

/** The first items that differ decide. If there are none, the lengths do. */
export function compareItems(
  rt: Runtime,
  left: Sequence,
  right: Sequence,
  operator: Comparison,
): PyObject | boolean {
  return guardRecursion(rt, ' in comparison', () => {
    for (let index = 0; index < countItems(left) && index < countItems(right); index++) {
      const [a, b] = [rt.own(itemAt(left, index)), rt.own(itemAt(right, index))];
      try {
        if (equal(rt, a, b)) continue;
        if (operator === '==' || operator === '!=') return operator === '!=';
        return richCompare(rt, a, b, operator);
      } finally {
        rt.drop(a);
        rt.drop(b);
      }
    }
    return satisfies(countItems(left) - countItems(right), operator);
  });
}

/** `count`, `index` and, in Python 2, `__getslice__`. */
export function sequenceMethods(rt: Runtime): Members<Sequence>['methods'] {
  const { classicSequences, messages } = rt.profile.containerTypes;
  return {
    'count(value)'(self, value): number {
      let count = 0;
      for (let at = search(rt, self, value); at >= 0; at = search(rt, self, value, at + 1)) count++;
      return count;
    },
    'index(value, start?, stop?)'(self, value, from?: PyObject, to?: PyObject): number {
      const slice = sliceBetween(rt, from ?? rt.none, to ?? rt.none);
      const { start, stop } = fitSlice(rt, slice, countItems(self));
      const position = search(rt, self, value, start, stop);
      if (position >= 0) return position;
      if (isTuple(rt, self)) throw valueError(rt, 'tuple.index(x): x not in tuple');
      throw valueError(
        rt,
        messages.notInList(() => repr(rt, value)),
      );
    },
    ...(classicSequences && {
      '__getslice__(start, stop)': (self, start, stop) =>
        typeOf(self).layout.getSlice!(self, start, stop),
    }),
  };
}

/** How many items an iterable expects to give, or `guess` if it cannot say. */
export function lengthHint(rt: Runtime, iterable: PyObject, guess: number): number {
  try {
    const length = typeOf(iterable).length?.(iterable);
    if (length !== undefined) return length;
    const member = lookup(rt, typeOf(iterable), '__length_hint__');
    payForMatching(rt);
    if (member === null) return guess;
    const method = bind(rt, member, iterable, typeOf(iterable));
    const hint = rt.consume(method, () => call(rt, method));
    return rt.consume(hint, () => Math.max(0, toIndex(rt, hint)));
  } catch (thrown) {
    swallow(rt, thrown, 'TypeError');
    return guess;
  }
}
