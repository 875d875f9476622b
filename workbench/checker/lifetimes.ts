import { type Address, type HeapObject, isTracked } from '#given';
import { type Breach, nameOf, RULES } from './rules';

/** Which objects are alive, and which have been freed. */
export class Lifetimes {
  /** An address is never deleted: a large Map is slow to delete and add one key again and again. */
  readonly occupants = new Map<Address, HeapObject | undefined>();
  private readonly freed = new WeakSet<HeapObject>();

  living(): HeapObject[] {
    return [...this.occupants.values()].filter((object) => object !== undefined);
  }

  isFreed(object: HeapObject): boolean {
    return this.freed.has(object);
  }

  create(object: HeapObject): Breach | undefined {
    const other = this.occupants.get(object.address);
    this.occupants.set(object.address, object);
    if (other !== undefined) {
      const actual = `${nameOf(other)} still lives there`;
      return { rule: RULES.overlap, expected: 'a block of its own', actual, object };
    }
    return countMustBe(1, object);
  }

  use(object: HeapObject): Breach | undefined {
    if (!this.freed.has(object)) return undefined;
    const actual = 'it has been freed';
    return { rule: RULES.useAfterFree, expected: 'a living object', actual, object };
  }

  /** Call it just before the object's block is freed or parked. */
  free(object: HeapObject): Breach | undefined {
    if (this.freed.has(object)) {
      // Before 3.11 a function's code keeps its last frame's block, and frees it when it dies itself.
      if (object.type.name === 'frame') return undefined;
      const actual = 'it has been freed already';
      return { rule: RULES.doubleFree, expected: 'a living object', actual, object };
    }
    this.freed.add(object);
    this.occupants.set(object.address, undefined);
    if (isTracked(object)) {
      const actual = 'it is still in a list';
      return { rule: RULES.lists, expected: 'an untracked object', actual, object };
    }
    return countMustBe(0, object);
  }
}

export function countMustBe(count: number, object: HeapObject): Breach | undefined {
  if (object.refcount === count) return undefined;
  const actual = `a count of ${object.refcount}`;
  return { rule: RULES.count, expected: `a count of ${count}`, actual, object };
}
