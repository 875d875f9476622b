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
}

const v27: ContainerRules = {
  listCapacity: (length) => length + (length >> 3) + (length < 9 ? 3 : 6),
  extendsEmptyListsExactly: false,
  lastPopFreesBlock: false,
  tracksTuplesLazily: false,
  tracksDictsLazily: true,
  newDictsHaveTables: true,
  dictHeaderSize: 40,
  stringEntrySize: 24,
};
const v37: ContainerRules = { ...v27 };
const v39: ContainerRules = {
  ...v37,
  listCapacity(length, oldLength) {
    const roomy = (length + (length >> 3) + 6) & ~3;
    // A jump that is larger than the spare room is unlikely to be followed by appends.
    return length - oldLength > roomy - length ? (length + 3) & ~3 : roomy;
  },
  newDictsHaveTables: false,
};
const v314: ContainerRules = {
  ...v39,
  extendsEmptyListsExactly: true,
  lastPopFreesBlock: true,
  tracksTuplesLazily: true,
  tracksDictsLazily: false,
  dictHeaderSize: 32,
  stringEntrySize: 16,
};

export const containers: Record<Version, ContainerRules> = {
  '2.7': v27,
  '3.7': v37,
  '3.9': v39,
  '3.14': v314,
};
