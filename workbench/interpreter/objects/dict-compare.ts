import type { DictObject } from '#given';
import type { Comparison } from '../compiler/bytecode';
import { dictFind, dictGet, forEachEntry } from '../core/dicts';
import { compare, equal, satisfies } from '../core/operators';
import { guardRecursion } from '../core/recursion';
import type { Runtime } from '../core/runtime';
import type { PyObject } from '../core/types';
import type { Hash } from '../numeric/hash';

export function compareDicts(
  rt: Runtime,
  left: DictObject,
  right: DictObject,
  operator: Comparison,
): boolean | undefined {
  return guardRecursion(rt, ' in comparison', () => {
    if (operator === '==' || operator === '!=') {
      const areEqual =
        left.body.used === right.body.used &&
        forEachEntry(rt, left, (key, value, hash) => hasItem(rt, right, key, value, hash));
      return areEqual === (operator === '==');
    }
    if (!rt.profile.containerTypes.classicDicts) return undefined;
    return satisfies(classicOrder(rt, left, right), operator);
  });
}

function hasItem(
  rt: Runtime,
  dict: DictObject,
  key: PyObject,
  value: PyObject,
  hash: Hash,
): boolean {
  const position = dictFind(rt, dict, key, hash);
  if (position < 0) return false;
  return rt.consume(rt.own(dict.body.entries[position]!.value), (found) => equal(rt, value, found));
}

/** Python 2 orders dicts by length, and then by the smallest item that each has and the other lacks. */
function classicOrder(rt: Runtime, left: DictObject, right: DictObject): number {
  if (left.body.used !== right.body.used) return left.body.used - right.body.used;
  const [a, b] = [smallestDifference(rt, left, right), smallestDifference(rt, right, left)];
  if (a === null || b === null) return 0;
  const order = (x: PyObject, y: PyObject): number =>
    equal(rt, x, y) ? 0 : compare(rt, x, y, '<') ? -1 : 1;
  return order(a, b) || order(dictGet(rt, left, a) ?? a, dictGet(rt, right, b) ?? b);
}

function smallestDifference(rt: Runtime, dict: DictObject, other: DictObject): PyObject | null {
  let smallest: PyObject | null = null;
  forEachEntry(rt, dict, (key, value, hash) => {
    if (smallest !== null && compare(rt, smallest, key, '<')) return;
    if (!hasItem(rt, other, key, value, hash)) smallest = key;
  });
  return smallest;
}
