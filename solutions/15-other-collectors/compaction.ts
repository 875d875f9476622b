import type { HeapObject, Region, Space, TracingHooks } from '#given';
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
    // #region task 5
    bump(this.region, object);
    this.objects.push(object);
    // #endregion
  }

  /** Slides the survivors to the bottom of the region, and unmaps the rest of it. */
  collect(): void {
    // #region task 5
    const { region } = this;
    this.objects = reap(this.objects, this.hooks).survivors;
    // Lowest first, so that each lands on the dead, or on space that another has already left.
    region.top = region.start;
    for (const object of this.objects) bump(region, object);
    region.shrinkTo(region.top);
    // #endregion
  }
}
