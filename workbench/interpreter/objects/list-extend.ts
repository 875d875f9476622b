import { type DictObject, type ListObject, NO_ADDRESS } from '#given';
import { forEachEntry } from '../core/dicts';
import { typeError } from '../core/errors';
import { isIterable, iterate, next, storedItems } from '../core/iteration';
import type { Runtime } from '../core/runtime';
import { newList, newTuple } from '../core/sequences';
import type { PyObject } from '../core/types';
import { asDictPart, type DictPart } from './dict-iterators';
import { appendItem } from './list-packing';
import { appendProgression } from './list-runs';
import { drainProgression } from './range-progression';
import { itemsOf, lengthHint } from './sequence';

/** The room that a list makes for an iterable that cannot tell its length. */
const GUESSED_LENGTH = 8;

/** `list.extend(iterable)`. */
export function extendList(rt: Runtime, list: ListObject, iterable: PyObject): void {
  const items = iterable === list ? itemsOf(list) : storedItems(rt, iterable);
  if (items !== null) return rt.heap.lists.extend(list, items);
  if (rt.profile.extendsEmptyListsExactly && extendFromDict(rt, list, iterable)) return;

  const { lists } = rt.heap;
  rt.consume(iterate(rt, iterable), (iterator) => {
    makeRoom(rt, list, iterable);
    const progression = drainProgression(iterator, list.body.capacity - list.body.slots.length);
    if (progression !== null) appendProgression(rt, list, progression);
    for (let item = next(rt, iterator); item !== null; item = next(rt, iterator)) {
      appendItem(rt, list, item);
      rt.drop(item);
    }
    // The guess may have been too high.
    lists.resize(list, list.body.slots.length);
  });
}

function makeRoom(rt: Runtime, list: ListObject, iterable: PyObject): void {
  const expected = lengthHint(rt, iterable, GUESSED_LENGTH);
  const isSet = iterable.type === rt.types.set || iterable.type === rt.types.frozenset;
  const isExact = rt.profile.extendsEmptyListsExactly && list.body.address === NO_ADDRESS && !isSet;
  if (isExact && expected > 0) rt.heap.lists.setCapacity(list, expected + (expected % 2));
  else rt.heap.lists.resize(list, list.body.slots.length + expected);
}

/** Reads a dict or its view without an iterator. False for anything else. */
function extendFromDict(rt: Runtime, list: ListObject, iterable: PyObject): boolean {
  const source = asDictPart(rt, iterable);
  if (source === null) return false;
  rt.heap.lists.resize(list, list.body.slots.length + source.dict.body.used);
  appendPart(rt, list, source.dict, source.part);
  return true;
}

/** Appends a dict's keys, its values, or a pair for each of its items. */
export function appendPart(rt: Runtime, list: ListObject, dict: DictObject, part: DictPart): void {
  const { lists } = rt.heap;
  forEachEntry(rt, dict, (key, value) => {
    if (part !== 'items') lists.append(list, part === 'keys' ? key : value);
    else rt.consume(newTuple(rt, [key, value]), (pair) => lists.append(list, pair));
  });
}

/** A new list of an iterable's items: `PySequence_List`. */
export function listFrom(rt: Runtime, iterable: PyObject): ListObject {
  return rt.consume(newList(rt), (list) => {
    extendList(rt, list, iterable);
    return rt.own(list);
  });
}

/** Lends an iterable's items to `use`, by way of a list unless it is one: `PySequence_Fast`. */
export function withSequence<Value>(
  rt: Runtime,
  iterable: PyObject,
  notIterable: string,
  use: (items: readonly PyObject[]) => Value,
): Value {
  const items = storedItems(rt, iterable);
  if (items !== null) return use(items);
  if (!isIterable(rt, iterable)) throw typeError(rt, notIterable);
  const list = rt.consume(iterate(rt, iterable), (iterator) => listFrom(rt, iterator));
  return rt.consume(list, () => use(itemsOf(list)));
}
