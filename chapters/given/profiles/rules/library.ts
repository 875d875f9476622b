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
  /**
   * The parameters and members that this version lacks, as `zip(strict)`. The names in a module or
   * a builtin type need no rule, as they are recorded from the real interpreter.
   */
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
