import {
  type Address,
  type BulkAllocator,
  FreeBlocks,
  type FreeList,
  HeapObject,
  type ObjectType,
  type Pools,
  type Run,
} from '#given';

/** A free list with no limit, for objects of one size. It keeps runs, so millions cost little. */
class EndlessFreeList implements FreeList {
  readonly blocks = new FreeBlocks();

  take(): Address | undefined {
    return this.blocks.isEmpty() ? undefined : this.blocks.pop();
  }

  park(object: HeapObject): boolean {
    this.blocks.push(object.address);
    return true;
  }
}

/** What `PooledObjectMemory` does for one object, for many that are no containers. */
export class ObjectRuns {
  /**
   * Never read. V8 lays out all objects with a run's fields alike, and if it took them for small
   * integers, the first address past 2³¹ would send every later run through a slow conversion.
   */
  readonly widestRun: Record<keyof Run, unknown> = { start: null, stride: null, count: null };

  /** Fewer objects than this are made one by one. At `Infinity`, all are. */
  shortest = 200;

  private readonly endlessLists: EndlessFreeList[] = [];

  constructor(
    private readonly bulk: BulkAllocator,
    private readonly pools: Pools,
  ) {}

  /** Blocks for `count` objects: from their type's free list while it lasts, then from the pools. */
  allocate({ freeList }: ObjectType, size: number, count: number): Run[] {
    const parked: Run[] = [];
    let wanted = count;
    while (freeList !== undefined && wanted > 0) {
      const run = takeParked(freeList, size, wanted);
      if (run === undefined) break;
      parked.push(run);
      wanted -= run.count;
    }
    return parked.concat(this.bulk.allocateRuns(size, wanted));
  }

  /** Frees objects' blocks: to their type's free list while it has room, then to the pools. */
  free(type: ObjectType, size: number, run: Run): void {
    const { freeList } = type;
    if (freeList instanceof EndlessFreeList) return freeList.blocks.pushRun(run);
    const { stride } = run;
    let { start, count } = run;
    while (count > 0 && freeList?.park(new HeapObject(type, start, size, null))) {
      start += stride;
      count -= 1;
    }
    if (count > 0) this.bulk.freeRun({ start, stride, count });
  }

  createEndlessFreeList(): FreeList {
    const list = new EndlessFreeList();
    this.endlessLists.push(list);
    return list;
  }

  /** Frees every block that is parked in an endless list, the latest first. */
  clearFreeLists(): void {
    for (const { blocks } of this.endlessLists) {
      while (!blocks.isEmpty()) {
        const run = blocks.popRun(Infinity);
        if (run.count === 1) this.pools.free(run.start);
        else this.bulk.freeRun(run);
      }
    }
  }
}

function takeParked(freeList: FreeList, size: number, limit: number): Run | undefined {
  if (freeList instanceof EndlessFreeList) {
    return freeList.blocks.isEmpty() ? undefined : freeList.blocks.popRun(limit);
  }
  const start = freeList.take(size);
  return start === undefined ? undefined : { start, stride: 0, count: 1 };
}
