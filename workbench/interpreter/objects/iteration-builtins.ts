import { iterate } from '../core/iteration';
import type { ModuleSpec } from '../core/modules';
import type { VariadicFunction } from '../core/natives';
import type { Runtime } from '../core/runtime';
import { newSlice } from '../core/sequences';
import { refuseKeywords } from '../core/signature';
import type { Arguments, PyObject } from '../core/types';
import { callUntil, enumerateType, reversedType } from './iterators';
import { eagerFilter, eagerMap, eagerZip, reduce } from './iterators-eager';
import { filterType, mapType, zipType } from './iterators-lazy';
import { typesByName } from './library';
import { rangeType } from './range';
import { eagerRange, xrangeType } from './range-classic';

/** The builtins that make or walk sequences. */
export function iterationBuiltins(rt: Runtime): ModuleSpec {
  // CPython's start-up always leaves a spare slice behind.
  rt.drop(newSlice(rt, rt.none, rt.none, rt.none));

  const types = { slice: rt.types.slice, ...typesByName(rt, enumerateType, reversedType) };
  const functions = {
    'iter(source, sentinel?)': (source: PyObject, sentinel?: PyObject): PyObject =>
      sentinel === undefined ? iterate(rt, source) : callUntil(rt, source, sentinel),
  };
  if (!rt.profile.library.eagerBuiltins) {
    const lazy = typesByName(rt, rangeType, zipType, mapType, filterType);
    return { functions, types: { ...types, ...lazy } };
  }

  const byPosition =
    (name: string, run: (rt: Runtime, args: Arguments) => PyObject): VariadicFunction =>
    (args, keywords) => {
      refuseKeywords(rt, name, keywords);
      return run(rt, args);
    };
  return {
    types: { ...types, ...typesByName(rt, xrangeType) },
    functions: {
      ...functions,
      'reduce(function, iterable, initial?)': (combine, iterable, initial) =>
        reduce(rt, combine, iterable, initial),
      'range(first, stop?, step?)': (...bounds) => eagerRange(rt, bounds),
      'filter(predicate, iterable)': (predicate, iterable) => eagerFilter(rt, predicate, iterable),
    },
    variadic: { map: byPosition('map', eagerMap), zip: byPosition('zip', eagerZip) },
  };
}
