import {
  type Generation,
  type HeapObject,
  OLDEST,
  Region,
  type Space,
  type Tally,
  type TracingHooks,
} from '#given';
import type { AllocatorParts, Usage } from '../heap';
import type { Choice } from '../reference';
import type { Managed } from './managed';
import type { Policy } from './policies';
import { cautiousRootsAmong, rootsAmong } from './roots';
import type { Undertaker } from './undertaker';

// Far above the arenas, and further apart than the machine has memory.
const NURSERY_START = 2 ** 37;
const OLD_START = 2 ** 38;
const FIRST_IDENTITY = 2 ** 39;
const IDENTITY_SPACING = 64;

const LARGEST_YOUNG_OBJECT = 32 * 1024;

// PyPy's rule: collect fully when the heap has grown by this factor, and is at least so many nurseries.
const MAJOR_GROWTH = 1.82;
const FEWEST_NURSERIES = 8;

/** Chapter 15's nursery and old space, and the measurements that say when each needs collecting. */
export class Spaces {
  private readonly nursery: Space;
  private readonly old: Space;
  private readonly youngRegion: Region;
  private readonly oldRegion: Region;
  private nurserySize: number;
  private nextIdentity = FIRST_IDENTITY;
  private mappedAfterMinor = 0;
  private mappedAfterMajor = 0;
  /** The most that was mapped since memory was last given back, if the policy keeps it. */
  private kept = 0;
  /** During a collection, the objects that deaths have made. They join the nursery afterwards. */
  private latecomers: HeapObject[] | null = null;
  /** Whether a collection now would be away from any safe point. */
  cautious = false;

  constructor(
    chapter: Choice['15-other-collectors'],
    private readonly policy: Policy,
    private readonly allocator: AllocatorParts,
    private readonly undertaker: Undertaker,
  ) {
    const hooks: TracingHooks = {
      rootsAmong: (objects) => (this.cautious ? cautiousRootsAmong : rootsAmong)(objects),
      condemn: (unreachable) => undertaker.condemn(unreachable),
      destroy: (dead) => undertaker.destroy(dead),
    };
    this.nurserySize = policy.nurserySize;
    this.youngRegion = new Region(allocator.system, NURSERY_START);
    this.oldRegion = new Region(allocator.system, OLD_START);
    this.old =
      policy.oldSpace === 'swept'
        ? new chapter.SweptSpace(allocator.pools, hooks)
        : new chapter.CompactedSpace(this.oldRegion, hooks);
    this.nursery = new chapter.Nursery(this.youngRegion, this.old, hooks, LARGEST_YOUNG_OBJECT);
  }

  /** Takes a new object into care. The reference that this adds keeps its count from zero. */
  admit(object: HeapObject): void {
    const managed = object as Managed;
    managed.identity = this.nextIdentity += IDENTITY_SPACING;
    managed.unexplained = 0;
    managed.finalized = false;
    object.refcount += 1;
    if (this.latecomers === null) this.nursery.add(object);
    else this.latecomers.push(object);
  }

  /** Whether the nursery is full. New storage and large objects count, though they lie outside it. */
  needsMinor(): boolean {
    const growth = this.mappedBytes() - this.mappedAfterMinor;
    return Math.max(this.youngBytes(), growth) >= this.nurserySize;
  }

  /** Whether a builtin has filled the nursery far past its size, without coming to a safe point. */
  overflows(): boolean {
    return this.latecomers === null && this.youngBytes() > 2 * this.nurserySize;
  }

  needsMajor(): boolean {
    const least = FEWEST_NURSERIES * this.nurserySize;
    return this.mappedBytes() >= Math.max(least, MAJOR_GROWTH * this.mappedAfterMajor);
  }

  /** Collects the nursery and, for the oldest generation, the old space too. */
  collect(generation: Generation): Tally {
    const { policy, undertaker, youngRegion } = this;
    const isFull = generation === OLDEST;
    const destroyed = undertaker.destroyed;
    const firstCallback = isFull ? 0 : undertaker.waitingCount();
    const latecomers: HeapObject[] = (this.latecomers = []);

    this.keepMapped();
    this.nursery.collect();
    if (isFull) this.old.collect();
    this.allocator.runs.clearFreeLists();
    undertaker.release(
      firstCallback,
      (referent) => !policy.callbacksAwaitDestruction || referent.refcount === 0,
    );

    this.latecomers = null;
    if (!isFull) {
      const largest = policy.nurserySize * policy.nurseryGrowth;
      this.nurserySize = Math.min(largest, Math.ceil(this.nurserySize * 1.5));
    }
    youngRegion.shrinkTo(youngRegion.start + this.nurserySize);
    for (const object of latecomers) this.nursery.add(object);
    this.mappedAfterMinor = this.mappedBytes();
    if (isFull) this.mappedAfterMajor = this.mappedAfterMinor;
    return { collected: undertaker.destroyed - destroyed, uncollectable: 0 };
  }

  /** Gives up the memory that the policy has kept, if it keeps any. */
  giveBack(): void {
    if (!this.policy.keepsMemory) return;
    this.kept = 0;
    this.nurserySize = this.policy.nurserySize;
    this.youngRegion.shrinkTo(this.youngRegion.top);
    this.mappedAfterMinor = this.mappedAfterMajor = this.mappedBytes();
  }

  /** Corrects the allocator's figures, in which a region is one block that is wholly in use. */
  usage({ liveBytes }: Usage): Usage {
    const { youngRegion: young, oldRegion: old } = this;
    return {
      liveBytes: liveBytes - (young.end - young.top) - (old.end - old.top),
      mappedBytes: Math.max(this.kept, this.mappedBytes()),
    };
  }

  private keepMapped(): void {
    if (this.policy.keepsMemory) this.kept = Math.max(this.kept, this.mappedBytes());
  }

  private youngBytes(): number {
    return this.youngRegion.top - this.youngRegion.start;
  }

  private mappedBytes(): number {
    return this.allocator.system.mappedBytes();
  }
}
