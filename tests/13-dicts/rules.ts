// The lesson's invariants, and the rules of its tasks, as failure messages quote them.
export const BLOCK =
  'Invariant 1: A dict has one block of blockSize bytes, or no block and no table';
export const ROOM = 'Invariant 2: A table has a power of two of slots, and entries for two thirds';
export const ORDER =
  'Invariant 3: Entries are in order of insertion, and used counts the live ones';
export const PATH =
  'Invariant 4: A live entry has a slot on its path, with no empty slot before it';
export const OWNS = 'Invariant 5: A dict owns one reference to each live key and value';
export const WHOLE = 'Invariant 6: A dict is whole before anything that it drops can die';
export const TRACKED = 'Invariant 7: A dict is tracked if any key or value may be tracked';

export const BYTES = 'A block holds a header, the index table and the entries';
export const SIZE = 'sizeOf counts the head and the block, but no key or value';
export const NEW = 'A new dict is tracked, and has no table unless it expects more than 5 entries';
export const FIND = 'find gives the position of the same key, or of an equal one, or else -1';
export const COMPARES =
  'Only a different object with the same hash is compared, in order of the path';
export const RESTART = 'If == removes the entry or replaces the table, the search starts again';
export const KEEPS_KEY = 'An equal key that is there already stays, and only its value changes';
export const FIRST_FREE = 'A new entry takes the first slot on its path that is empty or deleted';
export const REBUILD = 'A new key rebuilds a table with no usable entry, for used * 3 slots';
export const STRINGS = 'The first key that is not a str ends onlyStringKeys, and short entries';
export const REMOVE =
  'remove marks the slot deleted, leaves null in entries, and gives no room back';
export const CLEARED = 'A cleared dict has no entries, no table and no block';
export const DROPS = 'clear drops each key and then its value, in order of insertion';
export const VISITS = 'traverse visits each value and then its key, unless all keys are strs';
export const LAZY = 'If tracksDictsLazily, a dict is untracked until it has a reason to be tracked';
export const EAGER = 'If newDictsHaveTables, a new dict has the smallest table';
