import {
  type FreeList,
  type FreeLists,
  HeapObject,
  type ObjectType,
  type TupleObject,
} from '#given';
import { chapterKit, type Heap, type Version } from '#kit';
import { type Toy, Toys } from '../../workbench/toys';
import { tupleType } from '../../workbench/toys/containers';

export const kit = chapterKit('12-tuples');

/** Makes tuples of toys, each named by a letter. The bench owns one reference to every toy. */
export class Bench {
  readonly heap: Heap;
  readonly toys: Toys;
  readonly type: ObjectType;
  readonly subclass: ObjectType;

  constructor(version: Version = '3.7') {
    this.heap = kit.heap(version);
    this.toys = new Toys(this.heap);
    this.type = tupleType(this.heap.profile, this.heap.tuples);
    this.subclass = { ...this.type, name: 'subclass' };
  }

  atoms(letters: string): Toy[] {
    return Array.from(letters, (letter) => this.toys.byName.get(letter) ?? this.toys.atom(letter));
  }

  tuple(...items: HeapObject[]): TupleObject {
    return this.heap.tuples.create(this.type, items);
  }

  instance(...items: HeapObject[]): TupleObject {
    return this.heap.tuples.createInstance(this.subclass, items);
  }

  /** An item of a kind that the lesson tells apart. */
  item(kind: Kind): HeapObject {
    const name = `${kind} ${this.toys.byName.size}`;
    if (kind === 'an atom') return this.toys.atom(name);
    if (kind === 'the empty tuple') return this.tuple();
    if (kind === 'an instance of a subclass') return this.instance(this.toys.atom(name));
    const item = kind.endsWith('tuple') ? this.tuple(this.toys.node(name)) : this.toys.node(name);
    if (kind.includes('untracked')) this.heap.cycles.untrack(item);
    return item;
  }
}

/** Whether each kind of item may be tracked. */
export const MAY_BE_TRACKED = {
  'an atom': false,
  'a list': true,
  'an untracked dict': true,
  'a tracked tuple': true,
  'an untracked tuple': false,
  'the empty tuple': false,
  'an instance of a subclass': true,
};
export type Kind = keyof typeof MAY_BE_TRACKED;
export const KINDS = Object.keys(MAY_BE_TRACKED) as Kind[];

const DEAD: ObjectType = { name: 'dead', size: 0, isContainer: false };

/** A free list on its own, for blocks of up to 64 bytes. */
export class Parking {
  /** The addresses that have really been freed, in order. */
  readonly freed: number[] = [];
  readonly store: FreeLists;
  readonly list: FreeList;

  constructor(limit: number) {
    const { FreeListStore } = kit.choice['12-tuples'];
    this.store = new FreeListStore((object) => this.freed.push(object.address));
    this.list = this.store.create(limit, 64);
  }

  park(address: number, size: number): boolean {
    return this.list.park(new HeapObject(DEAD, address, size, null));
  }
}
