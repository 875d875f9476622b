import { ListBody, type ListObject, NO_ADDRESS, Slots } from '#given';
import { getAttribute } from '../core/attributes';
import { call } from '../core/calls';
import { typeError, valueError } from '../core/errors';
import { isInt } from '../core/numbers';
import { compare, isTrue } from '../core/operators';
import type { Runtime } from '../core/runtime';
import { type Arguments, type Keywords, type PyObject, typeName } from '../core/types';
import { listFrom } from './list-extend';
import { type Less, mergeSort } from './list-merge-sort';

/** The arguments of `list.sort`. None means the same as leaving one out. */
export interface SortOptions {
  readonly cmp?: PyObject;
  readonly key?: PyObject;
  readonly reverse?: PyObject;
}

/** The builtin `sorted`. */
export function sorted(rt: Runtime, args: Arguments, keywords: Keywords): PyObject {
  const given = args.length - (keywords?.length ?? 0);
  if (given === 0 || (given > 1 && !rt.profile.containerTypes.classicSequences)) {
    const noun = rt.profile.machine.saysOneArgument ? 'argument' : 'arguments';
    throw typeError(rt, `sorted expected 1 ${noun}, got ${given}`);
  }
  return rt.consume(listFrom(rt, args[0]), (list) => {
    const sort = getAttribute(rt, list, 'sort');
    rt.drop(rt.consume(sort, () => call(rt, sort, args.slice(1), keywords)));
    return rt.own(list);
  });
}

export function sortList(rt: Runtime, list: ListObject, options: SortOptions): void {
  // The list looks empty meanwhile, so that the code which a comparison runs cannot disturb it.
  const original = list.body;
  const standIn = (list.body = new ListBody());
  try {
    original.slots = new Slots(sortItems(rt, original.slots.toArray(), options));
    if (standIn.address !== NO_ADDRESS) throw valueError(rt, 'list modified during sort');
  } finally {
    rt.heap.lists.clear(list);
    list.body = original;
  }
}

function sortItems(rt: Runtime, items: PyObject[], { cmp, key, reverse }: SortOptions): PyObject[] {
  const backwards = reverse !== undefined && isTrue(rt, reverse);
  const less = lessThan(rt, cmp ?? rt.none);
  // Reversing before and after keeps equal items in their first order.
  const sort = <T>(all: T[], isLess: Less<T>): T[] =>
    backwards ? mergeSort(all.reverse(), isLess).reverse() : mergeSort(all, isLess);
  if (key === undefined || key === rt.none) return sort(items, less);

  let keyed: { item: PyObject; key: PyObject }[] = [];
  try {
    for (const item of items) keyed.push({ item, key: call(rt, key, [item]) });
    keyed = sort(keyed, (a, b) => less(a.key, b.key));
    return keyed.map(({ item }) => item);
  } finally {
    for (const pair of keyed) rt.drop(pair.key);
  }
}

function lessThan(rt: Runtime, cmp: PyObject): Less<PyObject> {
  if (cmp === rt.none) return (a, b) => compare(rt, a, b, '<');
  const isNegative = (order: PyObject): boolean => {
    if (isInt(rt, order)) return order.body < 0;
    throw typeError(rt, `comparison function must return int, not ${typeName(order)}`);
  };
  return (a, b) => rt.consume(call(rt, cmp, [a, b]), isNegative);
}
