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
    // #region task 1
    const indexSize = slots <= 2 ** 7 ? 1 : slots <= 2 ** 15 ? 2 : 4;
    const entrySize = onlyStringKeys ? this.profile.stringEntrySize : ENTRY_SIZE;
    return this.profile.dictHeaderSize + slots * indexSize + capacityOf(slots) * entrySize;
    // #endregion
  }

  /** An empty dict, with room for `expected` entries if they would not fit the smallest table. */
  create(type: ObjectType, expected = 0): DictObject {
    // #region task 1
    const dict = this.counts.createContainer(type, new DictBody());
    if (expected > capacityOf(MINIMUM_TABLE_SIZE)) this.resize(dict, Math.ceil(expected * 1.5));
    else if (this.profile.newDictsHaveTables) this.resize(dict, MINIMUM_TABLE_SIZE); // task 6
    if (this.profile.tracksDictsLazily) return dict; // task 6
    this.cycles.track(dict);
    return dict;
    // #endregion
  }

  /** Rebuilds the table without its deleted entries, with at least `minimumSlots` slots. */
  resize({ body }: DictObject, minimumSlots: number): void {
    // #region task 1
    let slots = MINIMUM_TABLE_SIZE;
    while (slots < minimumSlots) slots *= 2;
    const oldAddress = body.address;
    body.address = this.storage.allocate(this.blockSize(slots, body.onlyStringKeys));
    if (oldAddress !== NO_ADDRESS) this.storage.free(oldAddress);
    body.indices = new Int32Array(slots).fill(EMPTY_SLOT);
    body.usable = capacityOf(slots);
    // #region adds 3
    const oldEntries = body.entries;
    body.entries = [];
    for (const entry of oldEntries) if (entry !== null) addEntry(body, entry);
    // #endregion
    // #endregion
  }

  /** `sys.getsizeof`: the head and the whole block, but no key or value. */
  sizeOf({ size, body }: DictObject): number {
    // #region task 1
    if (body.address === NO_ADDRESS) return size;
    return size + this.blockSize(body.indices.length, body.onlyStringKeys);
    // #endregion
  }

  /** The position of a key in `entries`, or -1. */
  find(dict: DictObject, key: HeapObject, hash: number): number {
    // #region task 2
    const { indices, entries } = dict.body;
    if (indices.length === 0) return -1;
    let slot = hash & (indices.length - 1);
    for (let perturb = hash >>> 5; indices[slot] !== EMPTY_SLOT; perturb >>>= 5) {
      const position = indices[slot];
      const entry = position === DELETED_SLOT ? null : entries[position];
      if (entry?.key === key) return position;
      if (entry?.hash === hash) {
        const equal = this.isEqual(entry.key, key);
        // `==` can run any code. If that changed the dict, the search so far proves nothing.
        const changed = dict.body.indices !== indices || entries[position] !== entry;
        if (changed) return this.find(dict, key, hash);
        if (equal) return position;
      }
      slot = nextSlot(indices, slot, perturb);
    }
    return -1;
    // #endregion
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
    // #region task 3
    const position = this.find(dict, key, hash);
    this.trackIfNeeded(dict, key, value); // task 6
    if (position >= 0) return this.counts.assign(dict.body.entries[position]!, value);

    const { body } = dict;
    let mustRebuild = body.usable === 0;
    if (body.onlyStringKeys && !this.hooks.isString(key)) {
      body.onlyStringKeys = false;
      // Short entries have no room for this key's hash.
      mustRebuild ||= this.profile.stringEntrySize < ENTRY_SIZE;
    }
    // The new size follows the live entries, so a dict with many deletions can shrink here.
    if (mustRebuild) this.resize(dict, body.used * 3);
    this.counts.incref(key);
    this.counts.incref(value);
    addEntry(body, new Entry(hash, key, value));
    body.used += 1;
    // #endregion
  }

  /** Removes the entry at a position, and passes its two references to the caller. */
  remove({ body }: DictObject, position: number): Entry {
    // #region task 4
    const { indices, entries } = body;
    const entry = entries[position]!;
    let slot = entry.hash & (indices.length - 1);
    for (let perturb = entry.hash >>> 5; indices[slot] !== position; perturb >>>= 5) {
      slot = nextSlot(indices, slot, perturb);
    }
    // An empty slot would cut off the keys whose paths lead through this one.
    indices[slot] = DELETED_SLOT;
    entries[position] = null;
    body.used -= 1;
    return entry;
    // #endregion
  }

  /** Drops each key and then its value, in order of insertion, and then the block. */
  clear({ body }: DictObject): void {
    // #region task 5
    const { entries, address } = body;
    if (address === NO_ADDRESS) return;
    // Empty the dict first, because a death can run code that looks at it.
    body.entries = [];
    body.indices = NO_INDICES;
    body.used = body.usable = 0;
    body.onlyStringKeys = true;
    body.address = NO_ADDRESS;
    for (const entry of entries) {
      if (entry === null) continue;
      this.counts.decref(entry.key);
      this.counts.decref(entry.value);
    }
    this.storage.free(address);
    // #endregion
  }

  /** Visits each value and then its key. If all keys are strings, it leaves them out. */
  traverse({ body }: DictObject, visit: Visit): void {
    // #region task 5
    for (const entry of body.entries) {
      if (entry === null) continue;
      visit(entry.value);
      if (!body.onlyStringKeys) visit(entry.key);
    }
    // #endregion
  }

  /** Starts to track an untracked dict if this key or value could be part of a cycle. */
  private trackIfNeeded(dict: DictObject, key: HeapObject, value: HeapObject): void {
    // #region task 6
    if (!isTracked(dict) && this.mayJoinCycle(key, value)) this.cycles.track(dict);
    // #endregion
  }

  /** Whether the collector can stop tracking a dict that has survived a full collection. */
  canUntrack({ body }: DictObject): boolean {
    // #region task 6
    if (!this.profile.tracksDictsLazily) return false;
    return !body.entries.some((entry) => entry && this.mayJoinCycle(entry.key, entry.value));
    // #endregion
  }

  // #region helper 6
  /** Whether an entry with this key and value could ever be part of a cycle. */
  private mayJoinCycle(key: HeapObject, value: HeapObject): boolean {
    return this.hooks.mayBeTracked(key) || this.hooks.mayBeTracked(value);
  }
  // #endregion
}

// #region helper 1
/** How many entries a table may hold. A third of its slots stay empty, to keep searches short. */
function capacityOf(slots: number): number {
  return Math.floor((slots * 2) / 3);
}
// #endregion

// #region helper 2
/** The next slot on a path. `perturb`, already shifted, brings in the hash's higher bits. */
function nextSlot(indices: Int32Array, slot: number, perturb: number): number {
  return (slot * 5 + perturb + 1) & (indices.length - 1);
}
// #endregion

// #region helper 3
/** Appends an entry, and records its position in the first slot on its path that is not in use. */
function addEntry(body: DictBody, entry: Entry): void {
  const { indices, entries } = body;
  let slot = entry.hash & (indices.length - 1);
  for (let perturb = entry.hash >>> 5; indices[slot] >= 0; perturb >>>= 5) {
    slot = nextSlot(indices, slot, perturb);
  }
  indices[slot] = entries.length;
  entries.push(entry);
  body.usable -= 1;
}
// #endregion
