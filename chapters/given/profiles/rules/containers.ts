/** Chapters 11 to 13. */
export interface ContainerRules {
  /** The slots that a list gets when its block is resized, as it goes from `oldLength` items. */
  listCapacity(length: number, oldLength: number): number;
  /** Whether extending a list that has no block gives it just enough slots, rounded up to even. */
  readonly extendsEmptyListsExactly: boolean;
  /** Whether popping a list's only item frees its block. */
  readonly lastPopFreesBlock: boolean;

  /** Whether a new tuple is tracked only if one of its items is of a container type. */
  readonly tracksTuplesLazily: boolean;

  /** Whether a dict stays untracked until it holds something that could be part of a cycle. */
  readonly tracksDictsLazily: boolean;
  /** Whether `{}` gets a table at once, without waiting for its first key. */
  readonly newDictsHaveTables: boolean;
  /** Bytes in a dict's block before the index table. */
  readonly dictHeaderSize: number;
  /** Bytes in an entry while every key is a `str`, which remembers its own hash. */
  readonly stringEntrySize: number;

  /** For the interpreter. No chapter needs it. */
  readonly containerTypes: ContainerTypeRules;
}

/** How the Python types `list`, `tuple` and `dict` use chapters 11 to 13. */
export interface ContainerTypeRules {
  /** Whether a full collection empties the free lists of lists and dicts. */
  readonly collectsParkedHeads: boolean;
  /** How many dead list iterators are kept for reuse, and as many tuple iterators. */
  readonly parkedIterators: number;
  /** Whether a dict stops counting on string keys once it is so much as asked for another kind. */
  readonly lookupsEndStringKeys: boolean;

  /** Whether lists and tuples have `__getslice__`, and sorting takes a `cmp` function. */
  readonly classicSequences: boolean;
  /** Whether `list(x)` takes exactly `len(x)` slots before it extends. */
  readonly listConstructorAsksLength: boolean;
  /** Whether `del items[i]` may shrink the block, as deleting a slice does. */
  readonly deletingAnItemShrinks: boolean;
  /** Whether the method `append` may shrink a block that is less than half full. */
  readonly appendingShrinks: boolean;

  readonly tupleHeadSize: number;
  /** The items in the longest tuple that a free list keeps. */
  readonly longestParkedTuple: number;
  /** Whether `tuple(iterable)` allocates by a guess at the length, and then resizes. */
  readonly guessesTupleLength: boolean;

  /** Whether dicts are unordered, with `has_key`, `iteritems` and a `keys` that makes a list. */
  readonly classicDicts: boolean;
  readonly dictHeadSize: number;
  /** Whether `dict()` gets a table at once, even if `{}` does not. */
  readonly dictConstructorMakesTable: boolean;
  /** Whether `update` looks for a `keys` method even on an exact dict, and so binds one. */
  readonly asksDictsForKeys: boolean;
  /** Whether updating an empty dict may copy the other's table as it is. */
  readonly mergesByCloning: boolean;
  /** Whether dicts have `|` and `reversed`, and notice a key swapped during iteration. */
  readonly dictsHaveUnion: boolean;

  readonly dequeHeadSize: number;
  /** The items in each of a deque's linked blocks. */
  readonly dequeBlockLength: number;
  /** Whether an OrderedDict's repr shows a list of pairs, not a dict. */
  readonly showsOrderedPairs: boolean;
  /** Whether `pop` and `popitem` call the item methods of a subclass of OrderedDict. */
  readonly orderedPopsCallSubclass: boolean;
  /** Whether `_asdict` returns an OrderedDict. */
  readonly namedTuplesGiveOrderedDicts: boolean;

  readonly messages: ContainerMessages;
}

/** The wording of errors that changed between versions. */
export interface ContainerMessages {
  badIndex(sequenceType: string, indexType: string): string;
  /** `show` gives the item's repr. */
  notInList(show: () => string): string;
  readonly sliceNeedsIterable: string;
  unhashableKey(keyType: string, cause: string): string;
  notAPair(position: number): string;
}
