import { type ListObject, POINTER_SIZE } from '#given';
import {
  type Cell,
  cells,
  chart,
  column,
  type Drawing,
  figure,
  legend,
  type Panel,
  panels,
} from '../drawing';
import type { Heap } from '../heap/heap';
import type { FigureContext, Figures } from '../lessons/figures';
import { Toys } from '../toys';
import { listType } from '../toys/containers';

const hex = (address: number): string => `…${address.toString(16).slice(-4)}`;

function drawList({ address, refcount, body }: ListObject, toys: Toys): Drawing {
  const head: Cell[] = [
    { text: '', detail: 'GC header', tone: 'grey' },
    { text: `${refcount}`, detail: 'count', tone: 'grey' },
    { text: 'list', detail: 'type', tone: 'grey' },
    { text: `${body.slots.length}`, detail: 'length' },
    { text: hex(body.address), detail: 'block', highlight: true },
    { text: `${body.capacity}`, detail: 'capacity' },
  ];
  const names = toys.names(body.slots.toArray());
  const slots = Array.from({ length: body.capacity }, (_, index): Cell => {
    return index < names.length ? { text: `→ ${names[index]}`, tone: 'blue' } : { tone: 'green' };
  });
  return column([
    cells(head, { label: `head at ${hex(address)}`, labelWidth: 120, cellWidth: 80 }),
    cells(slots, { label: `block at ${hex(body.address)}`, labelWidth: 120, cellWidth: 60 }),
  ]);
}

function headAndBlock({ heap }: FigureContext): string {
  const model = heap('3.14');
  const { lists, profile } = model;
  const toys = new Toys(model);
  const items = Array.from('abcdef', (name) => toys.atom(name));
  const list = lists.create(listType(profile, lists), items.slice(0, 4));
  const capture = (heading: string, remark: string): Panel => ({
    heading,
    content: drawList(list, toys),
    caption: `${remark} ${list.size} + ${list.body.capacity} × ${POINTER_SIZE} = ${lists.sizeOf(list)} bytes.`,
  });

  const steps = [capture('1. items = [a, b, c, d]', 'The block is full.')];
  lists.append(list, items[4]);
  steps.push(capture('2. items.append(e)', 'A larger block, somewhere else.'));
  lists.append(list, items[5]);
  steps.push(capture('3. items.append(f)', 'Nothing moves.'));
  return figure(
    {
      title: 'The block moves, and the head stays (3.14)',
      description: 'A full list of four items moves to a block of eight slots. Its head stays put.',
    },
    panels(steps),
    legend({ grey: 'every container has these', blue: 'filled slot', green: 'spare slot' }),
  );
}

/** A list's length and capacity after each of some appends, and then of some pops. */
function history(heap: Heap, appends: number, pops: number): [number, number][] {
  const { lists, profile, counts } = heap;
  const item = new Toys(heap).atom('item');
  const list = lists.create(listType(profile, lists), []);
  const states: [number, number][] = [[0, 0]];
  for (let step = 0; step < appends + pops; step++) {
    if (step < appends) lists.append(list, item);
    else counts.decref(lists.pop(list, list.body.slots.length - 1));
    states.push([list.body.slots.length, list.body.capacity]);
  }
  return states;
}

function growth({ heap }: FigureContext): string {
  const newer = history(heap('3.14'), 100, 0);
  return figure(
    {
      title: 'A hundred appends',
      description: 'Capacity rises in ever longer steps, and stays a little above the length.',
    },
    chart({
      x: { label: 'items' },
      y: { label: 'slots' },
      series: [
        { name: 'capacity on 3.14', points: newer, step: true },
        { name: 'capacity on 3.7', points: history(heap('3.7'), 100, 0), step: true, dashed: true },
        { name: 'filled', points: newer.map(([length]) => [length, length]), tone: 'grey' },
      ],
    }),
  );
}

function shrinking({ heap }: FigureContext): string {
  const states = history(heap('3.14'), 100, 100);
  return figure(
    {
      title: 'A hundred appends, and then a hundred pops (3.14)',
      description: 'Capacity follows the length closely on the way up, and lags on the way down.',
    },
    chart({
      x: { label: 'operations' },
      y: { label: 'slots' },
      series: [
        { name: 'capacity', points: states.map(([, slots], step) => [step, slots]), step: true },
        { name: 'filled', points: states.map(([length], step) => [step, length]), tone: 'grey' },
      ],
    }),
  );
}

export const figures: Figures = { 'head-and-block': headAndBlock, growth, shrinking };
