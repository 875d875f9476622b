// Chapter 15: Other collectors. README.md explains each task.
// Test your work with `npm start` or `npx jest tests/15`.

import { type HeapObject, type Pools, type Space, todo, type TracingHooks } from '#given';

/** The candidates that the roots lead to, by way of candidates alone. A root leads to itself. */
export function trace(
  roots: readonly HeapObject[],
  candidates: ReadonlySet<HeapObject>,
): Set<HeapObject> {
  return todo('15-other-collectors', 1, 'trace');
}

/** Destroys the dead among some objects. Both lists that it returns keep the order of `objects`. */
export function reap(
  objects: readonly HeapObject[],
  hooks: TracingHooks,
): { survivors: HeapObject[]; dead: HeapObject[] } {
  return todo('15-other-collectors', 2, 'reap');
}

/** Mark and sweep: objects sit in the pools of chapter 1, and never move. */
export class SweptSpace implements Space {
  /** Its objects, dead or alive, in the order in which they arrived. */
  objects: HeapObject[] = [];

  constructor(
    private readonly pools: Pools,
    private readonly hooks: TracingHooks,
  ) {}

  /** Gives an object a block from the pools. */
  add(object: HeapObject): void {
    return todo('15-other-collectors', 3, 'add');
  }

  /** Frees the blocks of the dead, and leaves the survivors where they are. */
  collect(): void {
    return todo('15-other-collectors', 3, 'collect');
  }
}
