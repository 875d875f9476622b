import {
  Container,
  type DeathHooks,
  HeapObject,
  type Holder,
  type ObjectMemory,
  type ObjectType,
  type Profile,
  type RefCounts,
} from '#given';

/** Counts the references to each object, and destroys it when the last one goes. */
export class ReferenceCounter implements RefCounts {
  /** How many containers are being destroyed, one inside another (task 4). */
  private depth = 0;
  /** Dead containers that wait to be destroyed, the latest last (task 4). */
  private readonly trashcan: HeapObject[] = [];

  constructor(
    private readonly profile: Profile,
    private readonly memory: ObjectMemory,
    private readonly hooks: DeathHooks,
  ) {}

  /** A new object in a block of `type.size + extraBytes`. The caller owns its one reference. */
  create<Body>(type: ObjectType, body: Body, extraBytes = 0): HeapObject<Body> {
    // #region task 1
    const size = type.size + extraBytes;
    const object = new HeapObject(type, this.memory.allocate(type, size), size, body);
    object.refcount = 1;
    return object;
    // #endregion
  }

  /** The same for a type whose objects can refer to others. The result is not tracked yet. */
  createContainer<Body>(type: ObjectType, body: Body, extraBytes = 0): Container<Body> {
    // #region task 1
    const size = type.size + extraBytes;
    const object = new Container(type, this.memory.allocate(type, size), size, body);
    object.refcount = 1;
    return object;
    // #endregion
  }

  /** Records one more reference. */
  incref(object: HeapObject): void {
    // #region task 1
    if (isImmortal(object)) return; // task 5
    object.refcount += 1;
    // #endregion
  }

  /** Records one reference fewer. At zero the object dies, and so does all that only it held. */
  decref(object: HeapObject): void {
    // #region task 2
    if (isImmortal(object)) return; // task 5
    object.refcount -= 1;
    if (object.refcount > 0) return;

    this.hooks.reachedZero(object);
    if (object.type.isContainer) return this.destroyOrDefer(object); // task 4
    this.destroy(object);
    // #endregion
  }

  /** Drops what a dead object owns and frees its block, unless a finalizer revives it. */
  private destroy(object: HeapObject): void {
    // #region task 2
    if (this.hooks.revives(object)) return;
    object.type.dealloc?.(object);
    this.memory.free(object);
    // #endregion
  }

  /** Makes a holder own a new reference to `value`, or none, and drops the one that it had. */
  assign(holder: Holder, value: HeapObject | null): void {
    // #region task 3
    const old = holder.value;
    // First, because the old value may be the new one, or be all that holds it.
    if (value !== null) this.incref(value);
    holder.value = value;
    // Last, because a death can run any code, and that code may look at the holder.
    if (old !== null) this.decref(old);
    // #endregion
  }

  /** Destroys a dead container, or leaves it in the trashcan if `depth` is at its limit. */
  private destroyOrDefer(object: HeapObject): void {
    // #region task 4
    if (this.depth >= this.profile.trashcanDepth) {
      this.trashcan.push(object);
      return;
    }
    this.depth += 1;
    this.destroy(object);
    // Only the outermost destruction has the whole stack to spend on those that wait.
    if (this.depth === 1) {
      while (this.trashcan.length > 0) this.destroyOrDefer(this.trashcan.pop()!);
    }
    this.depth -= 1;
    // #endregion
  }

  /** Fixes an object's count for ever. In a version with no immortal objects it does nothing. */
  makeImmortal(object: HeapObject): void {
    // #region task 5
    // `| 0` reads the count as a signed 32-bit number, which makes it negative.
    if (this.profile.immortalCount !== null) object.refcount = this.profile.immortalCount | 0;
    // #endregion
  }

  /** The count as Python reports it. */
  countOf(object: HeapObject): number {
    // #region task 5
    // `>>> 0` reads the same 32 bits as an unsigned number.
    return object.refcount >>> 0;
    // #endregion
  }
}

// #region helper 5
/** Only `makeImmortal` can make a count negative. */
function isImmortal(object: HeapObject): boolean {
  return object.refcount < 0;
}
// #endregion
