// Chapter 8: Weak references. README.md explains each task.
// Test your work with `npm start` or `npx jest tests/08`.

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
  todo,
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
    return todo('08-weakrefs', 1, 'create');
  }

  /** The referent, borrowed, or null if it is dead or dying. */
  get(reference: WeakReference): Container | null {
    return todo('08-weakrefs', 1, 'get');
  }

  /** The weak references to an object, borrowed, in chain order: `weakref.getweakrefs`. */
  referencesTo(object: Container): WeakReference[] {
    return todo('08-weakrefs', 1, 'referencesTo');
  }

  /** Unhooks a weak reference and drops its callback: its type's `clear` and `dealloc`. */
  detach(reference: WeakReference): void {
    return todo('08-weakrefs', 1, 'detach');
  }

  /** Clears the weak references to an object. Each keeps its callback, which is never run. */
  clearSilently(object: Container): void {
    return todo('08-weakrefs', 3, 'clearSilently');
  }

  /** Clears the weak references to an object whose count is zero, and runs their callbacks. */
  clearAll(object: Container): void {
    return todo('08-weakrefs', 3, 'clearAll');
  }

  /** The same for garbage. Returns how many weak references were freed on the way. */
  clearGarbage(garbage: GcList, survivors: GcList): number {
    return todo('08-weakrefs', 4, 'clearGarbage');
  }

  /** Calls back and drops each reference. Returns how many died. The rest go to `survivors`. */
  private runCallbacks(toCall: LinkedList<WeakReference>, survivors: GcList): number {
    return todo('08-weakrefs', 4, 'runCallbacks');
  }
}

/** Points a new weak reference at its referent, and puts it in its place in the chain. */
function link(reference: WeakReference, referent: Container): void {
  return todo('08-weakrefs', 1, 'link');
}

/** Takes a weak reference out of its chain, which makes it dead. It may be dead already. */
function unhook({ body }: WeakReference): void {
  return todo('08-weakrefs', 1, 'unhook');
}

/** The ref or proxy that all who ask for one without a callback share, if it exists. */
function findShared(referent: Container, kind: WeakRefKind): WeakReference | null {
  return todo('08-weakrefs', 2, 'findShared');
}
