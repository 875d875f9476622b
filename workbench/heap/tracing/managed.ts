import type { HeapObject } from '#given';

/** An object in the care of a tracing collector, which owns one reference to it until its death. */
export interface Managed extends HeapObject {
  /** What `id()` and hashes use in place of the address, which changes. */
  identity: number;
  /** While roots are sought, the references to it that are not accounted for. */
  unexplained: number;
  finalized: boolean;
}

/** False for static objects, and for the ints of a list that were given their blocks in bulk. */
export function isManaged(object: HeapObject): object is Managed {
  return (object as Partial<Managed>).identity !== undefined;
}

/** A number that no other living object has, and that stays the same if the object moves. */
export function identityOf(object: HeapObject): number {
  return isManaged(object) ? object.identity : object.address;
}
