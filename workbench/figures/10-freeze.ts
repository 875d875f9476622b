import { type HeapObject, type ObjectType } from '#given';
import {
  cells,
  column,
  type Drawing,
  figure,
  graphs,
  legend,
  type ObjectGraph,
  type Panel,
  panels,
  snapshot,
} from '../drawing';
import type { FigureContext, Figures } from '../lessons/figures';
import { Toys } from '../toys';

const LIST: ObjectType = { name: 'list', size: 56, isContainer: true };

function pages({ heap }: FigureContext): string {
  const { counts, cycles, thresholds, freezer } = heap('3.14');
  thresholds.enabled = false;
  const makeLists = (length: number): HeapObject[] =>
    Array.from({ length }, () => {
      const list = counts.createContainer(LIST, null);
      cycles.track(list);
      return list;
    });
  const table = makeLists(1000);
  const all = [...freezer.pagesOf(table)];
  const panel = (heading: string, written: Iterable<HeapObject>): Panel => {
    const copied = freezer.pagesOf(written);
    const content = cells(
      all.map((page) =>
        copied.has(page) ? { text: 'C', tone: 'amber' } : { text: 'S', tone: 'green' },
      ),
      { cellWidth: 38 },
    );
    return { heading, content, caption: `${copied.size} of ${all.length} pages are copied.` };
  };

  const collecting = panel('The child collects', cycles.young);
  freezer.freeze();
  return figure(
    {
      title: 'The pages under 1,000 lists (3.14)',
      description:
        'A collection copies every page, unless the lists are frozen. Reading copies too.',
    },
    panels([
      collecting,
      panel('The parent froze first, and the child collects', cycles.young),
      panel(
        'The parent froze first, and the child reads just five lists, far apart',
        table.filter((_, index) => index % 200 === 100),
      ),
    ]),
    legend({ green: 'S: still shared', amber: 'C: copied' }),
  );
}

function lists({ heap }: FigureContext): string {
  const model = heap('3.14');
  const { freezer, generations, thresholds } = model;
  const toys = new Toys(model);
  const draw = (): Drawing =>
    column(
      [...generations.lists, freezer.permanent].map((list, index) => {
        const frozen = list === freezer.permanent;
        return cells(
          toys.names(list).map((text) => ({ text, tone: frozen ? 'purple' : 'blue' })),
          { label: frozen ? 'permanent' : `gen ${index}`, labelWidth: 76, gap: 3, cellWidth: 56 },
        );
      }),
      { gap: 5 },
    );
  const steps: Panel[] = [];
  const capture = (heading: string): void => {
    steps.push({
      heading,
      content: { ...draw(), width: 312 },
      caption: `Counts: (${thresholds.counts.join(', ')})`,
    });
  };

  toys.node('old');
  thresholds.collect(1);
  toys.node('middle');
  thresholds.collect(0);
  toys.node('young');
  capture('1. An object of each age');
  freezer.freeze();
  capture('2. freeze()');
  toys.node('late');
  thresholds.collect(2);
  capture('3. A new object, and a full collection');
  freezer.unfreeze();
  capture('4. unfreeze()');
  return figure(
    {
      title: 'A fourth list',
      description:
        'Freezing moves three generations to one list. Unfreezing moves it to the oldest.',
    },
    panels(steps, { columns: 2 }),
  );
}

function stranded({ heap }: FigureContext): string {
  const model = heap('3.14');
  const { freezer, thresholds } = model;
  const toys = new Toys(model);
  const capture = (): ObjectGraph => {
    thresholds.collect(2);
    const frozen = new Set<HeapObject>(freezer.permanent);
    return snapshot(toys.byName, {
      style: (object) => (frozen.has(object) ? { tone: 'purple', details: ['frozen'] } : {}),
    });
  };
  toys.build('a -> b -> a');
  freezer.freeze();
  toys.link(toys.get('b'), toys.node('c'));
  toys.drop('c');
  const before = capture();
  freezer.unfreeze();
  const [kept, freed] = graphs([before, capture()], { spacing: 30 });
  return figure(
    {
      title: 'Frozen garbage',
      description: 'A frozen cycle and the object that it holds survive until they are unfrozen.',
    },
    panels(
      [
        {
          heading: 'After a full collection',
          content: kept,
          caption: 'c is not frozen, but the reference from b counts as coming from outside.',
        },
        {
          heading: 'After unfreeze() and another',
          content: freed,
          caption: 'All three are candidates, and nothing leads to them.',
        },
      ],
      { columns: 2 },
    ),
  );
}

export const figures: Figures = { pages, lists, stranded };
