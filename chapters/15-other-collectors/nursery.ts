// Chapter 15: Other collectors. README.md explains each task.
// Test your work with `npm start` or `npx jest tests/15`.

import {
  footprintOf,
  type HeapObject,
  type Region,
  type Space,
  todo,
  type TracingHooks,
} from '#given';
import { reap } from './tracing';

/** Puts an object at the top of a region, and moves the top past it. */
export function bump(region: Region, object: HeapObject): void {
  return todo('15-other-collectors', 4, 'bump');
}

/** Where objects are born. The few that live until a collection move to the old space. */
export class Nursery implements Space {
  /** Its objects, dead or alive, in the order in which they arrived. */
  objects: HeapObject[] = [];

  constructor(
    private readonly region: Region,
    private readonly old: Space,
    private readonly hooks: TracingHooks,
    /** An object of more bytes than this would cost too much to move. */
    private readonly largestObject: number,
  ) {}

  /** Puts a new object in the region or, if it is large, straight in the old space. */
  add(object: HeapObject): void {
    return todo('15-other-collectors', 4, 'add');
  }

  /** A minor collection: promotes the survivors, and starts again at the bottom of the region. */
  collect(): void {
    return todo('15-other-collectors', 4, 'collect');
  }
}
