import { type HeapObject, LinkedList, type Visit } from '#given';
import {
  type Cell,
  cells,
  type Drawing,
  figure,
  graphs,
  legend,
  MARK_TONES,
  type ObjectGraph,
  panels,
  row,
  snapshot,
} from '../drawing';
import { observe } from '../heap/observe';
import type { FigureContext, Figures } from '../lessons/figures';
import { Toys } from '../toys';
import { captioned, type Step } from './steps';

/** The lesson's running example: a cycle that a variable leads to, and one that nothing does. */
const EXAMPLE = 'a -> b -> a, *c -> b, d -> e -> d';

function stranded({ heap }: FigureContext): string {
  const toys = new Toys(heap());
  toys.build('*list -> list -> Kettle');
  const before = snapshot(toys.byName, { roots: [['shelf', toys.get('list')]] });
  toys.drop('list');
  const after = snapshot(toys.byName, { style: () => ({ tone: 'red' }) });

  const steps: Step[] = [
    ['Before del shelf', 'The list is held by a variable, and by its own last item.'],
    ['After del shelf', 'Every count is right, and none is zero. But there is no way in.'],
  ];
  return figure(
    {
      title: 'A cycle keeps itself alive',
      description: 'A list that holds itself keeps a count of 1 when its variable is deleted.',
    },
    panels(captioned(steps, graphs([before, after])), { columns: 2 }),
  );
}

function phases({ heap }: FigureContext): string {
  const model = heap();
  const toys = new Toys(model);
  toys.build(EXAMPLE);
  const states: ObjectGraph[] = [];
  observe(model, (event) => {
    if (event.kind !== 'collection-phase') return;
    const gcRefs = event.phase === 'counts-copied' || event.phase === 'references-subtracted';
    const style = (_: HeapObject, name: string): object => ({
      highlight: event.phase === 'references-subtracted' && toys.get(name).gcRefs > 0,
    });
    states.push(snapshot(toys.byName, { roots: [['x', toys.get('c')]], gcRefs, style }));
  });
  model.cycles.clearGarbage(model.cycles.findUnreachable(model.cycles.young), new LinkedList());

  const steps: Step[] = [
    ['1. Copy the counts', 'The collector does not know about the variable x.'],
    [
      '2. Subtract the internal references',
      'One reference to c is left over. It comes from outside.',
    ],
    ['3. Move the unreachable', 'c leads to b, and b to a. Nothing leads to d or e.'],
    ['4. Clear the garbage', 'With their cycle cut, d and e die by their counts.'],
  ];
  return figure(
    {
      title: 'One collection, from start to finish',
      description:
        'Of five objects, only c has a reference from outside. It saves a and b; d and e go.',
    },
    panels(captioned(steps, graphs(states, { spacing: 30 })), { columns: 2 }),
    legend({ amber: 'candidate', blue: 'idle', red: 'unreachable', ghost: 'freed' }),
  );
}

function scan({ heap }: FigureContext): string {
  const model = heap();
  const { cycles } = model;
  const toys = new Toys(model);
  toys.build(EXAMPLE);
  cycles.copyCounts(cycles.young);
  cycles.subtractInternalReferences(cycles.young);

  const drawings: Drawing[] = [];
  const capture = (current?: string): void => {
    const cellOf = (name: string): Cell => {
      const { gcMark, gcRefs } = toys.get(name);
      const detail = `gcRefs ${gcRefs}`;
      return { text: name, detail, tone: MARK_TONES[gcMark], highlight: name === current };
    };
    const list = (label: string, names: string[], width: number): Drawing => ({
      ...cells(names.map(cellOf), { label, gap: 4, cellWidth: 56, cellHeight: 38 }),
      width,
    });
    const aside = toys.alive().filter((name) => toys.get(name).gcMark === 'unreachable');
    const lists = [
      list('candidates', toys.names(cycles.young), 390),
      list('unreachable', aside, 270),
    ];
    drawings.push(row(lists, { gap: 0 }));
  };
  // The scan calls out only to traverse, so that is where it can be watched.
  for (const name of ['c', 'b']) {
    const toy = toys.get(name);
    const { type } = toy;
    const traverse = (object: HeapObject, visit: Visit): void => {
      if (name === 'c') capture(name);
      type.traverse?.(object, visit);
      capture(name);
    };
    toy.type = { ...type, traverse };
  }
  capture();
  cycles.moveUnreachable(cycles.young);
  capture();

  const headings = [
    '1. Only c has a reference from outside',
    '2. a and b are set aside, for now. The scan comes to c',
    '3. c holds b, so b is rescued to the back',
    '4. d and e are set aside. The scan comes to b again, and b rescues a',
    '5. a holds only b, which is done. The scan is at the end',
  ];
  return figure(
    {
      title: 'The scan changes its mind',
      description:
        'a and b move to the unreachable list and are rescued from it. d and e stay there.',
    },
    panels(headings.map((heading, index) => ({ heading, content: drawings[index] }))),
    legend({
      amber: 'candidate: still to be scanned',
      blue: 'idle: reachable',
      red: 'unreachable',
    }),
  );
}

function clearing({ heap }: FigureContext): string {
  const model = heap();
  const toys = new Toys(model);
  toys.build('d -> e -> d');
  const garbage = model.cycles.findUnreachable(model.cycles.young);
  const states: ObjectGraph[] = [];
  const capture = (held: boolean): void => {
    states.push(snapshot(toys.byName, { roots: held ? [['collector', toys.get('d')]] : [] }));
  };

  capture(false);
  toys.onStep = (step, name) => {
    if (step === 'clear' || step === 'free') capture(step === 'clear' || name === 'e');
  };
  model.cycles.clearGarbage(garbage, new LinkedList());

  const steps: Step[] = [
    ['1. Garbage', 'd is at the front of the list.'],
    ['2. Hold d', 'The collector takes a reference of its own.'],
    ['3. Clear d', 'd drops e. As e dies, it drops d.'],
    ['4. Let go', 'The last reference to d goes.'],
  ];
  return figure(
    {
      title: 'One cut is enough',
      description: 'The collector holds d and clears it, which frees e. It lets go, which frees d.',
    },
    panels(captioned(steps, graphs(states, { direction: 'down', spacing: 32 })), { columns: 4 }),
  );
}

export const figures: Figures = { stranded, phases, scan, clearing };
