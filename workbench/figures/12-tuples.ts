import { type Address, type HeapObject, isTracked, OLDEST, type TupleObject } from '#given';
import {
  type Cell,
  cells,
  column,
  figure,
  graphs,
  legend,
  type ObjectGraph,
  panels,
  snapshot,
} from '../drawing';
import type { FigureContext, Figures } from '../lessons/figures';
import { Toys } from '../toys';
import { listType, tupleType } from '../toys/containers';

function oneBlock({ heap }: FigureContext): string {
  const model = heap('3.14');
  const { lists, tuples, profile } = model;
  const toys = new Toys(model);
  const items = Array.from('abc', (name) => toys.atom(name));
  const tuple = tuples.create(tupleType(profile, tuples), items);
  const list = lists.create(listType(profile, lists), []);
  for (const item of items) lists.append(list, item);

  const head = (...fields: string[]): Cell[] => [
    { text: 'GC header', tone: 'grey', width: 144 },
    ...['count', 'type', ...fields].map((text): Cell => ({ text, tone: 'grey' })),
  ];
  const slots = (held: readonly HeapObject[], capacity = held.length): Cell[] => [
    ...toys.names(held).map((name): Cell => ({ text: `→ ${name}`, tone: 'blue' })),
    ...Array.from({ length: capacity - held.length }, (): Cell => ({
      text: 'spare',
      tone: 'green',
    })),
  ];
  const options = { cellWidth: 72 };
  return figure(
    {
      title: 'Three items, kept in two ways (3.14)',
      description: 'A list is a head and a separate block. A tuple has its slots after its head.',
    },
    panels([
      {
        heading: `A list, after three appends: ${lists.sizeOf(list)} bytes in two blocks`,
        content: column([
          cells(head('length', 'block', 'capacity'), options),
          cells(slots(list.body.slots.toArray(), list.body.capacity), options),
        ]),
      },
      {
        heading: `A tuple: ${tuple.size} bytes in one`,
        content: cells([...head('length', 'hash'), ...slots(tuple.body)], options),
      },
    ]),
  );
}

function parking({ heap }: FigureContext): string {
  const model = heap('3.14');
  const { tuples, counts, profile, freeLists, thresholds } = model;
  const item = new Toys(model).atom('item');
  const type = { ...tupleType(profile, tuples), freeList: freeLists.create(2, 512) };
  const live = new Map<string, TupleObject>();
  const addresses: Address[] = [];
  const freed = new Set<Address>();
  const free = model.pools.free.bind(model.pools);
  model.pools.free = (address): void => {
    freed.add(address);
    free(address);
  };

  const make = (name: string): void => {
    const tuple = tuples.create(type, [item, item]);
    live.set(name, tuple);
    if (!addresses.includes(tuple.address)) addresses.push(tuple.address);
  };
  const drop = (name: string): void => {
    counts.decref(live.get(name)!);
    live.delete(name);
  };
  const cellAt = (address: Address): Cell => {
    const above = `…${address.toString(16).slice(-3)}`;
    const owner = [...live].find(([, tuple]) => tuple.address === address);
    if (owner) return { above, text: owner[0], tone: 'blue' };
    if (freed.has(address)) return { above, text: 'freed', tone: 'green' };
    return { above, text: 'parked', tone: 'amber' };
  };
  const steps: [string, () => unknown][] = [
    ['1. Make the pairs a, b and c', (): void => [...'abc'].forEach(make)],
    ['2. del a, b, c', (): void => [...'abc'].forEach(drop)],
    ['3. Make the pair d', (): void => make('d')],
    ['4. gc.collect()', (): unknown => thresholds.collect(OLDEST)],
  ];
  return figure(
    {
      title: 'A free list with a limit of two (3.14)',
      description: 'Two of three dead pairs are parked. One is reused, and a collection frees one.',
    },
    panels(
      steps.map(([heading, act]) => {
        act();
        const content = cells(addresses.map(cellAt), { cellWidth: 84 });
        return { heading, content, caption: `gc.get_count()[0] is ${thresholds.counts[0]}.` };
      }),
      { columns: 2 },
    ),
    legend({ blue: 'a live tuple', amber: 'dead, but kept', green: 'back in its pool' }),
  );
}

function untracking({ heap }: FigureContext): string {
  const model = heap('3.9');
  const { tuples, counts, profile, generations } = model;
  const toys = new Toys(model);
  const type = tupleType(profile, tuples);
  const text = toys.atom('"one"');
  const list = toys.node('a list');
  const plain = tuples.create(type, [text]);
  const objects = new Map<string, HeapObject>([
    ...toys.byName,
    ['plain', plain],
    ['nested', tuples.create(type, [plain])],
    ['risky', tuples.create(type, [list])],
  ]);
  counts.decref(text);
  counts.decref(list);

  const capture = (): ObjectGraph =>
    snapshot(objects, {
      style: (object) => {
        if (!object.type.isContainer) return { tone: 'plain', details: ['an atom'] };
        if (isTracked(object)) return { tone: 'blue', details: ['tracked'] };
        return { tone: 'grey', details: ['untracked'] };
      },
    });
  const before = capture();
  generations.collect(0);
  const [first, second] = graphs([before, capture()]);
  return figure(
    {
      title: 'The collector lets go of tuples that lead only to atoms (3.9)',
      description: 'A collection untracks plain and nested. The tuple with a list stays tracked.',
    },
    panels(
      [
        { heading: 'Three new tuples', content: first },
        { heading: 'After a collection', content: second },
      ],
      { columns: 2 },
    ),
  );
}

export const figures: Figures = { 'one-block': oneBlock, parking, untracking };
