import type { Holder } from '#given';
import { call, splitArguments } from '../core/calls';
import { replaceField, typeError, valueError } from '../core/errors';
import { forEach } from '../core/iteration';
import type { ModuleSpec } from '../core/modules';
import { isFloat, isInt, newFloat, newInt } from '../core/numbers';
import { binary, compare, isTrue } from '../core/operators';
import type { Runtime } from '../core/runtime';
import { isStr } from '../core/strings';
import type { Arguments, Keywords, PyObject } from '../core/types';
import { sorted } from '../objects/list-sort';

/** The builtins that boil an iterable down to one value. */
export function reducingBuiltins(rt: Runtime): ModuleSpec {
  const order = (left: PyObject, right: PyObject): number =>
    compare(rt, left, right, '==') ? 0 : compare(rt, left, right, '<') ? -1 : 1;
  return {
    functions: {
      'all(iterable)': (iterable) => forEach(rt, iterable, (item) => isTrue(rt, item)),
      'any(iterable)': (iterable) => !forEach(rt, iterable, (item) => !isTrue(rt, item)),
      'sum(iterable, start=)': (iterable, start?: PyObject) => sum(rt, iterable, start),
      ...(rt.profile.machine.ordersAnything && { 'cmp(left, right)': order }),
    },
    variadic: {
      min: (args, keywords) => extreme(rt, 'min', args, keywords),
      max: (args, keywords) => extreme(rt, 'max', args, keywords),
      sorted: (args, keywords) => sorted(rt, args, keywords),
    },
  };
}

function sum(rt: Runtime, iterable: PyObject, start: PyObject | undefined): PyObject {
  if (start !== undefined && isStr(rt, start))
    throw typeError(rt, "sum() can't sum strings [use ''.join(seq) instead]");
  const total = { value: start === undefined ? newInt(rt, 0) : rt.own(start) } as Holder;
  // What rounding has lost so far, where the version keeps track of that (Neumaier's method).
  let lost = 0;
  try {
    forEach(rt, iterable, (item) => {
      const before = total.value!;
      const after = binary(rt, before, item, '+');
      if (
        rt.profile.machine.compensatesSums &&
        isFloat(rt, before) &&
        isFloat(rt, after) &&
        (isFloat(rt, item) || isInt(rt, item))
      ) {
        const [a, b] = [before.body, Number(item.body)];
        lost += Math.abs(a) >= Math.abs(b) ? a - after.body + b : b - after.body + a;
      }
      replaceField(rt, total, 'value', after);
    });
    const result = total.value!;
    return lost !== 0 && Number.isFinite(lost) && isFloat(rt, result)
      ? newFloat(rt, result.body + lost)
      : rt.own(result);
  } finally {
    rt.drop(total.value);
  }
}

function extreme(rt: Runtime, name: 'min' | 'max', args: Arguments, keywords: Keywords): PyObject {
  const { positional, named } = splitArguments(args, keywords);
  const { messages } = rt.profile.machine;
  const unknown = keywords?.find((keyword) => keyword !== 'key' && keyword !== 'default');
  if (unknown !== undefined) throw typeError(rt, messages.unknownKeyword(name, unknown));
  if (positional.length === 0) throw typeError(rt, `${name} expected at least 1 argument, got 0`);

  const key = named.get('key') ?? rt.none;
  const best: Holder = { value: null };
  const bestRank: Holder = { value: null };
  const consider = (item: PyObject): void =>
    rt.consume(key === rt.none ? rt.own(item) : call(rt, key, [item]), (rank) => {
      if (bestRank.value !== null && !compare(rt, rank, bestRank.value, name === 'min' ? '<' : '>'))
        return;
      rt.counts.assign(bestRank, rank);
      rt.counts.assign(best, item);
    });
  try {
    if (positional.length === 1) forEach(rt, positional[0], consider);
    else positional.forEach(consider);
    const result = best.value ?? named.get('default');
    if (result === undefined) throw valueError(rt, messages.emptyExtreme(name));
    return rt.own(result);
  } finally {
    rt.dropAll([bestRank.value, best.value]);
  }
}
