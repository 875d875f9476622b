import type {
  HeapObject,
  Profile,
  RefCounts,
  WeakContainer,
  WeakEntry,
  WeakMapping,
  WeakMembers,
  WeakParts,
  WeakReference,
  WeakRefs,
} from '#given';

/**
 * What the three containers have in common. As it stands, it holds its keys weakly.
 * It has no state of its own: all of that is in `parts`.
 */
abstract class WeakTable implements WeakContainer {
  constructor(
    protected readonly profile: Profile,
    protected readonly counts: RefCounts,
    protected readonly weakrefs: WeakRefs,
    protected readonly parts: WeakParts,
  ) {}

  /** Calls `use` with an object that the caller owns, and then drops it, even if `use` throws. */
  protected spend<Result>(owned: HeapObject, use: (object: HeapObject) => Result): Result {
    try {
      return use(owned);
    } finally {
      this.counts.decref(owned);
    }
  }

  /** Python's `len`. Nothing is pending until task 5. */
  size(): number {
    return this.parts.data.size() - this.parts.pending.size();
  }

  /** Whether there is an entry for this object, or for an equal one. */
  has(key: HeapObject): boolean {
    // #region task 1
    return this.spend(this.parts.refer(key), (reference) => this.parts.data.has(reference));
    // #endregion
  }

  /** Removes an entry. False if the key is missing. */
  delete(key: HeapObject): boolean {
    // #region task 1
    return this.spend(this.parts.refer(key), (reference) => this.parts.data.delete(reference));
    // #endregion
  }

  /** The callback of each reference that `watch` made: removes its entry, now or later. */
  referentDied(reference: WeakReference): void {
    // #region task 1
    const storedKey = this.storedKeyOf(reference);
    // #region adds 5
    if (this.parts.iterations.count() > 0) {
      this.parts.pending.push(storedKey);
      return;
    }
    // #endregion
    this.removeDead(storedKey);
    // #endregion
  }

  /** The key under which the store has this reference's entry. */
  protected storedKeyOf(reference: WeakReference): HeapObject {
    return reference;
  }

  /** Removes the entry of an object that has died. It may have gone already. */
  protected removeDead(storedKey: HeapObject): void {
    this.parts.data.delete(storedKey);
  }

  /** An entry of the store as the program sees it, or null if its object is dead. */
  protected unwrap({ key, value }: WeakEntry): WeakEntry | null {
    // #region task 4
    const referent = this.weakrefs.get(key as WeakReference);
    return referent === null ? null : { key: referent, value };
    // #endregion
  }

  /** The live entries, with objects in place of weak references. Any may die meanwhile. */
  entries(): Iterable<WeakEntry> {
    return this.profile.defersWeakRemovals
      ? this.guardedEntries()
      : this.living(this.parts.data.copyOfEntries());
  }

  /** Unwraps each stored entry when its turn comes, and skips the dead. */
  protected *living(stored: Iterable<WeakEntry>): Iterable<WeakEntry> {
    // #region task 4
    for (const entry of stored) {
      const live = this.unwrap(entry);
      if (live !== null) yield live;
    }
    // #endregion
  }

  /** The live entries of the store itself. Removals wait until the last such iteration ends. */
  protected *guardedEntries(): Iterable<WeakEntry> {
    // #region task 5
    const { data, iterations } = this.parts;
    iterations.begin();
    try {
      yield* this.living(data.entries());
    } finally {
      // This runs too if the loop is abandoned half way.
      iterations.end();
      if (iterations.count() === 0) this.commitRemovals();
    }
    // #endregion
  }

  /** Carries out the removals that were put off, the latest first. */
  commitRemovals(): void {
    const { pending } = this.parts;
    for (let key = pending.pop(); key !== null; key = pending.pop()) {
      this.spend(key, (storedKey) => this.removeDead(storedKey));
    }
  }
}

/** `weakref.WeakSet`: a set of weak references. */
export class WeakSetTable extends WeakTable implements WeakMembers {
  /** Adds a member, unless an equal one is there. */
  add(member: HeapObject): void {
    // #region task 1
    this.commitRemovals(); // task 5
    this.spend(this.parts.watch(member), (reference) => this.parts.data.put(reference, null));
    // #endregion
  }

  /** Removes a member, once any pending removals are done. False if it is missing. */
  override delete(member: HeapObject): boolean {
    this.commitRemovals();
    return super.delete(member);
  }
}

/** `weakref.WeakKeyDictionary`: a dict from weak references to values, which it owns. */
export class WeakKeyTable extends WeakTable implements WeakMapping {
  /** Python's `len`, which on 2.7 includes the entries that are pending. */
  override size(): number {
    return this.profile.weakDictsCountDeadEntries ? this.parts.data.size() : super.size();
  }

  /** The value, borrowed, or null if the key is missing. */
  get(key: HeapObject): HeapObject | null {
    // #region task 2
    return this.spend(this.parts.refer(key), (reference) => this.parts.data.get(reference));
    // #endregion
  }

  /** Adds an entry that lasts as long as its key, or gives an existing entry a new value. */
  set(key: HeapObject, value: HeapObject): void {
    // #region task 2
    this.spend(this.parts.watch(key), (reference) => this.parts.data.put(reference, value));
    // #endregion
  }
}

/** `weakref.WeakValueDictionary`: a dict from keys, which it owns, to weak references. */
export class WeakValueTable extends WeakTable implements WeakMapping {
  /** Python's `len`. Python 3 commits the pending removals first, and 2.7 includes them. */
  override size(): number {
    if (!this.profile.weakDictsCountDeadEntries) this.commitRemovals();
    return this.parts.data.size();
  }

  /** The value, borrowed, or null if the key is missing or its value is dead. */
  get(key: HeapObject): HeapObject | null {
    // #region task 3
    this.commitRemovals(); // task 5
    const reference = this.parts.data.get(key);
    return reference === null ? null : this.weakrefs.get(reference as WeakReference);
    // #endregion
  }

  /** Whether the key has a value that is alive. */
  override has(key: HeapObject): boolean {
    return this.get(key) !== null;
  }

  /** Adds or replaces an entry, which lasts as long as its value. */
  set(key: HeapObject, value: HeapObject): void {
    // #region task 3
    this.commitRemovals(); // task 5
    this.spend(this.parts.watch(value, key), (reference) => this.parts.data.put(key, reference));
    // #endregion
  }

  /** Removes an entry, once any pending removals are done. False if the key is missing. */
  override delete(key: HeapObject): boolean {
    this.commitRemovals();
    return this.parts.data.delete(key);
  }

  /** Here the reference is the entry's value, and remembers the key. */
  protected override storedKeyOf(reference: WeakReference): HeapObject {
    return this.parts.keyOf(reference);
  }

  /** Removes this key's entry, if it has one and its value is dead. */
  protected override removeDead(key: HeapObject): void {
    // #region task 3
    // By now the key may have a new value, which must stay.
    const reference = this.parts.data.get(key);
    if (reference === null || this.weakrefs.get(reference as WeakReference) !== null) return;
    this.parts.data.delete(key);
    // #endregion
  }

  /** Here the weak reference is the entry's value. */
  protected override unwrap({ key, value }: WeakEntry): WeakEntry | null {
    // #region task 4
    const referent = this.weakrefs.get(value as WeakReference);
    return referent === null ? null : { key, value: referent };
    // #endregion
  }
}
