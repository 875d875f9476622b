import type { Version } from './version';

/** How a set's table is searched, grown and copied. */
export interface SetRules {
  /** How many neighbouring slots are tried before each jump. */
  readonly linearProbes: number;
  /** Whether the hash is shifted before its first use in a jump, not after. */
  readonly shiftsBeforeJumping: boolean;
  /** Which of the vacated slots met in a search a new member takes. */
  readonly reuses: 'first' | 'last' | 'none';
  isCrowded(filled: number, slots: number): boolean;
  needsCompacting(vacated: number, lastSlot: number): boolean;
  /** Whether `pop` remembers its place in the first slot, not in a field of its own. */
  readonly keepsFingerInFirstSlot: boolean;
  /** Whether a copy with as many slots as its original has the members in the same ones. */
  readonly copiesLayout: boolean;
  /** Whether `a - b` copies `a` and removes from it, when `a` is much the larger. */
  readonly subtractsFromCopy: boolean;
  /** Whether `intersection` and `issubset` stop reading an iterable once it has given every member. */
  readonly stopsOnceAllAreFound: boolean;
  /** Whether an operator on a subclass's instance gives another instance of the subclass. */
  readonly resultsKeepSubclass: boolean;
  readonly sharesEmptyFrozenset: boolean;
  /** Whether a frozenset's hash gets a last stir, which helps nested ones. */
  readonly dispersesHash: boolean;
  readonly freeListLimit: number;
  /** Whether a set prints as `{1}`, not as `set([1])`. */
  readonly printsBraces: boolean;
  /** Whether the error for an unhashable member says that it was meant for a set. */
  readonly explainsUnhashable: boolean;
}

/** The wording of errors that changed between versions. */
export interface LibraryMessages {
  notReversible(type: string): string;
  notInRange(value: string): string;
  /** Null if the usual complaint about something that is not iterable stands. */
  zipNeedsIterable(position: number): string | null;
  readonly emptyReduce: string;
  readonly largestIndex: string;
  /** Null if a slice can be hashed. */
  readonly unhashableSlice: string | null;
}

/** The classes of `abc`, `array`, `collections`, `contextlib`, `dataclasses`, `enum` and `types`. */
export interface LibraryClassRules {
  /** Whether a `SimpleNamespace` prints its attributes in alphabetical order. */
  readonly sortsNamespaces: boolean;
  readonly namespaceTakesMapping: boolean;
  /** Whether a `contextmanager` holds its function's arguments until it is entered. */
  readonly managersKeepArguments: boolean;

  /** Whether a `Counter` has a `total`, and compares a missing count as zero. */
  readonly countersAreMultisets: boolean;
  /** Whether `UserDict.get` passes over `__missing__`, as `dict.get` does. */
  readonly getIgnoresMissing: boolean;
  /** Whether `list[int]` is valid. */
  readonly subscriptsBuiltins: boolean;
  /** Whether `int | None` is valid. */
  readonly hasUnions: boolean;
  /** Whether `pprint` leaves room for every closing bracket on every line. */
  readonly prettyPrintsCautiously: boolean;
  readonly arraySize: number;
  readonly tracksArrays: boolean;
  readonly enumMetaclass: string;
  lacksMethods(names: readonly string[]): string;
  followsDefault(field: string, optional: string): string;
}

/** Builtins, sets, iterators and the smaller modules. */
export interface LibraryRules {
  /** Whether `range`, `map`, `filter` and `zip` return lists, with lazy twins in `itertools`. */
  readonly eagerBuiltins: boolean;
  /** What this version lacks, of all that the model has, as `gc.freeze`. */
  readonly absent: readonly string[];
  /** The types that this version calls by another name than the latest does. */
  readonly oldNames: Readonly<Record<string, string | undefined>>;
  /** `__basicsize__`, for the types whose size is not that of their first version. */
  readonly changedSizes: Readonly<Record<string, number | undefined>>;
  /** Whether an iterator that reuses its result tuple has it tracked again. */
  readonly retracksReusedTuples: boolean;
  /** Whether the size of `product` and its like includes their array of indices. */
  readonly sizesIncludeIndices: boolean;
  /** Whether one dead slice is kept for the next and, if so, whether a full collection frees it. */
  readonly spareSlice: 'none' | 'kept' | 'cleared';
  /** Whether describing garbage also takes `DEBUG_INSTANCES` or `DEBUG_OBJECTS`. */
  readonly debugsByKind: boolean;
  /** Whether `partial` and the getters of `operator` show their arguments in their repr. */
  readonly callablesShowArguments: boolean;
  /** Whether a `partial` of a `partial` takes over the inner one's function and arguments. */
  readonly flattensPartials: boolean;
  /** Whether a `partial` in a class becomes a method. */
  readonly partialsBind: boolean;
  /** Whether `cycle` makes an iterator over its saved items for each later pass. */
  readonly cycleIteratesItsCopy: boolean;
  /** Whether a group from `groupby` ends as soon as the next is asked for. */
  readonly oldGroupsExpire: boolean;
  /** Whether `sys.unraisablehook` is given a message in place of the object at fault. */
  readonly describesUnraisables: boolean;
  /** `functools.WRAPPER_ASSIGNMENTS`. */
  readonly wrapperAssignments: readonly string[];
  readonly sets: SetRules;
  readonly classes: LibraryClassRules;
  readonly messages: LibraryMessages;
}

const SINCE_314 = [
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
const SINCE_39 = [
  'accumulate(initial)',
  'functools.cache',
  'functools.cached_property',
  'gc.is_finalized',
  'get_objects(generation)',
  'lru_cache.__weakref__',
  'lru_cache.cache_parameters',
  'lru_cache(function)',
];
const SINCE_37 = [
  'functools.lru_cache',
  'gc.callbacks',
  'gc.freeze',
  'gc.get_freeze_count',
  'gc.get_stats',
  'gc.unfreeze',
  'itertools.accumulate',
  'operator.imatmul',
  'operator.length_hint',
  'operator.matmul',
  'time.monotonic',
  'time.monotonic_ns',
  'time.perf_counter',
  'time.perf_counter_ns',
  'time.process_time',
  'time.process_time_ns',
  'time.time_ns',
  'update_wrapper.__wrapped__',
];
const UNTIL_27 = ['gc.DEBUG_INSTANCES', 'gc.DEBUG_OBJECTS', 'operator.div', 'operator.idiv'];
const UNTIL_37 = ['time.clock'];

const v27: LibraryRules = {
  eagerBuiltins: true,
  absent: [...SINCE_37, ...SINCE_39, ...SINCE_314],
  oldNames: {
    callable_iterator: 'callable-iterator',
    filter: 'itertools.ifilter',
    'itertools._tee': 'itertools.tee',
    'itertools._tee_dataobject': 'itertools.tee_dataobject',
    'itertools.filterfalse': 'itertools.ifilterfalse',
    'itertools.zip_longest': 'itertools.izip_longest',
    map: 'itertools.imap',
    range_iterator: 'rangeiterator',
    set_iterator: 'setiterator',
    zip: 'itertools.izip',
  },
  changedSizes: {},
  retracksReusedTuples: false,
  sizesIncludeIndices: false,
  spareSlice: 'none',
  debugsByKind: true,
  callablesShowArguments: false,
  flattensPartials: false,
  partialsBind: false,
  cycleIteratesItsCopy: true,
  oldGroupsExpire: false,
  describesUnraisables: false,
  wrapperAssignments: ['__module__', '__name__', '__doc__'],
  classes: {
    sortsNamespaces: true,
    namespaceTakesMapping: false,
    managersKeepArguments: false,
    countersAreMultisets: false,
    getIgnoresMissing: false,
    subscriptsBuiltins: false,
    hasUnions: false,
    prettyPrintsCautiously: true,
    arraySize: 56,
    tracksArrays: false,
    enumMetaclass: 'EnumMeta',
    lacksMethods: (names) => `with abstract methods ${names.join(', ')}`,
    followsDefault: (field) => `non-default argument '${field}' follows default argument`,
  },
  sets: {
    linearProbes: 0,
    shiftsBeforeJumping: false,
    reuses: 'first',
    isCrowded: (filled, slots) => filled * 3 >= slots * 2,
    needsCompacting: (vacated, lastSlot) => vacated * 5 >= lastSlot,
    keepsFingerInFirstSlot: true,
    copiesLayout: false,
    subtractsFromCopy: false,
    stopsOnceAllAreFound: false,
    resultsKeepSubclass: true,
    sharesEmptyFrozenset: true,
    dispersesHash: false,
    freeListLimit: 80,
    printsBraces: false,
    explainsUnhashable: false,
  },
  messages: {
    notReversible: () => 'argument to reversed() must be a sequence',
    notInRange: (value) => `${value} is not in range`,
    zipNeedsIterable: (position) => `argument #${position} must support iteration`,
    largestIndex: 'maxint',
    unhashableSlice: 'unhashable type',
    emptyReduce: 'reduce() of empty sequence with no initial value',
  },
};
const v37: LibraryRules = {
  ...v27,
  eagerBuiltins: false,
  absent: [...UNTIL_27, ...SINCE_39, ...SINCE_314],
  oldNames: {},
  changedSizes: { 'functools.partial': 64, 'itertools.cycle': 48, 'itertools.groupby': 64 },
  sizesIncludeIndices: true,
  spareSlice: 'kept',
  debugsByKind: false,
  callablesShowArguments: true,
  flattensPartials: true,
  cycleIteratesItsCopy: false,
  oldGroupsExpire: true,
  classes: {
    ...v27.classes,
    managersKeepArguments: true,
    prettyPrintsCautiously: false,
    arraySize: 64,
  },
  wrapperAssignments: ['__module__', '__name__', '__qualname__', '__doc__', '__annotations__'],
  sets: {
    ...v27.sets,
    linearProbes: 9,
    shiftsBeforeJumping: true,
    reuses: 'last',
    isCrowded: (filled, slots) => filled * 5 >= (slots - 1) * 3,
    needsCompacting: (vacated, lastSlot) => vacated > lastSlot >> 2,
    keepsFingerInFirstSlot: false,
    copiesLayout: true,
    subtractsFromCopy: true,
    resultsKeepSubclass: false,
    dispersesHash: true,
    freeListLimit: 0,
    printsBraces: true,
  },
  messages: {
    ...v27.messages,
    largestIndex: 'sys.maxsize',
    unhashableSlice: "unhashable type: 'slice'",
    notReversible: (type) => `'${type}' object is not reversible`,
  },
};
const v39: LibraryRules = {
  ...v37,
  absent: [...UNTIL_27, ...UNTIL_37, ...SINCE_314],
  changedSizes: {
    ...v37.changedSizes,
    'functools._lru_cache_wrapper': 136,
    'itertools.accumulate': 48,
    'operator.itemgetter': 40,
  },
  retracksReusedTuples: true,
  classes: {
    ...v37.classes,
    sortsNamespaces: false,
    subscriptsBuiltins: true,
    lacksMethods: (names) =>
      `with abstract method${names.length > 1 ? 's' : ''} ${names.join(', ')}`,
  },
  sets: { ...v37.sets, reuses: 'none' },
  messages: { ...v37.messages, zipNeedsIterable: () => null },
};
const v314: LibraryRules = {
  ...v39,
  absent: [...UNTIL_27, ...UNTIL_37],
  changedSizes: {
    ...v39.changedSizes,
    enumerate: 56,
    'functools._lru_cache_wrapper': 152,
    'functools.partial': 80,
    'itertools._tee': 48,
    'itertools.accumulate': 56,
    'itertools.groupby': 72,
    longrange_iterator: 40,
    map: 40,
    'operator.attrgetter': 40,
    'operator.itemgetter': 48,
    'operator.methodcaller': 64,
    range_iterator: 40,
    zip: 48,
  },
  spareSlice: 'cleared',
  partialsBind: true,
  describesUnraisables: true,
  classes: {
    ...v39.classes,
    namespaceTakesMapping: true,
    countersAreMultisets: true,
    getIgnoresMissing: true,
    hasUnions: true,
    tracksArrays: true,
    enumMetaclass: 'EnumType',
    lacksMethods: (names) =>
      `without an implementation for abstract method${names.length > 1 ? 's' : ''} '${names.join("', '")}'`,
    followsDefault: (field, optional) =>
      `non-default argument '${field}' follows default argument '${optional}'`,
  },
  wrapperAssignments: [
    '__module__',
    '__name__',
    '__qualname__',
    '__doc__',
    '__annotate__',
    '__type_params__',
  ],
  sets: {
    ...v39.sets,
    reuses: 'last',
    stopsOnceAllAreFound: true,
    sharesEmptyFrozenset: false,
    explainsUnhashable: true,
  },
  messages: {
    ...v39.messages,
    notInRange: () => 'range.index(x): x not in range',
    unhashableSlice: null,
    emptyReduce: 'reduce() of empty iterable with no initial value',
  },
};

export const library: Record<Version, LibraryRules> = {
  '2.7': v27,
  '3.7': v37,
  '3.9': v39,
  '3.14': v314,
};
