import { type Container, type GcList, LinkedList } from '#given';
import { type AssembledHeap, chapterKit, ruleBroken } from '#kit';
import { observe } from '../../workbench/heap/observe';
import { Toys } from '../../workbench/toys';
import { SURVIVOR } from './rules';

export const kit = chapterKit('04-cycles');

/** Far more than any of these small graphs needs. */
const MOST_EVENTS = 5000;

export interface Bench extends Pick<AssembledHeap, 'counts' | 'cycles'> {
  readonly toys: Toys;
  /** Where the toys start. */
  readonly young: GcList;
  /** Moves some toys to a list of their own, as chapter 5 does with those that have grown old. */
  readonly listOf: (...names: string[]) => GcList;
  /** One field of each living toy that is a container, by name. */
  readonly read: <Field extends keyof Container>(field: Field) => Record<string, Container[Field]>;
}

/** Runs a test on a graph of toys, so that a failure comes with the story of what happened. */
export function onBench(shape: string, check: (bench: Bench) => void): void {
  const heap = kit.heap('3.14');
  const { counts, cycles } = heap;
  const toys = new Toys(heap);
  toys.build(shape);
  let events = 0;
  observe(heap, () => {
    if (++events === MOST_EVENTS) ruleBroken(SURVIVOR, shape, 'a loop that ends', 'an endless one');
  });

  const listOf: Bench['listOf'] = (...names) => {
    const list: GcList = new LinkedList();
    for (const name of names) list.pushBack(toys.get(name));
    return list;
  };
  const read: Bench['read'] = (field) => {
    const containers = toys.alive().filter((name) => toys.get(name).type.isContainer);
    return Object.fromEntries(containers.map((name) => [name, toys.get(name)[field]]));
  };
  toys.explaining(() => check({ counts, cycles, toys, young: cycles.young, listOf, read }));
}
