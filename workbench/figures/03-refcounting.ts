import type { HeapObject, Holder } from '#given';
import {
  type Cell,
  cells,
  chart,
  column,
  figure,
  graphs,
  legend,
  type ObjectGraph,
  panels,
  snapshot,
} from '../drawing';
import type { Heap } from '../heap/heap';
import { observe } from '../heap/observe';
import type { FigureContext, Figures } from '../lessons/figures';
import { chain, Toys } from '../toys';
import { captioned, type Step } from './steps';

function counting({ heap }: FigureContext): string {
  const model = heap();
  const toys = new Toys(model);
  const variables = new Map<string, HeapObject>();
  const states: ObjectGraph[] = [];
  const capture = (): void => {
    const style = (_: HeapObject, name: string): object => ({
      label: 'list',
      tone: name === 'tea' ? 'blue' : 'plain',
    });
    states.push(snapshot(toys.byName, { roots: variables, style }));
  };

  const tea = toys.node('tea');
  variables.set('tea', tea);
  capture();
  const brew: Holder = { value: null };
  model.counts.assign(brew, tea);
  variables.set('brew', tea);
  capture();
  const caddy = toys.node('caddy');
  variables.set('caddy', caddy);
  toys.link(caddy, tea, tea);
  capture();
  model.counts.assign(brew, null);
  variables.delete('brew');
  toys.unlink(caddy, tea);
  toys.unlink(caddy, tea);
  capture();

  const headings = [
    '1. tea = ["assam"]',
    '2. brew = tea',
    '3. caddy = [tea, tea]',
    '4. del brew; caddy.clear()',
  ];
  return figure(
    {
      title: 'A count is the number of arrows that point at an object',
      description: 'The count of one list goes 1, 2, 4, 1 as names and slots take it and let go.',
    },
    panels(
      graphs(states).map((content, index) => ({ heading: headings[index], content })),
      { columns: 2 },
    ),
  );
}

function cascade({ heap }: FigureContext): string {
  const toys = new Toys(heap());
  toys.build('*tray -> pot -> lid, tray -> cup -> *spoon');
  const states: ObjectGraph[] = [];
  const capture = (...variables: string[]): void => {
    const state = snapshot(toys.byName, {
      roots: variables.map((name) => [name, toys.get(name)]),
      isFreed: (object) => toys.freed.includes(toys.nameOf(object)),
      style: (_, name) => (toys.get(name).body.state === 'emptied' ? { tone: 'red' } : {}),
    });
    states.push(state);
  };

  capture('tray', 'spoon');
  toys.get('lid').body.onDealloc = () => capture('spoon');
  toys.get('cup').body.onDealloc = () => capture('spoon');
  toys.drop('tray');
  capture('spoon');

  const steps: Step[] = [
    ['1. Before del tray', 'The spoon has two owners. Everything else has one.'],
    ['2. Three deaths deep', "The tray's dealloc dropped the pot, whose dealloc dropped the lid."],
    ['3. Back in the tray', 'The lid and the pot are freed. Now the tray drops the cup.'],
    ['4. Afterwards', 'The tray was first to die, and last to be freed. The spoon lives on.'],
  ];
  const drawings = graphs(states, { spacing: 26 });
  return figure(
    {
      title: 'One decref, four deaths',
      description:
        'Dropping a tray destroys its pot, lid and cup, but not a spoon that has a name.',
    },
    panels(captioned(steps, drawings), { columns: 2 }),
    legend({ grey: 'a variable', blue: 'alive', red: 'being destroyed', ghost: 'freed' }),
  );
}

/** How many destructions are in progress after each start or end of one, as a chain is dropped. */
function depthsInChain(heap: Heap, length: number): [number, number][] {
  const { head } = chain(heap, length);
  const points: [number, number][] = [[0, 0]];
  let depth = 0;
  observe(heap, ({ kind }) => {
    if (kind !== 'object-dying' && kind !== 'object-destroyed') return;
    depth += kind === 'object-dying' ? 1 : -1;
    points.push([points.length, depth]);
  });
  heap.counts.decref(head);
  return points;
}

function trashcan({ heap }: FigureContext): string {
  const limited = heap('3.9');
  const { trashcanDepth } = limited.profile;
  const content = chart({
    x: { label: 'steps (each link is entered once and left once)', max: 400 },
    y: { label: 'destructions in progress' },
    marks: [{ y: trashcanDepth, text: 'the limit' }],
    series: [
      // 3.14's limit is far above this chain's length.
      {
        name: 'plain recursion',
        tone: 'red',
        dashed: true,
        points: depthsInChain(heap('3.14'), 200),
      },
      { name: 'with the trashcan (3.9)', tone: 'blue', points: depthsInChain(limited, 200) },
    ],
  });
  return figure(
    {
      title: 'The trashcan cuts one deep dive into many shallow ones',
      description: 'Plain recursion goes 200 deep. With the trashcan, the depth never passes 50.',
    },
    panels([{ heading: 'Dropping the head of a chain of 200', content }]),
  );
}

function header({ heap }: FigureContext): string {
  const model = heap('3.14');
  const toys = new Toys(model);
  toys.build("*'float', *float, *float, *'None'");
  model.counts.makeImmortal(toys.get('None'));

  const fields = (name: string): Cell[] => {
    const count = model.counts.countOf(toys.get(name));
    const hex = `0x${count.toString(16).padStart(8, '0')}`;
    const tone = toys.get(name).refcount < 0 ? 'purple' : 'blue';
    return [
      { text: hex, detail: `count: ${count}`, above: 'bytes 0–3', tone, width: 130 },
      { detail: 'flags', text: '…', above: '4–7', tone: 'grey', width: 130 },
      {
        text: name === 'None' ? 'NoneType' : name,
        detail: 'type',
        above: '8–15',
        tone: 'grey',
        width: 170,
      },
    ];
  };
  const value: Cell = { text: '2.5', detail: 'value', above: '16–23', width: 170 };
  const content = column([
    cells([...fields('float'), value], { label: '2.5', labelWidth: 50 }),
    cells(fields('None'), { label: 'None', labelWidth: 50 }),
  ]);
  const signed = toys.get('None').refcount;
  const caption = `The top bit of None's count is set. Read as a signed number, it is ${signed}.`;
  return figure(
    {
      title: 'Where the count lives (3.14)',
      description: 'An object starts with a 4-byte count. That of None has its top bit set.',
    },
    panels([{ heading: 'A float with three references, and None', content, caption }]),
  );
}

export const figures: Figures = { counting, cascade, trashcan, header };
