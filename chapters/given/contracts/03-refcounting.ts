import type { Address } from '../records/address';
import type { Container, HeapObject, ObjectType } from '../records/object';

/** Where objects get their blocks. It ends in the allocator of chapters 1 and 2. */
export interface ObjectMemory {
  allocate(type: ObjectType, size: number): Address;
  free(object: HeapObject): void;
}

/** How later chapters hear of a death. */
export interface DeathHooks {
  /** Call it the moment a count reaches zero. The cycle collector forgets the object. */
  reachedZero(object: HeapObject): void;
  /** Call it just before destroying an object. True if a finalizer has brought it back to life. */
  revives(object: HeapObject): boolean;
}

/** A place that owns a reference or is empty, such as a variable or a dict's entry. */
export interface Holder {
  value: HeapObject | null;
}

/** Chapter 3: counts the references to each object, and destroys it when the last one goes. */
export interface RefCounts {
  /** A new object in a block of `type.size + extraBytes`. The caller owns its one reference. */
  create<Body>(type: ObjectType, body: Body, extraBytes?: number): HeapObject<Body>;
  /** The same for a type whose objects can refer to others. The result is not tracked yet. */
  createContainer<Body>(type: ObjectType, body: Body, extraBytes?: number): Container<Body>;

  /** Records one more reference. */
  incref(object: HeapObject): void;
  /** Records one reference fewer. At zero the object dies, and so does all that only it held. */
  decref(object: HeapObject): void;
  /** Makes a holder own a new reference to `value`, or none, and drops the one that it had. */
  assign(holder: Holder, value: HeapObject | null): void;

  /** Fixes an object's count for ever. In a version with no immortal objects it does nothing. */
  makeImmortal(object: HeapObject): void;
  /** The count as Python reports it. */
  countOf(object: HeapObject): number;
}
