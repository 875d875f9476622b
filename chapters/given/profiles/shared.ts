// What the rules of several versions are built from.

// The builtins whose C functions take a tuple, by the last version in which they do.
export const TUPLE_TAKERS_39 =
  /^(max|min|generator\.throw|gc\.get_refer\w+|str\.(count|r?find|r?index|\w+swith)|(frozen)?set\.(union|update|(difference|intersection)(_update)?))$/;
export const TUPLE_TAKERS_314 =
  /^(dir|vars|dict\.update|str\.format|gc\.set_threshold|sys\.getsizeof)$/;

// For `library.absent`, by the first version that has them.
export const SINCE_314 = [
  'dataclass(slots)',
  'dataclass(weakref_slot)',
  'map(strict)',
  'zip(strict)',
];
export const SINCE_39 = [
  'accumulate(initial)',
  'get_objects(generation)',
  'lru_cache.__weakref__',
  'lru_cache.cache_parameters',
  'lru_cache(function)',
];
