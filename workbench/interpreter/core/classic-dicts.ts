import {
  DELETED_SLOT,
  DictBody,
  type DictObject,
  type Dicts,
  EMPTY_SLOT,
  Entry,
  ENTRY_SIZE,
  type HeapObject,
  MINIMUM_TABLE_SIZE,
  NO_ADDRESS,
  type ObjectType,
  type Visit,
} from '#given';
import type { Heap } from '../../heap/heap';
import type { Hash } from '../numeric/hash';

/** Above this many entries, a table doubles where it would have quadrupled. */
const LARGE_DICT = 50_000;

/** The order of a classic dict shows its probing, so an entry keeps all 64 bits of its hash. */
export class WideEntry extends Entry {
  constructor(
    hash: number,
    readonly fullHash: Hash,
    key: HeapObject,
    value: HeapObject,
  ) {
    super(hash, key, value);
  }
}

/** `entries` is the hash table itself. `indices` only tells empty slots from deleted ones. */
export class ClassicBody extends DictBody {
  declare entries: (WideEntry | null)[];
  /** Slots that are live or deleted. */
  filled = 0;
  /** Where `popitem` goes on from. C keeps it in the hash field of slot 0. */
  finger = 0;

  constructor(readonly dicts: ClassicDicts) {
    super();
  }

  /** Forgets the table, and starts an empty one. */
  startTable(slots: number): this {
    this.entries = new Array<WideEntry | null>(slots).fill(null);
    this.indices = new Int32Array(slots).fill(EMPTY_SLOT);
    this.filled = this.finger = this.used = 0;
    return this;
  }

  /** Puts an entry in the first slot on its path that is not in use. */
  place(entry: WideEntry): void {
    const { indices } = this;
    let low = entry.hash;
    let high = high32(entry.fullHash);
    let slot = low & (indices.length - 1);
    for (; indices[slot] >= 0; low = (low >>> 5) | (high << 27), high >>>= 5) {
      slot = (slot * 5 + low + 1) & (indices.length - 1);
    }
    if (indices[slot] === EMPTY_SLOT) this.filled += 1;
    indices[slot] = slot;
    this.entries[slot] = entry;
    this.used += 1;
  }
}

function high32(hash: Hash): number {
  return typeof hash === 'number' ? Math.floor(hash / 2 ** 32) : Number(hash >> 32n);
}

const bodyOf = (dict: DictObject): ClassicBody => dict.body as ClassicBody;

/**
 * The dicts of Python 2: one table of entries, in no useful order. The smallest table is part of
 * the object, so only a larger one has a block.
 */
export class ClassicDicts implements Dicts {
  constructor(private readonly heap: Heap) {}

  blockSize(slots: number): number {
    return slots === MINIMUM_TABLE_SIZE ? 0 : slots * ENTRY_SIZE;
  }

  create(type: ObjectType, expected = 0): DictObject {
    const body = new ClassicBody(this).startTable(MINIMUM_TABLE_SIZE);
    const dict = this.heap.counts.createContainer(type, body);
    if (expected >= MINIMUM_TABLE_SIZE) this.resize(dict, expected + 1);
    return dict;
  }

  find(dict: DictObject, key: HeapObject, hash: number, fullHash: Hash = hash): number {
    const { indices, entries } = bodyOf(dict);
    let low = hash;
    let slot = low & (indices.length - 1);
    if (entries[slot]?.key === key) return slot;
    let high = high32(fullHash);
    for (; indices[slot] !== EMPTY_SLOT; low = (low >>> 5) | (high << 27), high >>>= 5) {
      const entry = entries[slot];
      if (entry?.key === key) return slot;
      if (entry?.fullHash === fullHash) {
        // `==` can run any code, which may take the key out of the dict.
        const equal = this.isEqual(entry.key, key);
        const changed = dict.body.entries !== entries || entries[slot] !== entry;
        if (changed) return this.find(dict, key, hash, fullHash);
        if (equal) return slot;
      }
      slot = (slot * 5 + low + 1) & (indices.length - 1);
    }
    return -1;
  }

  private isEqual(stored: HeapObject, wanted: HeapObject): boolean {
    const { counts, host } = this.heap;
    counts.incref(stored);
    try {
      return host.equal(stored, wanted);
    } finally {
      counts.decref(stored);
    }
  }

  resize(dict: DictObject, minimumSlots: number): void {
    const body = bodyOf(dict);
    const { entries, address } = body;
    let slots = MINIMUM_TABLE_SIZE;
    while (slots < minimumSlots) slots *= 2;
    const isSmall = slots === MINIMUM_TABLE_SIZE;
    if (isSmall && address === NO_ADDRESS && body.filled === body.used) return;
    body.address = isSmall ? NO_ADDRESS : this.heap.storage.allocate(this.blockSize(slots));
    body.startTable(slots);
    for (const entry of entries) if (entry !== null) body.place(entry);
    if (address !== NO_ADDRESS) this.heap.storage.free(address);
  }

  /** Makes room for the entries of another dict, before they are added with `store`. */
  prepareToMerge(dict: DictObject, added: number): void {
    const { filled, used, entries } = bodyOf(dict);
    if ((filled + added) * 3 >= entries.length * 2) this.resize(dict, (used + added) * 2 + 1);
  }

  set(
    dict: DictObject,
    key: HeapObject,
    hash: number,
    value: HeapObject,
    fullHash: Hash = hash,
  ): void {
    if (!this.store(dict, key, hash, value, fullHash)) return;
    const { filled, used, entries } = bodyOf(dict);
    if (filled * 3 >= entries.length * 2) this.resize(dict, used * (used > LARGE_DICT ? 2 : 4) + 1);
  }

  /** `set` without the growth that may follow it. True if the key is new. */
  store(
    dict: DictObject,
    key: HeapObject,
    hash: number,
    value: HeapObject,
    fullHash: Hash,
  ): boolean {
    const { counts, cycles } = this.heap;
    const slot = this.find(dict, key, hash, fullHash);
    if (dict.next === null && this.mayJoinCycle(key, value)) cycles.track(dict);
    if (slot >= 0) counts.assign(dict.body.entries[slot]!, value);
    else {
      counts.incref(key);
      counts.incref(value);
      bodyOf(dict).place(new WideEntry(hash, fullHash, key, value));
    }
    return slot < 0;
  }

  remove(dict: DictObject, slot: number): Entry {
    const body = bodyOf(dict);
    const entry = body.entries[slot]!;
    body.entries[slot] = null;
    body.indices[slot] = DELETED_SLOT;
    body.used -= 1;
    if (slot === 0) body.finger = Number(entry.fullHash);
    return entry;
  }

  /** `popitem`: removes the entry in slot 0 or, failing that, the next after the last one taken. */
  removeAny(dict: DictObject): Entry {
    const body = bodyOf(dict);
    const { entries, finger } = body;
    let slot = 0;
    if (entries[0] === null) slot = finger >= 1 && finger < entries.length ? finger : 1;
    while (entries[slot] === null) slot = (slot % (entries.length - 1)) + 1;
    const entry = this.remove(dict, slot);
    body.finger = slot + 1;
    return entry;
  }

  clear(dict: DictObject): void {
    const body = bodyOf(dict);
    const { entries, address, filled } = body;
    if (filled === 0 && address === NO_ADDRESS) return;
    body.startTable(MINIMUM_TABLE_SIZE).address = NO_ADDRESS;
    for (const entry of entries) {
      if (entry === null) continue;
      this.heap.counts.decref(entry.key);
      this.heap.counts.decref(entry.value);
    }
    if (address !== NO_ADDRESS) this.heap.storage.free(address);
  }

  traverse({ body }: DictObject, visit: Visit): void {
    for (const entry of body.entries) {
      if (entry === null) continue;
      visit(entry.key);
      visit(entry.value);
    }
  }

  canUntrack({ body }: DictObject): boolean {
    return !body.entries.some((entry) => entry && this.mayJoinCycle(entry.key, entry.value));
  }

  sizeOf({ size, body }: DictObject): number {
    return size + this.blockSize(body.entries.length);
  }

  private mayJoinCycle(key: HeapObject, value: HeapObject): boolean {
    return this.heap.tuples.mayBeTracked(key) || this.heap.tuples.mayBeTracked(value);
  }
}
