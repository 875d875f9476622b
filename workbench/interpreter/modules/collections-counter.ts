import type { DictObject } from '#given';
import { attach } from '../../heap/attach';
import { callMethod, getAttribute } from '../core/attributes';
import { call, splitArguments } from '../core/calls';
import { dictGet, dictSet, forEachEntry, isDict, newDict } from '../core/dicts';
import { unsupported } from '../core/errors';
import { contains, forEach } from '../core/iteration';
import { newInt } from '../core/numbers';
import { binary, compare } from '../core/operators';
import { getItem, repr, setItem, toIndex } from '../core/protocols';
import type { Runtime } from '../core/runtime';
import { listOfOwned, newTuple } from '../core/sequences';
import { nameObject } from '../core/strings';
import {
  type Arguments,
  builtinBaseOf,
  isInstance,
  type Keywords,
  type PyObject,
  type PyType,
  typeName,
  typeOf,
} from '../core/types';
import { forEachMapped, isReadAsTable, updateDict } from '../objects/dict-merge';
import { mergeSort } from '../objects/list-merge-sort';
import { imported, type Keep, keptEntries, type Pair, withLocals } from './python-written';
import { libraryClass, type Methods } from './weakref/library-class';

/** Makes an owned count out of two borrowed ones. */
type Combine = (mine: PyObject, theirs: PyObject) => PyObject;

export function counterType(rt: Runtime): PyType {
  const { classes } = rt.profile.library;
  const copy = (self: PyObject): PyObject => call(rt, typeOf(self).object, [self]);
  return libraryClass(rt, {
    name: 'Counter',
    module: 'collections',
    base: rt.types.dict,
    variadic: {
      __init__: (self, args, keywords) => tally(rt, self, '+', args, keywords),
      update: (self, args, keywords) => tally(rt, self, '+', args, keywords),
      subtract: (self, args, keywords) => tally(rt, self, '-', args, keywords),
    },
    methods: {
      '__missing__(key)': () => 0,
      '__delitem__(key)': (self, key) => {
        if (contains(rt, self, key)) builtinBaseOf(typeOf(self)).setItem!(self, key, null);
      },
      '__repr__()': (self) => show(rt, self),
      'copy()': copy,
      'most_common(n=)'(self, limit = rt.none): PyObject {
        const count = limit === rt.none ? Infinity : Math.max(0, toIndex(rt, limit));
        return withLocals(rt, (keep) => {
          const pairs = ranked(rt, keep, self).slice(0, count);
          return listOfOwned(
            rt,
            pairs.map(({ key, value }) => newTuple(rt, [key, value])),
          );
        });
      },
      'elements()': (self) =>
        withLocals(rt, (keep) => {
          const [chain, repeat] = ['chain', 'repeat'].map((name) =>
            keep(imported(rt, 'itertools', name)),
          );
          const runs = keptEntries(rt, keep, self as DictObject).map(({ key, value }) =>
            keep(call(rt, repeat, [key, value])),
          );
          return call(rt, chain, runs);
        }),
      ...(classes.countersAreMultisets && multisetMethods(rt)),
      ...operators(rt),
    },
  });
}

function multisetMethods(rt: Runtime): Methods {
  const refuse = (): never => {
    throw unsupported('ordering Counters');
  };
  return {
    'total()': (self) =>
      withLocals(rt, (keep) =>
        call(rt, keep(getAttribute(rt, rt.services.importModule('builtins'), 'sum')), [
          keep(callMethod(rt, self, 'values')),
        ]),
      ),
    '__eq__(other)': (self, other) =>
      isInstance(other, rt.once(counterType))
        ? withLocals(rt, (keep) =>
            keysOf(rt, keep, self, other).every((key) =>
              compare(rt, keep(getItem(rt, self, key)), keep(getItem(rt, other, key)), '=='),
            ),
          )
        : rt.own(rt.notImplemented),
    ...Object.fromEntries(['lt', 'le', 'gt', 'ge'].map((name) => [`__${name}__(other)`, refuse])),
  };
}

function ranked(rt: Runtime, keep: Keep, self: PyObject): Pair[] {
  return mergeSort(keptEntries(rt, keep, self as DictObject), (a, b) =>
    compare(rt, b.value, a.value, '<'),
  );
}

function show(rt: Runtime, self: PyObject): string {
  const items = withLocals(rt, (keep) =>
    ranked(rt, keep, self).map(({ key, value }) => `${repr(rt, key)}: ${repr(rt, value)}`),
  );
  return `${typeOf(self).name}(${items.length === 0 ? '' : `{${items.join(', ')}}`})`;
}

function tally(
  rt: Runtime,
  self: PyObject,
  sign: '+' | '-',
  args: Arguments,
  keywords: Keywords,
): void {
  const { positional, named } = splitArguments(args, keywords);
  const [source = rt.none] = positional;
  const add = (key: PyObject, amount: PyObject): void =>
    withLocals(rt, (keep) =>
      setItem(rt, self, key, keep(binary(rt, keep(getItem(rt, self, key)), amount, sign))),
    );
  if (isDict(rt, source)) {
    if (sign === '+' && isReadAsTable(rt, self) && self.body.used === 0)
      updateDict(rt, self, source);
    else if (isReadAsTable(rt, source)) forEachEntry(rt, source, add);
    else forEachMapped(rt, source, add);
  } else if (source !== rt.none) {
    rt.consume(newInt(rt, 1), (one) => forEach(rt, source, (key) => add(key, one)));
  }
  named.forEach((amount, name) => add(nameObject(rt, name), amount));
}

/** The keys of two counters, borrowed, each once. */
function keysOf(rt: Runtime, keep: Keep, self: PyObject, other: PyObject): PyObject[] {
  if (!isDict(rt, other)) throw unsupported(`combining a Counter with a ${typeName(other)}`);
  const [mine, theirs] = [self, other].map((it) =>
    keptEntries(rt, keep, it as DictObject).map(({ key }) => key),
  );
  return [...mine, ...theirs.filter((key) => dictGet(rt, self as DictObject, key) === null)];
}

function operators(rt: Runtime): Methods {
  const combinations: Record<string, Combine> = {
    add: (mine, theirs) => binary(rt, mine, theirs, '+'),
    sub: (mine, theirs) => binary(rt, mine, theirs, '-'),
    or: (mine, theirs) => rt.own(compare(rt, mine, theirs, '<') ? theirs : mine),
    and: (mine, theirs) => rt.own(compare(rt, mine, theirs, '<') ? mine : theirs),
  };
  const methods: Methods = {};
  for (const [stem, combine] of Object.entries(combinations)) {
    attach(methods, {
      [`__${stem}__(other)`](self, other): PyObject {
        if (!isInstance(other, rt.once(counterType))) return rt.own(rt.notImplemented);
        return rt.consume(combined(rt, self, other, combine), (counts) =>
          call(rt, rt.once(counterType).object, [counts]),
        );
      },
    });
    if (rt.profile.containerTypes.classicDicts) continue;
    attach(methods, {
      [`__i${stem}__(other)`]: (self, other) =>
        rt.consume(combined(rt, self, other, combine), (counts) => {
          rt.drop(callMethod(rt, self, 'clear'));
          updateDict(rt, self as DictObject, counts);
          return rt.own(self);
        }),
    });
  }
  return methods;
}

/** A dict of the combined counts that are above zero. */
function combined(rt: Runtime, self: PyObject, other: PyObject, combine: Combine): DictObject {
  return withLocals(rt, (keep) => {
    const [counts, zero] = [keep(newDict(rt)), keep(newInt(rt, 0))];
    for (const key of keysOf(rt, keep, self, other)) {
      const count = keep(combine(keep(getItem(rt, self, key)), keep(getItem(rt, other, key))));
      if (compare(rt, count, zero, '>')) dictSet(rt, counts, key, count);
    }
    return rt.own(counts);
  });
}
