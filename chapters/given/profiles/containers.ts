import type { Version } from './version';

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

const types27: ContainerTypeRules = {
  collectsParkedHeads: false,
  parkedIterators: 0,
  lookupsEndStringKeys: true,
  classicSequences: true,
  listConstructorAsksLength: false,
  deletingAnItemShrinks: true,
  appendingShrinks: true,
  tupleHeadSize: 24,
  longestParkedTuple: 19,
  guessesTupleLength: true,
  classicDicts: true,
  dictHeadSize: 248,
  dictConstructorMakesTable: false,
  asksDictsForKeys: true,
  mergesByCloning: false,
  dictsHaveUnion: false,
  dequeHeadSize: 80,
  dequeBlockLength: 62,
  showsOrderedPairs: true,
  namedTuplesGiveOrderedDicts: true,
  messages: {
    badIndex: (sequence, index) => `${sequence} indices must be integers, not ${index}`,
    notInList: (show) => `${show()} is not in list`,
    sliceNeedsIterable: 'can only assign an iterable',
    unhashableKey: (_keyType, cause) => cause,
    notAPair: (position) =>
      `cannot convert dictionary update sequence element #${position} to a sequence`,
  },
};
const types37: ContainerTypeRules = {
  ...types27,
  collectsParkedHeads: true,
  classicSequences: false,
  classicDicts: false,
  dictHeadSize: 48,
  dequeBlockLength: 64,
  messages: {
    ...types27.messages,
    badIndex: (sequence, index) => `${sequence} indices must be integers or slices, not ${index}`,
  },
};
const types39: ContainerTypeRules = {
  ...types37,
  listConstructorAsksLength: true,
  dictConstructorMakesTable: true,
  asksDictsForKeys: false,
  dictsHaveUnion: true,
  namedTuplesGiveOrderedDicts: false,
};
const types314: ContainerTypeRules = {
  ...types39,
  parkedIterators: 10,
  lookupsEndStringKeys: false,
  listConstructorAsksLength: false,
  deletingAnItemShrinks: false,
  appendingShrinks: false,
  tupleHeadSize: 32,
  longestParkedTuple: 20,
  guessesTupleLength: false,
  dictConstructorMakesTable: false,
  mergesByCloning: true,
  dequeHeadSize: 216,
  showsOrderedPairs: false,
  messages: {
    ...types39.messages,
    notInList: () => 'list.index(x): x not in list',
    sliceNeedsIterable: 'must assign iterable to extended slice',
    unhashableKey: (keyType, cause) => `cannot use '${keyType}' as a dict key (${cause})`,
    notAPair: () => 'object is not iterable',
  },
};

const v27: ContainerRules = {
  listCapacity: (length) => length + (length >> 3) + (length < 9 ? 3 : 6),
  extendsEmptyListsExactly: false,
  lastPopFreesBlock: false,
  tracksTuplesLazily: false,
  tracksDictsLazily: true,
  newDictsHaveTables: true,
  dictHeaderSize: 40,
  stringEntrySize: 24,
  containerTypes: types27,
};
const v37: ContainerRules = { ...v27, containerTypes: types37 };
const v39: ContainerRules = {
  ...v37,
  listCapacity(length, oldLength) {
    const roomy = (length + (length >> 3) + 6) & ~3;
    // A jump that is larger than the spare room is unlikely to be followed by appends.
    return length - oldLength > roomy - length ? (length + 3) & ~3 : roomy;
  },
  newDictsHaveTables: false,
  containerTypes: types39,
};
const v314: ContainerRules = {
  ...v39,
  extendsEmptyListsExactly: true,
  lastPopFreesBlock: true,
  tracksTuplesLazily: true,
  tracksDictsLazily: false,
  dictHeaderSize: 32,
  stringEntrySize: 16,
  containerTypes: types314,
};

export const containers: Record<Version, ContainerRules> = {
  '2.7': v27,
  '3.7': v37,
  '3.9': v39,
  '3.14': v314,
};
