import { footprintOf, type HeapObject, type Region, type Space, type TracingHooks } from '#given';
import { reap } from './tracing';

/** Puts an object at the top of a region, and moves the top past it. */
export function bump(region: Region, object: HeapObject): void {
  // #region task 4
  const end = region.top + footprintOf(object);
  // First, because it throws if the machine has no memory left.
  region.growTo(end);
  object.address = region.top;
  region.top = end;
  // #endregion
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
    // #region task 4
    if (object.size > this.largestObject) return this.old.add(object);
    bump(this.region, object);
    this.objects.push(object);
    // #endregion
  }

  /** A minor collection: promotes the survivors, and starts again at the bottom of the region. */
  collect(): void {
    // #region task 4
    for (const object of reap(this.objects, this.hooks).survivors) this.old.add(object);
    // The dead have no blocks to free. The region stays mapped, as it will soon be full again.
    this.objects = [];
    this.region.top = this.region.start;
    // #endregion
  }
}
