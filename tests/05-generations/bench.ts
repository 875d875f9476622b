import type { Cycles, GcList, GenerationHooks, Generations } from '#given';
import { chapterKit } from '#kit';
import { Toys } from '../../workbench/toys';

export const kit = chapterKit('05-generations');

/** The names in each generation, youngest first, with spaces between them: `['a b', '', 'c']`. */
export type Layout = readonly string[];

export interface Bench {
  readonly generations: Generations;
  readonly cycles: Cycles;
  readonly toys: Toys;
  /** Stand-ins for the later chapters. A test may replace either. */
  readonly hooks: GenerationHooks;
  readonly layout: () => Layout;
  /** Which generation a list is. */
  readonly identify: (list: GcList) => string;
}

export const namesIn = (text: string): string[] => text.split(' ').filter((name) => name !== '');

/** Runs a test on a graph of toys, sorted into generations. Any that `start` omits are young. */
export function onBench(shape: string, start: Layout, check: (bench: Bench) => void): void {
  const heap = kit.heap('3.14');
  const { cycles } = heap;
  const hooks: GenerationHooks = {
    survived() {},
    dispose(garbage, survivors) {
      const collected = garbage.size();
      cycles.clearGarbage(garbage, survivors);
      return { collected, uncollectable: 0 };
    },
  };
  const generations = new kit.choice['05-generations'].GenerationalCollector(cycles, hooks);
  const lists = [...generations.lists];
  const toys = new Toys(heap);
  toys.build(shape);
  start.forEach((names, generation) => {
    for (const name of namesIn(names)) {
      const toy = toys.get(name);
      if (toy.type.isContainer && toy.body.state === 'alive') lists[generation].pushBack(toy);
    }
  });

  const layout = (): Layout => lists.map((list) => toys.names(list).join(' '));
  const identify = (list: GcList): string =>
    lists.includes(list) ? `generation ${lists.indexOf(list)}` : 'none of the three lists';
  toys.explaining(() => check({ generations, cycles, toys, hooks, layout, identify }));
}

/** The same, for toys that hold nothing and each have a root. */
export function withLayout(start: Layout, check: (bench: Bench) => void): void {
  const roots = start.flatMap(namesIn).map((name) => `*${name}`);
  onBench(roots.join(', '), start, check);
}
