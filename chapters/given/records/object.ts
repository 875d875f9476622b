import type { Address } from './address';
import type { Linked, LinkedList } from './linked-list';

/** Called with each object that another refers to. */
export type Visit = (child: HeapObject) => void;

/**
 * What the memory manager knows about a kind of object. It never looks inside an object: it calls
 * these functions, which CPython names *type slots*. A type leaves out those that it has no use for.
 */
export interface ObjectType {
  readonly name: string;
  /** Bytes in an object's block, headers included, before any items stored in the same block. */
  readonly size: number;
  /** Whether its objects are {@link Container}s, and so can be part of a cycle. */
  readonly isContainer: boolean;
  /** Keeps the blocks of dead objects for new ones of this type (chapter 12). */
  readonly freeList?: FreeList;

  /** Drops everything that a dying object owns, except its own block: `tp_dealloc`. */
  dealloc?(object: HeapObject): void;
  /** Calls `visit` once for each reference that the object owns: `tp_traverse`. */
  traverse?(object: HeapObject, visit: Visit): void;
  /** Drops the references that could form a cycle, and leaves the object alive: `tp_clear`. */
  clear?(object: HeapObject): void;
  /** Runs `__del__`, or closes a generator. It never throws (chapter 7): `tp_finalize`. */
  finalize?(object: HeapObject): void;
  /** False if it is safe to clear this object unfinalized. Left out, it means true (chapter 7). */
  needsFinalizing?(object: HeapObject): boolean;
  /** Whether weak references die before `finalize` on every version, as a generator's do. */
  losesWeakRefsFirst?: boolean;
  /** Whether the collector can stop tracking an object that has just survived (chapters 12, 13). */
  canUntrack?(object: HeapObject, fullCollection: boolean): boolean;
}

/** A type's stock of blocks from dead objects. */
export interface FreeList {
  /** Takes a parked block of this size out of the list, if there is one. */
  take(size: number): Address | undefined;
  /** Parks a dead object's block. False if there is no room, and the block must be freed. */
  park(object: HeapObject): boolean;
}

/**
 * A Python object. The record is a stable handle: references point at it, not at its address,
 * so a collector that moves objects (chapter 15) has only `address` to change.
 */
export class HeapObject<Body = unknown> {
  /** How many references to it exist: `ob_refcnt`. */
  refcount = 0;

  constructor(
    public type: ObjectType,
    /** Where its block is. */
    public address: Address,
    /** The bytes that were requested for that block. */
    public size: number,
    /** Its contents, which only its type understands. */
    public body: Body,
  ) {}
}

/**
 * Where an object stands in a collection: outside it, among the objects being examined,
 * or among those for which no reference from outside has been found.
 */
export type GcMark = 'idle' | 'candidate' | 'unreachable';

/** An object that can refer to others, with the collector's header (`PyGC_Head`) in front. */
export class Container<Body = unknown> extends HeapObject<Body> implements Linked {
  previous: Linked | null = null;
  next: Linked | null = null;
  /** The collector's working copy of `refcount`. It means nothing between collections. */
  gcRefs = 0;
  gcMark: GcMark = 'idle';
  /** Whether its finalizer has run (chapter 7). */
  finalized = false;
  /** The first of the weak references to it (chapter 8). */
  firstWeakRef: WeakReference | null = null;
  /** An instance's `__dict__` and `__slots__`, which are the interpreter's business. */
  attributes: unknown = null;
}

/** A list of tracked containers. */
export type GcList = LinkedList<Container>;

/** Whether the collector knows of an object: it is a container, and sits in one of its lists. */
export function isTracked(object: HeapObject): boolean {
  return object instanceof Container && object.next !== null;
}

/** A plain `weakref.ref`, a proxy, or an instance of a subclass of `ref`, which is never shared. */
export type WeakRefKind = 'ref' | 'proxy' | 'subclass';

/** The contents of a weak reference or proxy. Those to one object form a chain. */
export class WeakRefBody {
  constructor(readonly kind: WeakRefKind) {}

  /** What it points at, without owning it. Null once cleared. */
  referent: Container | null = null;
  /** Called when the referent dies. The weak reference owns it. */
  callback: HeapObject | null = null;
  previousRef: WeakReference | null = null;
  nextRef: WeakReference | null = null;
  /** The referent's hash, remembered so that a dead reference can still be found in a dict. */
  hash: number | bigint | null = null;
}

export type WeakReference = Container<WeakRefBody>;

export function isWeakReference(object: HeapObject): object is WeakReference {
  return object.body instanceof WeakRefBody;
}
