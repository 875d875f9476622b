// What the rules of several versions are built from.

export const TUPLE_TAKERS_39 =
  /^(max|min|generator\.throw|gc\.get_refer\w+|str\.(count|r?find|r?index|\w+swith)|(frozen)?set\.(union|update|(difference|intersection)(_update)?))$/;
export const TUPLE_TAKERS_314 =
  /^(dir|vars|dict\.update|str\.format|gc\.set_threshold|sys\.getsizeof)$/;

export const SINCE_314 = [
  'dataclass(slots)',
  'dataclass(weakref_slot)',
  'itertools.batched',
  'itertools.pairwise',
  'map(strict)',
  'operator.call',
  'operator.is_none',
  'operator.is_not_none',
  'zip(strict)',
];
export const SINCE_39 = [
  'accumulate(initial)',
  'functools.cache',
  'functools.cached_property',
  'gc.is_finalized',
  'get_objects(generation)',
  'lru_cache.__weakref__',
  'lru_cache.cache_parameters',
  'lru_cache(function)',
];
export const UNTIL_27 = ['gc.DEBUG_INSTANCES', 'gc.DEBUG_OBJECTS', 'operator.div', 'operator.idiv'];
export const UNTIL_37 = ['time.clock'];
