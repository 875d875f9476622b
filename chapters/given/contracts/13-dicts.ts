import { type Address, NO_ADDRESS } from '../records/address';
import type { Container, HeapObject, ObjectType, Visit } from '../records/object';

/** A key and its value. The dict owns a reference to each. */
export class Entry {
  constructor(
    /** The low 32 bits of the key's hash, as a signed integer. */
    readonly hash: number,
    readonly key: HeapObject,
    public value: HeapObject,
  ) {}
}

/** In the index table: a slot that has never been used. A search stops here. */
export const EMPTY_SLOT = -1;
/** In the index table: a slot whose entry was deleted. A search goes on past it. */
export const DELETED_SLOT = -2;
/** The slots in the smallest table. */
export const MINIMUM_TABLE_SIZE = 8;
/** Bytes in an entry: a hash and two pointers. */
export const ENTRY_SIZE = 24;

/** The index table of a dict that has no block yet. */
export const NO_INDICES = new Int32Array(0);

/** A dict's fixed head points at one block that holds an index table and the entries. */
export class DictBody {
  /** In order of insertion. A deleted entry leaves null behind. */
  entries: (Entry | null)[] = [];
  /** The index table. Each slot has a position in `entries`, or is marked empty or deleted. */
  indices: Int32Array = NO_INDICES;
  /** How many entries are live: `len(d)`. */
  used = 0;
  /** How many more entries can be added before the table is rebuilt. */
  usable = 0;
  /** Whether every key ever stored was a `str`. */
  onlyStringKeys = true;
  /** Where the block is, or `NO_ADDRESS` if the dict has none. */
  address: Address = NO_ADDRESS;
  /** Set while an instance's dict borrows its class's keys, which is the interpreter's business. */
  sharedKeys: object | null = null;
}

export type DictObject = Container<DictBody>;

/** What a dict needs to know about keys and values. */
export interface DictHooks {
  /** Python's `==`. It may run any code, which may throw or change the dict. */
  equal(stored: HeapObject, wanted: HeapObject): boolean;
  isString(key: HeapObject): boolean;
  /** Whether an object is tracked or could be later (chapter 12). */
  mayBeTracked(object: HeapObject): boolean;
}

/** Chapter 13: dicts. Keys and values are passed in borrowed. */
export interface Dicts {
  /** Bytes in the block of a table with this many slots. */
  blockSize(slots: number, onlyStringKeys: boolean): number;
  /** An empty dict, with room for `expected` entries if they would not fit the smallest table. */
  create(type: ObjectType, expected?: number): DictObject;
  /** The position of a key in `entries`, or -1. */
  find(dict: DictObject, key: HeapObject, hash: number): number;
  /** Rebuilds the table without its deleted entries, with at least `minimumSlots` slots. */
  resize(dict: DictObject, minimumSlots: number): void;
  set(dict: DictObject, key: HeapObject, hash: number, value: HeapObject): void;
  /** Removes the entry at a position, and passes its two references to the caller. */
  remove(dict: DictObject, position: number): Entry;
  /** Drops the entries and the block: `dict.clear()`, and the type's `clear` and `dealloc`. */
  clear(dict: DictObject): void;
  traverse(dict: DictObject, visit: Visit): void;
  /** Whether the collector can stop tracking a dict that has survived a full collection. */
  canUntrack(dict: DictObject): boolean;
  /** `sys.getsizeof`. */
  sizeOf(dict: DictObject): number;
}
