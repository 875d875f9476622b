import {
  type Container,
  type Cycles,
  type GcList,
  type HeapObject,
  isWeakReference,
  LinkedList,
  type ObjectType,
  type Profile,
  type RefCounts,
  WeakRefBody,
  type WeakReference,
  type WeakRefHooks,
  type WeakRefKind,
  type WeakRefs,
} from '#given';

/** References that do not keep their object alive. */
export class WeakReferences implements WeakRefs {
  constructor(
    private readonly profile: Profile,
    private readonly counts: RefCounts,
    private readonly cycles: Cycles,
    private readonly hooks: WeakRefHooks,
  ) {}

  /** A tracked weak reference, owned by the caller. A ref or proxy without a callback is shared. */
  create(
    type: ObjectType,
    kind: WeakRefKind,
    referent: Container,
    callback: HeapObject | null,
  ): WeakReference {
    // #region task 1
    // #region adds 2
    const shared = callback === null ? findShared(referent, kind) : null;
    if (shared !== null) {
      this.counts.incref(shared);
      return shared;
    }
    // #endregion
    const reference = this.counts.createContainer(type, new WeakRefBody(kind));
    if (callback !== null) this.counts.incref(callback);
    reference.body.callback = callback;
    // The referent gets no incref. That is all that makes the reference weak.
    link(reference, referent);
    this.cycles.track(reference);
    return reference;
    // #endregion
  }

  /** The referent, borrowed, or null if it is dead or dying. */
  get(reference: WeakReference): Container | null {
    // #region task 1
    const { referent } = reference.body;
    return referent !== null && isAlive(referent) ? referent : null;
    // #endregion
  }

  /** The weak references to an object, borrowed, in chain order: `weakref.getweakrefs`. */
  referencesTo(object: Container): WeakReference[] {
    // #region task 1
    const references: WeakReference[] = [];
    for (let each = object.firstWeakRef; each !== null; each = each.body.nextRef) {
      if (isAlive(each)) references.push(each);
    }
    return references;
    // #endregion
  }

  /** Unhooks a weak reference and drops its callback: its type's `clear` and `dealloc`. */
  detach(reference: WeakReference): void {
    // #region task 1
    const { callback } = reference.body;
    unhook(reference);
    reference.body.callback = null;
    // Last, because the callback's death can run any code.
    if (callback !== null) this.counts.decref(callback);
    // #endregion
  }

  /** Clears the weak references to an object. Each keeps its callback, which is never run. */
  clearSilently(object: Container): void {
    // #region task 3
    while (object.firstWeakRef !== null) unhook(object.firstWeakRef);
    // #endregion
  }

  /** Clears the weak references to an object whose count is zero, and runs their callbacks. */
  clearAll(object: Container): void {
    // #region task 3
    const calls: [HeapObject, WeakReference][] = [];
    for (const reference of this.referencesTo(object)) {
      const { callback } = reference.body;
      if (callback === null) continue;
      // The call takes over the callback, and holds the reference in case another call drops it.
      reference.body.callback = null;
      this.counts.incref(reference);
      calls.push([callback, reference]);
    }
    // All are dead before the first callback can look at any of them.
    this.clearSilently(object);

    for (const [callback, reference] of calls) this.hooks.call(callback, reference);
    // CPython keeps these in a tuple, which drops its items from last to first.
    for (const [callback, reference] of calls.reverse()) {
      this.counts.decref(callback);
      this.counts.decref(reference);
    }
    // #endregion
  }

  /** The same for garbage. Returns how many weak references were freed on the way. */
  clearGarbage(garbage: GcList, survivors: GcList): number {
    // #region task 4
    const toCall = new LinkedList<WeakReference>();
    for (const object of garbage) {
      if (this.profile.clearsUnreachableWeakRefs && isWeakReference(object)) unhook(object);
      // Most garbage has no weak references, and needs no array of them.
      if (object.firstWeakRef === null) continue;
      for (const reference of this.referencesTo(object)) {
        // The callback of a reference that is garbage too could reach the garbage, and revive it.
        if (reference.body.callback === null || reference.gcMark === 'unreachable') continue;
        this.counts.incref(reference);
        toCall.pushBack(reference);
      }
      this.clearSilently(object);
    }
    // Only now is there no weak way into any of the garbage, so that Python code can safely run.
    return this.runCallbacks(toCall, survivors);
    // #endregion
  }

  /** Calls back and drops each reference. Returns how many died. The rest go to `survivors`. */
  private runCallbacks(toCall: LinkedList<WeakReference>, survivors: GcList): number {
    // #region task 4
    let freed = 0;
    for (let reference = toCall.first(); reference !== null; reference = toCall.first()) {
      this.hooks.call(reference.body.callback!, reference);
      this.counts.decref(reference);
      // One that has died has left the list.
      if (toCall.first() === reference) survivors.pushBack(reference);
      else freed += 1;
    }
    return freed;
    // #endregion
  }
}

/** Points a new weak reference at its referent, and puts it in its place in the chain. */
function link(reference: WeakReference, referent: Container): void {
  // #region task 1
  let previous: WeakReference | null = null;
  let next = referent.firstWeakRef;
  // #region adds 2
  while (next !== null && rank(next) < rank(reference)) {
    previous = next;
    next = next.body.nextRef;
  }
  // #endregion
  reference.body.referent = referent;
  join(referent, previous, reference);
  join(referent, reference, next);
  // #endregion
}

/** Takes a weak reference out of its chain, which makes it dead. It may be dead already. */
function unhook({ body }: WeakReference): void {
  // #region task 1
  if (body.referent === null) return;
  join(body.referent, body.previousRef, body.nextRef);
  body.referent = body.previousRef = body.nextRef = null;
  // #endregion
}

/** The ref or proxy that all who ask for one without a callback share, if it exists. */
function findShared(referent: Container, kind: WeakRefKind): WeakReference | null {
  // #region task 2
  let each = referent.firstWeakRef;
  while (each !== null && rank(each) < UNSHARED) {
    if (each.body.kind === kind && isAlive(each)) return each;
    each = each.body.nextRef;
  }
  return null;
  // #endregion
}

// #region helper 1
/** Makes two links neighbours in a referent's chain. Null stands for either end. */
function join(referent: Container, left: WeakReference | null, right: WeakReference | null): void {
  if (left === null) referent.firstWeakRef = right;
  else left.body.nextRef = right;
  if (right !== null) right.body.previousRef = left;
}

/** An object whose count is zero may still be waiting to be destroyed. Nobody may pick it up. */
function isAlive(object: HeapObject): boolean {
  return object.refcount !== 0;
}
// #endregion

// #region helper 2
/** The rank of a reference that cannot be shared. */
const UNSHARED = 2;

/** A chain holds the shared ref, then the shared proxy, then all the others, newest first. */
function rank({ body }: WeakReference): number {
  if (body.callback !== null || body.kind === 'subclass') return UNSHARED;
  return body.kind === 'ref' ? 0 : 1;
}
// #endregion
