import type { Version } from './version';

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

const module27: WeakrefModuleRules = {
  size: 56,
  typeNames: { ref: 'weakref', proxy: 'weakproxy', callableProxy: 'weakcallableproxy' },
  showsCallback: false,
  qualifiesReferents: false,
  readsNameFromType: false,
  proxiesCompareFreely: false,
  subclassesCompareEqual: false,
  proxyTakesTuple: false,
  fewestGathered: 2,
  proxiedBuiltins: ['abs', 'int', 'long', 'float', 'unicode'],
  hasHelpers: false,
  classicDictionaries: true,
  mergesDictionaries: false,
  setShowsData: false,
  callbackHoldsData: false,
  noKeywords: 'ref() does not take keyword arguments',
  noArguments: (given) => `__call__() takes at most 0 arguments (${given} given)`,
  notAnIterator: (type) => `'${type}' object is not iterable`,
};
const module37: WeakrefModuleRules = {
  ...module27,
  showsCallback: true,
  proxiesCompareFreely: true,
  subclassesCompareEqual: true,
  proxyTakesTuple: true,
  proxiedBuiltins: ['abs', 'int', 'float', 'bytes'],
  hasHelpers: true,
  classicDictionaries: false,
  callbackHoldsData: true,
  noKeywords: 'ref() takes no keyword arguments',
};
const module39: WeakrefModuleRules = {
  ...module37,
  proxiedBuiltins: [...module37.proxiedBuiltins, 'reversed'],
  mergesDictionaries: true,
  setShowsData: true,
  callbackHoldsData: false,
  notAnIterator: (type) => `Weakref proxy referenced a non-iterator '${type}' object`,
};
const module314: WeakrefModuleRules = {
  ...module39,
  size: 64,
  typeNames: {
    module: 'weakref',
    ref: 'ReferenceType',
    proxy: 'ProxyType',
    callableProxy: 'CallableProxyType',
  },
  qualifiesReferents: true,
  readsNameFromType: true,
  proxyTakesTuple: false,
  fewestGathered: 1,
  noArguments: (given) => `weakref expected 0 arguments, got ${given}`,
};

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

const v27: FinalizationRules = {
  collectsFinalizerCycles: false,
  finalizesOnce: false,
  weakRefsDieFirst: true,
  revivalSavesAllGarbage: true,
  countsGarbageWhenFound: true,
  silencesLateWeakRefs: false,
  clearsUnreachableWeakRefs: false,
  defersWeakRemovals: true,
  weakDictsCountDeadEntries: true,
  weakrefModule: module27,
};
const v37: FinalizationRules = {
  ...v27,
  collectsFinalizerCycles: true,
  finalizesOnce: true,
  weakRefsDieFirst: false,
  weakDictsCountDeadEntries: false,
  weakrefModule: module37,
};
const v39: FinalizationRules = {
  ...v37,
  revivalSavesAllGarbage: false,
  countsGarbageWhenFound: false,
  clearsUnreachableWeakRefs: true,
  weakrefModule: module39,
};
const v314: FinalizationRules = {
  ...v39,
  silencesLateWeakRefs: true,
  defersWeakRemovals: false,
  weakrefModule: module314,
};

export const finalization: Record<Version, FinalizationRules> = {
  '2.7': v27,
  '3.7': v37,
  '3.9': v39,
  '3.14': v314,
};
