import type { Address, HeapObject, ObjectMemory, ObjectType, Pools, Thresholds } from '#given';

/** An object's block comes from its type's free list or, failing that, from the pools. */
export class PooledObjectMemory implements ObjectMemory {
  /** Set once chapter 6 is built, which needs chapter 3, which needs this. */
  thresholds!: Pick<Thresholds, 'noteAllocation' | 'noteFree'>;

  constructor(private readonly pools: Pools) {}

  allocate(type: ObjectType, size: number): Address {
    const parked = type.freeList?.take(size);
    if (parked !== undefined) return parked;
    const address = this.pools.allocate(size);
    if (type.isContainer) this.thresholds.noteAllocation();
    return address;
  }

  free(object: HeapObject): void {
    if (!object.type.freeList?.park(object)) this.freeBlock(object);
  }

  /** Frees an object's block without offering it to a free list. */
  freeBlock(object: HeapObject): void {
    if (object.type.isContainer) this.thresholds.noteFree();
    this.pools.free(object.address);
  }
}
