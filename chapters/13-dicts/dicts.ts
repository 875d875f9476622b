// Chapter 13: Dicts. README.md explains each task.
// Test your work with `npm start` or `npx jest tests/13`.

import {
  type Allocator,
  type Cycles,
  DELETED_SLOT,
  DictBody,
  type DictHooks,
  type DictObject,
  type Dicts,
  EMPTY_SLOT,
  Entry,
  ENTRY_SIZE,
  type HeapObject,
  isTracked,
  MINIMUM_TABLE_SIZE,
  NO_ADDRESS,
  NO_INDICES,
  type ObjectType,
  type Profile,
  type RefCounts,
  todo,
  type Visit,
} from '#given';

/** Keeps each dict's entries in order of insertion, with an index table to find them by. */
export class DictStore implements Dicts {
  constructor(
    private readonly profile: Profile,
    private readonly counts: RefCounts,
    private readonly cycles: Cycles,
    private readonly storage: Allocator,
    private readonly hooks: DictHooks,
  ) {}

  /** Bytes in the block of a table with this many slots: header, index table and entries. */
  blockSize(slots: number, onlyStringKeys: boolean): number {
    return todo('13-dicts', 1, 'blockSize');
  }

  /** An empty dict, with room for `expected` entries if they would not fit the smallest table. */
  create(type: ObjectType, expected = 0): DictObject {
    return todo('13-dicts', 1, 'create');
  }

  /** Rebuilds the table without its deleted entries, with at least `minimumSlots` slots. */
  resize({ body }: DictObject, minimumSlots: number): void {
    return todo('13-dicts', 1, 'resize');
  }

  /** `sys.getsizeof`: the head and the whole block, but no key or value. */
  sizeOf({ size, body }: DictObject): number {
    return todo('13-dicts', 1, 'sizeOf');
  }

  /** The position of a key in `entries`, or -1. */
  find(dict: DictObject, key: HeapObject, hash: number): number {
    return todo('13-dicts', 2, 'find');
  }

  /** Python's `==`. It holds on to the stored key, which `==` might delete from the dict. */
  private isEqual(stored: HeapObject, wanted: HeapObject): boolean {
    this.counts.incref(stored);
    try {
      return this.hooks.equal(stored, wanted);
    } finally {
      this.counts.decref(stored);
    }
  }

  /** `dict[key] = value`. An equal key that is there already stays, and only its value changes. */
  set(dict: DictObject, key: HeapObject, hash: number, value: HeapObject): void {
    return todo('13-dicts', 3, 'set');
  }

  /** Removes the entry at a position, and passes its two references to the caller. */
  remove({ body }: DictObject, position: number): Entry {
    return todo('13-dicts', 4, 'remove');
  }

  /** Drops each key and then its value, in order of insertion, and then the block. */
  clear({ body }: DictObject): void {
    return todo('13-dicts', 5, 'clear');
  }

  /** Visits each value and then its key. If all keys are strings, it leaves them out. */
  traverse({ body }: DictObject, visit: Visit): void {
    return todo('13-dicts', 5, 'traverse');
  }

  /** Starts to track an untracked dict if this key or value could be part of a cycle. */
  private trackIfNeeded(dict: DictObject, key: HeapObject, value: HeapObject): void {
    return todo('13-dicts', 6, 'trackIfNeeded');
  }

  /** Whether the collector can stop tracking a dict that has survived a full collection. */
  canUntrack({ body }: DictObject): boolean {
    return todo('13-dicts', 6, 'canUntrack');
  }
}
