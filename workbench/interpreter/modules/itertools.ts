import { inThisVersion, type ModuleDefinition } from '../core/modules';
import { filterFalseType, filterType, mapType, zipType } from '../objects/iterators-lazy';
import { typesByName } from '../objects/library';
import { COMBINING_TYPES } from './itertools-combining';
import { GROUPING_TYPES } from './itertools-grouping';
import { SELECTING_TYPES } from './itertools-selecting';
import { SOURCE_TYPES } from './itertools-sources';
import { tee } from './itertools-tee';

export const itertoolsModule: ModuleDefinition = (rt) =>
  inThisVersion(rt, 'itertools', {
    functions: { 'tee(iterable, n?)': (iterable, count) => tee(rt, iterable, count) },
    types: typesByName(
      rt,
      ...SOURCE_TYPES,
      ...SELECTING_TYPES,
      ...GROUPING_TYPES,
      ...COMBINING_TYPES,
      filterFalseType,
      ...(rt.profile.library.eagerBuiltins ? [filterType, mapType, zipType] : []),
    ),
  });
