import { call } from '../core/calls';
import { inThisVersion, type ModuleDefinition } from '../core/modules';
import { isRealName } from '../core/real-names';
import { reduce } from '../objects/iterators-eager';
import { lruCache, newCache } from './functools-cache';
import { cachedPropertyType } from './functools-cached-property';
import { newKey, totalOrdering } from './functools-ordering';
import { partialType } from './functools-partial';
import { updateWrapperFunction, wrapperDefaults } from './functools-wraps';

export const functoolsModule: ModuleDefinition = (rt) => {
  const { assigned, updated } = rt.once(wrapperDefaults);
  const updateWrapper = rt.once(updateWrapperFunction);
  return inThisVersion(rt, 'functools', {
    types: {
      partial: rt.once(partialType),
      ...(isRealName(rt, 'functools', 'cached_property') && {
        cached_property: cachedPropertyType(rt),
      }),
    },
    values: {
      WRAPPER_ASSIGNMENTS: rt.own(assigned),
      WRAPPER_UPDATES: rt.own(updated),
      update_wrapper: rt.own(updateWrapper),
    },
    functions: {
      'reduce(function, iterable, initial?)': (combine, iterable, initial) =>
        reduce(rt, combine, iterable, initial),
      'wraps(wrapped!, assigned=, updated=)': (wrapped, names = assigned, dicts = updated) =>
        call(
          rt,
          rt.once(partialType).object,
          [updateWrapper, wrapped, names, dicts],
          ['wrapped', 'assigned', 'updated'],
        ),
      'lru_cache(maxsize=, typed=)': (maxsize, typed) => lruCache(rt, maxsize, typed),
      'cache(function)': (callable) => newCache(rt, callable, Infinity, false),
      'cmp_to_key(mycmp!)': (comparison) => newKey(rt, comparison, null),
      'total_ordering(cls!)': (target) => totalOrdering(rt, target),
    },
  });
};
