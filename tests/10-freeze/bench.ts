import { type Generation, HeapObject, type ObjectType } from '#given';
import { type AssembledHeap, chapterKit } from '#kit';
import { Toys } from '../../workbench/toys';

export const kit = chapterKit('10-freeze');

export interface Bench extends AssembledHeap {
  readonly toys: Toys;
  /** The names in each generation, youngest first. */
  readonly ages: () => string[][];
  readonly frozen: () => string[];
}

/** Runs a test on a graph of toys, in a heap that collects only when it is asked to. */
export function onBench(shape: string, check: (bench: Bench) => void): void {
  const heap = kit.heap('3.14');
  heap.thresholds.enabled = false;
  const toys = new Toys(heap);
  if (shape !== '') toys.build(shape);
  const ages = (): string[][] => heap.generations.lists.map((list) => toys.names(list));
  const frozen = (): string[] => toys.names(heap.freezer.permanent);
  toys.explaining(() => check({ ...heap, toys, ages, frozen }));
}

/** Makes a toy in a generation. With an address, it pretends to lie there, and must not be freed. */
export function place(bench: Bench, name: string, age: Generation, address?: number): void {
  const toy = bench.toys.node(name);
  bench.generations.lists[age].pushBack(toy);
  if (address !== undefined) toy.address = address;
}

const ATOM: ObjectType = { name: 'atom', size: 32, isContainer: false };

/** An object that is only an address and a count. */
export function objectAt(address: number, refcount = 1, size = ATOM.size): HeapObject {
  return Object.assign(new HeapObject(ATOM, address, size, null), { refcount });
}
