import { POINTER_SIZE, type TupleObject } from '#given';
import { adopt } from '../core/allocation';
import { containerType } from '../core/define';
import { forEach, iterate, next, storedItems } from '../core/iteration';
import { hashOf, showOnce } from '../core/protocols';
import { guardRecursion } from '../core/recursion';
import type { Runtime } from '../core/runtime';
import { isTuple, newList, newTuple, type SliceBody, tupleOfOwned } from '../core/sequences';
import { NativeSignature } from '../core/signature';
import { withRoomFor } from '../core/sizes';
import { fitSlice, isSlice } from '../core/slices';
import { type PyObject, typeOf } from '../core/types';
import { hashTuple } from '../numeric/hash';
import {
  compareItems,
  itemsIn,
  lengthHint,
  positionOf,
  repeated,
  search,
  sequenceMethods,
  showItems,
  sliceBetween,
} from './sequence';
import { newSequenceIterator, tupleIterator } from './sequence-iterators';

const MOST_PARKED_OF_EACH_LENGTH = 2000;
/** The room that a tuple makes for an iterable that cannot tell its length. */
const GUESSED_LENGTH = 10;
/** Where the length is not guessed, this many items or more are gathered in a list. */
const ITEMS_THAT_NEED_A_LIST = 8;
const CONSTRUCTOR = new NativeSignature('tuple(iterable?)');

export const tupleType = containerType<readonly PyObject[]>((rt) => {
  const { tuples, freeLists } = rt.heap;
  const { tupleHeadSize, longestParkedTuple } = rt.profile.containerTypes;
  const largestParked = rt.profile.gcHeaderSize + tupleHeadSize + longestParkedTuple * POINTER_SIZE;
  return {
    name: 'tuple',
    size: tupleHeadSize,
    subclassable: true,
    freeList: freeLists.create(MOST_PARKED_OF_EACH_LENGTH, largestParked),
    dealloc: (self) => tuples.dealloc(self),
    traverse: (self, visit) => tuples.traverse(self, visit),
    canUntrack: (self) => tuples.canUntrack(self),
    sizeOf: (self) => self.size - typeOf(self).headerSize,

    construct(type, args, keywords): PyObject {
      const iterable = CONSTRUCTOR.bind(rt, args, keywords).at(0);
      const tuple = iterable === undefined ? newTuple(rt, []) : tupleFrom(rt, iterable);
      if (type === rt.types.tuple) return tuple;
      return rt.consume(tuple, ({ body }) => adopt(rt, tuples.createInstance(type, body)));
    },
    repr: (self) =>
      showOnce(
        rt,
        self,
        '(...)',
        () => `(${showItems(rt, self)}${self.body.length === 1 ? ',' : ''})`,
      ),
    hash: ({ body }) =>
      guardRecursion(rt, '', () =>
        hashTuple(
          body.map((item) => hashOf(rt, item)),
          rt.profile,
        ),
      ),
    compare: (self, other, operator) =>
      isTuple(rt, other) ? compareItems(rt, self, other, operator) : undefined,
    binary(self, other, operator, reflected): PyObject | undefined {
      if (operator === '+' && !reflected && isTuple(rt, other)) return concatenate(rt, self, other);
      const items = operator === '*' ? repeated(rt, self, other) : undefined;
      return items && reuseOrMake(rt, self, items);
    },

    length: (self) => self.body.length,
    contains: (self, item) => search(rt, self, item) >= 0,
    iterate: (self) => newSequenceIterator(rt, tupleIterator, self),
    getItem: (self, key) =>
      isSlice(rt, key)
        ? copySlice(rt, self, key.body)
        : rt.own(self.body[positionOf(rt, self, key, 'index')]),
    getSlice: (self, start, stop) => copySlice(rt, self, sliceBetween(rt, start, stop)),
    members: () => ({ methods: sequenceMethods(rt) }),
  };
});

/** A tuple of borrowed items that C allocates before it has them, and so tracks whatever they are. */
export function newTrackedTuple(rt: Runtime, items: readonly PyObject[]): TupleObject {
  const tuple = newTuple(rt, items);
  if (items.length > 0) rt.heap.cycles.track(tuple);
  return tuple;
}

/** `tuple(iterable)`. */
export function tupleFrom(rt: Runtime, iterable: PyObject): TupleObject {
  if (iterable.type === rt.types.tuple) return rt.own(iterable as TupleObject);
  const stored = storedItems(rt, iterable);
  if (stored !== null) return newTuple(rt, stored);
  if (rt.profile.containerTypes.guessesTupleLength) return tupleByGuessing(rt, iterable);

  const items: PyObject[] = [];
  let list: PyObject | null = null;
  try {
    forEach(rt, iterable, (item) => {
      if (withRoomFor(rt, items.push(rt.own(item))) === ITEMS_THAT_NEED_A_LIST) list = newList(rt);
    });
    return newTrackedTuple(rt, items);
  } finally {
    rt.dropAll([...items, list]);
  }
}

/** The tuple comes from the free list for the guessed length, but will die into that for its own. */
function tupleByGuessing(rt: Runtime, iterable: PyObject): TupleObject {
  return rt.consume(iterate(rt, iterable), (iterator) => {
    const guess = lengthHint(rt, iterable, GUESSED_LENGTH);
    const items: PyObject[] = [];
    const fill = (): void => {
      for (let item = next(rt, iterator); item !== null; item = next(rt, iterator))
        withRoomFor(rt, items.push(item));
    };
    // A tracing collector cannot resize an object.
    if (guess === 0 || rt.heap.collector !== 'cpython') {
      fill();
      return tupleOfOwned(rt, items);
    }
    const started = rt.counts.createContainer(rt.types.tuple, items, guess * POINTER_SIZE);
    return rt.consume(started, (tuple) => {
      fill();
      if (items.length === 0) return newTuple(rt, []);
      const size = rt.types.tuple.size + items.length * POINTER_SIZE;
      if (size !== tuple.size) tuple.address = rt.heap.allocator.reallocate(tuple.address, size);
      tuple.size = size;
      rt.heap.cycles.track(tuple);
      return rt.own(tuple);
    });
  });
}

/** A tuple never changes, so it can stand for a copy of itself. */
function reuseOrMake(rt: Runtime, tuple: TupleObject, items: readonly PyObject[]): TupleObject {
  const isSame = tuple.type === rt.types.tuple && items.length === tuple.body.length;
  return isSame ? rt.own(tuple) : newTrackedTuple(rt, items);
}

function concatenate(rt: Runtime, left: TupleObject, right: TupleObject): TupleObject {
  const items = left.body.concat(right.body);
  if (rt.profile.containerTypes.classicSequences) return newTuple(rt, items);
  return reuseOrMake(rt, left.body.length === 0 ? right : left, items);
}

function copySlice(rt: Runtime, tuple: TupleObject, slice: SliceBody): TupleObject {
  const range = fitSlice(rt, slice, tuple.body.length);
  const items = itemsIn(tuple, range);
  return range.step === 1 ? reuseOrMake(rt, tuple, items) : newTrackedTuple(rt, items);
}
