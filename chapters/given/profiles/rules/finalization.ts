/** What Python's `weakref` module offers, and how it words things. No chapter needs it. */
export interface WeakrefModuleRules {
  /** Bytes in a ref or proxy, without the collector's header. */
  readonly size: number;
  readonly typeNames: { module?: string; ref: string; proxy: string; callableProxy: string };
  /** Whether a ref has `__callback__`. */
  readonly showsCallback: boolean;
  /** Whether reprs give the module of a referent's class, and a proxy's is worded like a ref's. */
  readonly qualifiesReferents: boolean;
  /** Whether the `__name__` in a ref's repr is looked up on the referent's type alone. */
  readonly readsNameFromType: boolean;
  /** Whether a proxy compares as its referent with anything, not just with another proxy. */
  readonly proxiesCompareFreely: boolean;
  /** Whether refs of different classes can be equal. */
  readonly subclassesCompareEqual: boolean;
  /** Whether `proxy()` gets its arguments in a tuple, where most builtins do not. */
  readonly proxyTakesTuple: boolean;
  /** The fewest references with callbacks that a death gathers in a tuple before calling them. */
  readonly fewestGathered: number;
  /** The builtin functions that see through a proxy. */
  readonly proxiedBuiltins: readonly string[];
  /** Whether `WeakMethod` and `finalize` exist. */
  readonly hasHelpers: boolean;
  /** Whether the dictionaries are old-style, with `has_key`, `iterkeys`, and lists from `keys`. */
  readonly classicDictionaries: boolean;
  /** Whether the dictionaries have `|` and `|=`. */
  readonly mergesDictionaries: boolean;
  /** Whether a `WeakSet` prints as its `data`. */
  readonly setShowsData: boolean;
  /** Whether a `WeakValueDictionary`'s callback holds `data` itself, which makes a cycle. */
  readonly callbackHoldsData: boolean;
  readonly noKeywords: string;
  noArguments(given: number): string;
  notAnIterator(type: string): string;
}

/** Chapters 7 to 9. */
export interface FinalizationRules {
  /** Whether a cycle with a finalizer in it is collected, not left in `gc.garbage`. */
  readonly collectsFinalizerCycles: boolean;
  /** Whether an object that was revived dies the next time without being finalized again. */
  readonly finalizesOnce: boolean;
  /** Whether, at a count of zero, weak references die before `__del__` runs, not after it. */
  readonly weakRefsDieFirst: boolean;
  /** Whether one revived object saves all the garbage of its collection, not just what it holds. */
  readonly revivalSavesAllGarbage: boolean;
  /** Whether a collection counts all the garbage it found, not just what is left to clear. */
  readonly countsGarbageWhenFound: boolean;
  /** Whether weak references that finalizers make to garbage die without running callbacks. */
  readonly silencesLateWeakRefs: boolean;
  /** Whether a weak reference that is itself garbage is cleared, even if its referent lives. */
  readonly clearsUnreachableWeakRefs: boolean;
  /** Whether a weak container puts off removals during iteration, rather than iterate a copy. */
  readonly defersWeakRemovals: boolean;
  /** Whether the length of a weak dictionary includes the entries that wait for removal. */
  readonly weakDictsCountDeadEntries: boolean;
  readonly weakrefModule: WeakrefModuleRules;
}
