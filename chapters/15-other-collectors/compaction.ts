// Chapter 15: Other collectors. README.md explains each task.
// Test your work with `npm start` or `npx jest tests/15`.

import { type HeapObject, type Region, type Space, todo, type TracingHooks } from '#given';
import { bump } from './nursery';
import { reap } from './tracing';

/** Mark and compact: an old space that closes its gaps, and so needs no pools or free lists. */
export class CompactedSpace implements Space {
  /** Its objects, dead or alive, in the order in which they arrived, which is address order. */
  objects: HeapObject[] = [];

  constructor(
    private readonly region: Region,
    private readonly hooks: TracingHooks,
  ) {}

  /** Puts an object at the top of the region. */
  add(object: HeapObject): void {
    return todo('15-other-collectors', 5, 'add');
  }

  /** Slides the survivors to the bottom of the region, and unmaps the rest of it. */
  collect(): void {
    return todo('15-other-collectors', 5, 'collect');
  }
}
