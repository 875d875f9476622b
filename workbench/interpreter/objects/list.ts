import { type ListBody, type ListObject, Slots } from '#given';
import type { BinaryOperator } from '../compiler/bytecode';
import { containerType, type Members } from '../core/define';
import { error, valueError } from '../core/errors';
import { showOnce, toIndex } from '../core/protocols';
import type { Runtime } from '../core/runtime';
import { isList, newList, type SliceBody } from '../core/sequences';
import { NativeSignature } from '../core/signature';
import { fitSlice, isSlice } from '../core/slices';
import { type PyObject, typeOf } from '../core/types';
import { extendList } from './list-extend';
import { appendItem } from './list-packing';
import { assignSlice } from './list-slices';
import { sortList } from './list-sort';
import {
  compareItems,
  countItems,
  itemsIn,
  itemsOf,
  positionOf,
  repeated,
  search,
  sequenceMethods,
  showItems,
  sliceBetween,
} from './sequence';
import { constructHead, freeListOfHeads } from './sequence-heads';
import { listIterator, listReverseIterator, newSequenceIterator } from './sequence-iterators';

const HEAD_SIZE = 40;
const CONSTRUCTOR = new NativeSignature('list(iterable?)');

export const listType = containerType<ListBody>((rt) => {
  const { lists } = rt.heap;
  return {
    name: 'list',
    size: HEAD_SIZE,
    subclassable: true,
    freeList: freeListOfHeads(rt, HEAD_SIZE),
    dealloc: (self) => lists.clear(self),
    clear: (self) => lists.clear(self),
    traverse: (self, visit) => lists.traverse(self, visit),
    sizeOf: (self) => lists.sizeOf(self) - typeOf(self).headerSize,

    construct: (type) => constructHead(rt, type, (plain) => lists.create(plain, [])),
    initialize: (self, args, keywords) => refill(rt, self, CONSTRUCTOR.bind(rt, args, keywords)[0]),
    repr: (self) => showOnce(rt, self, '[...]', () => `[${showItems(rt, self)}]`),
    hash: null,
    compare(self, other, operator): PyObject | boolean | undefined {
      if (!isList(rt, other)) return undefined;
      const isEquality = operator === '==' || operator === '!=';
      if (isEquality && countItems(self) !== countItems(other)) return operator === '!=';
      return compareItems(rt, self, other, operator);
    },
    binary(self, other, operator, reflected): PyObject | undefined {
      if (operator === '+' && !reflected && isList(rt, other)) {
        return newList(rt, itemsOf(self).concat(itemsOf(other)));
      }
      const items = operator === '*' ? repeated(rt, self, other) : undefined;
      return items && newList(rt, items);
    },
    inPlace: (self, other, operator) => changeInPlace(rt, self, other, operator),

    length: (self) => self.body.slots.length,
    contains: (self, item) => search(rt, self, item) >= 0,
    iterate: (self) => newSequenceIterator(rt, listIterator, self),
    getItem(self, key): PyObject {
      if (isSlice(rt, key)) return copySlice(rt, self, key.body);
      const position = positionOf(rt, self, key, 'index');
      return rt.own(self.body.slots.get(position));
    },
    setItem(self, key, value): void {
      if (isSlice(rt, key)) return assignSlice(rt, self, key.body, value);
      const position = positionOf(rt, self, key, 'assignment index');
      if (value !== null) lists.set(self, position, value);
      else if (!rt.profile.containerTypes.deletingAnItemShrinks) {
        rt.dropAll(self.body.slots.splice(position, 1));
      } else lists.replace(self, position, position + 1, []);
    },
    getSlice: (self, start, stop) => copySlice(rt, self, sliceBetween(rt, start, stop)),
    setSlice: (self, start, stop, value) =>
      assignSlice(rt, self, sliceBetween(rt, start, stop), value),
    members: () => ({
      methods: { ...sequenceMethods(rt), ...commonMethods(rt), ...versionMethods(rt) },
    }),
  };
});

function refill(rt: Runtime, list: ListObject, iterable: PyObject | undefined): void {
  rt.heap.lists.clear(list);
  if (iterable === undefined) return;
  if (rt.profile.containerTypes.listConstructorAsksLength) {
    const length = typeOf(iterable).length?.(iterable) ?? 0;
    if (length > 0 && countItems(list) === 0) rt.heap.lists.setCapacity(list, length);
  }
  extendList(rt, list, iterable);
}

function copySlice(rt: Runtime, list: ListObject, slice: SliceBody): ListObject {
  return newList(
    rt,
    itemsIn(
      list,
      fitSlice(rt, slice, () => countItems(list)),
    ),
  );
}

function changeInPlace(
  rt: Runtime,
  list: ListObject,
  other: PyObject,
  operator: BinaryOperator,
): PyObject | undefined {
  if (operator === '+') extendList(rt, list, other);
  else {
    const items = operator === '*' ? repeated(rt, list, other) : undefined;
    if (items === undefined) return undefined;
    if (items.length > 0) rt.heap.lists.extend(list, items.slice(countItems(list)));
    else if (countItems(list) > 0) rt.heap.lists.clear(list);
  }
  return rt.own(list);
}

function commonMethods(rt: Runtime): Members<ListObject>['methods'] {
  const { lists } = rt.heap;
  return {
    'append(item)'(self, item): void {
      if (rt.profile.containerTypes.appendingShrinks)
        lists.resize(self, self.body.slots.length + 1);
      appendItem(rt, self, item);
    },
    'extend(iterable)': (self, iterable) => extendList(rt, self, iterable),
    'insert(index, item)'(self, where, item): void {
      const index = toIndex(rt, where);
      const length = countItems(self);
      const position = index < 0 ? Math.max(0, index + length) : Math.min(index, length);
      lists.replace(self, position, position, [item]);
    },
    'pop(index?)'(self, where?: PyObject): PyObject {
      const index = where === undefined ? -1 : toIndex(rt, where);
      const length = countItems(self);
      if (index >= -length && index < length) return lists.pop(self, (index + length) % length);
      throw error(
        rt,
        'IndexError',
        length === 0 ? 'pop from empty list' : 'pop index out of range',
      );
    },
    'remove(value)'(self, value): void {
      const position = search(rt, self, value);
      if (position < 0) throw valueError(rt, 'list.remove(x): x not in list');
      if (position < countItems(self)) lists.replace(self, position, position + 1, []);
    },
    'reverse()'({ body }): void {
      body.slots = new Slots(body.slots.toArray().reverse());
    },
    '__reversed__()': (self) =>
      newSequenceIterator(rt, listReverseIterator, self, countItems(self) - 1),
  };
}

function versionMethods(rt: Runtime): Members<ListObject>['methods'] {
  if (!rt.profile.containerTypes.classicSequences) {
    return {
      'clear()': (self) => rt.heap.lists.clear(self),
      'copy()': (self) => newList(rt, itemsOf(self)),
      'sort(*, key=, reverse=)': (self, key, reverse) => sortList(rt, self, { key, reverse }),
    };
  }
  return {
    'sort(cmp=, key=, reverse=)': (self, cmp, key, reverse) =>
      sortList(rt, self, { cmp, key, reverse }),
    '__setslice__(start, stop, items)': (self, start, stop, items) =>
      assignSlice(rt, self, sliceBetween(rt, start, stop), items),
    '__delslice__(start, stop)': (self, start, stop) =>
      assignSlice(rt, self, sliceBetween(rt, start, stop), null),
  };
}
