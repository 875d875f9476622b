import { type Address, type Allocator, type HeapObject, NO_ADDRESS, type Profile } from '#given';
import { type Hash, high32, low32 } from '../numeric/hash';

type SetRules = Profile['library']['sets'];

/** What the tables of one runtime share. */
export interface SetContext {
  readonly rules: SetRules;
  readonly storage: Allocator;
  /** Python's `==`. It may run any code, which may throw or change the set. */
  equal(stored: HeapObject, wanted: HeapObject): boolean;
}

/** The slots that fit inside the set's own block. */
const SMALL_TABLE = 8;
/** A slot holds a pointer and a hash. */
const SLOT_SIZE = 16;
/** Above this many members a table only doubles. */
const LARGE_SET = 50_000;

/** A member, `undefined` if the slot has never been used, or null if its member was removed. */
type Slot = HeapObject | null | undefined;

/** The slots in which a hash may be, in the order in which CPython tries them. */
class Probe {
  slot: number;
  private runStart: number;
  // The unsigned hash, shifted right at each jump, in two halves because bigints are slow.
  private low: number;
  private high: number;

  constructor(
    private readonly rules: SetRules,
    private readonly mask: number,
    hash: Hash,
  ) {
    this.low = low32(hash);
    this.high = high32(hash);
    this.slot = this.runStart = this.low & mask;
  }

  advance(): void {
    const runEnd = this.runStart + this.rules.linearProbes;
    if (this.slot < runEnd && runEnd <= this.mask) {
      this.slot += 1;
      return;
    }
    const unshifted = this.low;
    this.low = (this.low >>> 5) | (this.high << 27);
    this.high >>>= 5;
    const perturbation = this.rules.shiftsBeforeJumping ? this.low : unshifted;
    this.slot = this.runStart = (this.runStart * 5 + 1 + perturbation) & this.mask;
  }
}

/**
 * A set's hash table, slot for slot as in CPython, because iteration shows its order.
 * It only stores references: counting them is the set's job.
 */
export class SetTable {
  keys: Slot[] = new Array<Slot>(SMALL_TABLE);
  hashes: Hash[] = new Array<Hash>(SMALL_TABLE);
  /** How many members there are. */
  used = 0;
  /** How many slots hold a member or once did. */
  private filled = 0;
  /** Where the slots are, or `NO_ADDRESS` while they fit in the set's own block. */
  private address: Address = NO_ADDRESS;
  /** Where `pop` starts looking. */
  finger = 0;
  /** A frozenset's hash, once it is known. */
  hash: Hash | null = null;

  constructor(private readonly context: SetContext) {}

  /** Bytes outside the set's own block. */
  get extraBytes(): number {
    return this.address === NO_ADDRESS ? 0 : this.keys.length * SLOT_SIZE;
  }

  /** The first slot from `start` that holds a member, or -1. */
  nextMember(start: number): number {
    for (let slot = start; slot < this.keys.length; slot++) if (this.keys[slot]) return slot;
    return -1;
  }

  /** Calls `use` with each member, and copes with a table that changes meanwhile. */
  forEach(use: (key: HeapObject, hash: Hash) => void): void {
    for (let slot = this.nextMember(0); slot >= 0; slot = this.nextMember(slot + 1)) {
      use(this.keys[slot]!, this.hashes[slot]);
    }
  }

  members(): HeapObject[] {
    return this.keys.filter((key): key is HeapObject => Boolean(key));
  }

  has(key: HeapObject, hash: Hash): boolean {
    const slot = this.search(key, hash);
    return Boolean(this.keys[slot]);
  }

  /** True if the key was not a member yet. */
  add(key: HeapObject, hash: Hash): boolean {
    const slot = this.search(key, hash);
    if (this.keys[slot]) return false;
    this.store(slot, key, hash);
    if (this.isCrowdedBy(0)) this.rebuild();
    return true;
  }

  /** Takes out the member that equals `key`, and returns it. */
  remove(key: HeapObject, hash: Hash): HeapObject | null {
    const slot = this.search(key, hash);
    return this.keys[slot] ? this.vacate(slot) : null;
  }

  /** Takes out some member of a table that is not empty. */
  pop(): HeapObject {
    const slot = this.context.rules.keepsFingerInFirstSlot ? this.popFromFirst() : this.popNext();
    return this.vacate(slot);
  }

  /** Empties the table, and hands its members to `drop` before freeing the slots. */
  clear(drop: (key: HeapObject) => void): void {
    const { keys, address } = this;
    this.allocate(SMALL_TABLE);
    for (const key of keys) if (key) drop(key);
    if (address !== NO_ADDRESS) this.context.storage.free(address);
  }

  /** Grows once, ahead of adding up to `count` members. */
  reserve(count: number): void {
    if (this.isCrowdedBy(count)) this.resize((this.used + count) * 2);
  }

  /** Whether `copyFrom` may be used: no slot has ever held a member. */
  get isPristine(): boolean {
    return this.filled === 0;
  }

  /** Fills a pristine table, which has room, without comparing any keys. */
  copyFrom(other: SetTable): void {
    const alike = this.keys.length === other.keys.length && other.filled === other.used;
    if (alike && this.context.rules.copiesLayout) {
      this.keys = other.keys.slice();
      this.hashes = other.hashes.slice();
      this.filled = this.used = other.used;
    } else other.forEach((key, hash) => this.addDistinct(key, hash));
  }

  /** Rebuilds a table in which removals have left too many marks. */
  compact(): void {
    if (this.context.rules.needsCompacting(this.filled - this.used, this.keys.length - 1)) {
      this.rebuild();
    }
  }

  /** The slot of the member that equals `key` or, failing that, the slot that `key` should take. */
  private search(key: HeapObject, hash: Hash): number {
    const { keys, hashes, context } = this;
    const { reuses } = context.rules;
    let vacated = -1;
    for (const probe = new Probe(context.rules, keys.length - 1, hash); ; probe.advance()) {
      const { slot } = probe;
      const stored = keys[slot];
      if (stored === key) return slot;
      if (stored === undefined) return vacated >= 0 ? vacated : slot;
      if (stored === null) {
        if (reuses === 'last' || (reuses === 'first' && vacated < 0)) vacated = slot;
      } else if (hashes[slot] === hash) {
        const equal = context.equal(stored, key);
        const changed = this.keys !== keys || keys[slot] !== stored || Boolean(keys[vacated]);
        if (changed) return this.search(key, hash);
        if (equal) return slot;
      }
    }
  }

  private store(slot: number, key: HeapObject, hash: Hash): void {
    if (this.keys[slot] === undefined) this.filled += 1;
    this.used += 1;
    this.keys[slot] = key;
    this.hashes[slot] = hash;
  }

  private vacate(slot: number): HeapObject {
    const key = this.keys[slot]!;
    this.keys[slot] = null;
    this.used -= 1;
    return key;
  }

  private addDistinct(key: HeapObject, hash: Hash): void {
    const probe = new Probe(this.context.rules, this.keys.length - 1, hash);
    while (this.keys[probe.slot] !== undefined) probe.advance();
    this.store(probe.slot, key, hash);
  }

  private popNext(): number {
    const next = this.nextMember(this.finger & (this.keys.length - 1));
    const slot = next >= 0 ? next : this.nextMember(0);
    this.finger = slot + 1;
    return slot;
  }

  /** The first slot goes first. While it is empty, its hash field serves as the finger. */
  private popFromFirst(): number {
    const finger = this.hashes[0] ?? 0;
    const start = this.keys[0] || finger < 0 || finger >= this.keys.length ? 0 : Number(finger);
    const next = this.nextMember(start);
    const slot = next >= 0 ? next : this.nextMember(0);
    this.hashes[0] = slot + 1;
    return slot;
  }

  private isCrowdedBy(count: number): boolean {
    return this.context.rules.isCrowded(this.filled + count, this.keys.length);
  }

  private rebuild(): void {
    this.resize(this.used * (this.used > LARGE_SET ? 2 : 4));
  }

  private resize(moreThan: number): void {
    const { keys, hashes, address } = this;
    let size = SMALL_TABLE;
    while (size <= moreThan) size *= 2;
    if (size === SMALL_TABLE && address === NO_ADDRESS && this.filled === this.used) return;
    this.allocate(size);
    for (let slot = 0; slot < keys.length; slot++) {
      const key = keys[slot];
      if (key) this.addDistinct(key, hashes[slot]);
    }
    if (address !== NO_ADDRESS) this.context.storage.free(address);
  }

  /** Switches to new, empty slots. The old ones are the caller's to free. */
  private allocate(size: number): void {
    const { storage } = this.context;
    this.address = size === SMALL_TABLE ? NO_ADDRESS : storage.allocate(size * SLOT_SIZE);
    this.keys = new Array<Slot>(size);
    this.hashes = new Array<Hash>(size);
    this.filled = this.used = 0;
  }
}
