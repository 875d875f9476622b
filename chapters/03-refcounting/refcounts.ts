// Chapter 3: Reference counts. README.md explains each task.
// Test your work with `npm start` or `npx jest tests/03`.

import {
  Container,
  type DeathHooks,
  HeapObject,
  type Holder,
  type ObjectMemory,
  type ObjectType,
  type Profile,
  type RefCounts,
  todo,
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
    return todo('03-refcounting', 1, 'create');
  }

  /** The same for a type whose objects can refer to others. The result is not tracked yet. */
  createContainer<Body>(type: ObjectType, body: Body, extraBytes = 0): Container<Body> {
    return todo('03-refcounting', 1, 'createContainer');
  }

  /** Records one more reference. */
  incref(object: HeapObject): void {
    return todo('03-refcounting', 1, 'incref');
  }

  /** Records one reference fewer. At zero the object dies, and so does all that only it held. */
  decref(object: HeapObject): void {
    return todo('03-refcounting', 2, 'decref');
  }

  /** Drops what a dead object owns and frees its block, unless a finalizer revives it. */
  private destroy(object: HeapObject): void {
    return todo('03-refcounting', 2, 'destroy');
  }

  /** Makes a holder own a new reference to `value`, or none, and drops the one that it had. */
  assign(holder: Holder, value: HeapObject | null): void {
    return todo('03-refcounting', 3, 'assign');
  }

  /** Destroys a dead container, or leaves it in the trashcan if `depth` is at its limit. */
  private destroyOrDefer(object: HeapObject): void {
    return todo('03-refcounting', 4, 'destroyOrDefer');
  }

  /** Fixes an object's count for ever. In a version with no immortal objects it does nothing. */
  makeImmortal(object: HeapObject): void {
    return todo('03-refcounting', 5, 'makeImmortal');
  }

  /** The count as Python reports it. */
  countOf(object: HeapObject): number {
    return todo('03-refcounting', 5, 'countOf');
  }
}
