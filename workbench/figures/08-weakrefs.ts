import type { HeapObject } from '#given';
import {
  type Cell,
  cells,
  figure,
  graphs,
  legend,
  type ObjectGraph,
  panels,
  snapshot,
} from '../drawing';
import type { FigureContext, Figures } from '../lessons/figures';
import { Toys } from '../toys';
import { type WeakToyOptions, WeakToys } from '../toys/weak-toys';
import { captioned, type Step } from './steps';

type Roots = [string, HeapObject][];

/** Some toys and all the weak references, with a dashed edge to each referent. */
function weakSnapshot(toys: Toys, shown: string[], refs: WeakToys, roots: Roots): ObjectGraph {
  const objects: Roots = shown.map((name) => [name, toys.get(name)]);
  const { nodes, edges } = snapshot([...objects, ...refs.byName], { roots });
  const weak = [...refs.byName].flatMap(([from, { body }]) =>
    body.referent === null
      ? []
      : { from, to: toys.nameOf(body.referent), weak: true, tone: 'purple' as const },
  );
  return { nodes, edges: [...edges, ...weak] };
}

function uncounted({ heap }: FigureContext): string {
  const model = heap();
  const toys = new Toys(model);
  const refs = new WeakToys(model, toys);
  toys.build("*Window, *'callback'");
  const roots: Roots = [['listeners', refs.create('weakref', 'Window', { callback: 'callback' })]];
  toys.drop('callback');

  const shown = ['Window', 'callback'];
  const before = weakSnapshot(toys, shown, refs, [['window', toys.get('Window')], ...roots]);
  toys.drop('Window');
  const [open, closed] = graphs([before, weakSnapshot(toys, shown, refs, roots)], { spacing: 24 });
  return figure(
    {
      title: 'A reference that is not counted',
      description: 'Two arrows point at the window, but its count is 1. It dies with its variable.',
    },
    panels(
      [
        {
          heading: 'Before del window',
          content: open,
          caption: 'Two arrows lead to the window. The dashed one is not counted.',
        },
        {
          heading: 'After del window',
          content: closed,
          caption: 'The weak reference lives on, and points at nothing.',
        },
      ],
      { columns: 2 },
    ),
  );
}

function chain({ heap }: FigureContext): string {
  const model = heap();
  const toys = new Toys(model);
  const refs = new WeakToys(model, toys);
  toys.build("*a, *'f'");
  const requests: [name: string, heading: string, options: WeakToyOptions][] = [
    ['r', '1. r = ref(a, f) starts the chain', { callback: 'f' }],
    ['p', '2. p = proxy(a) can be shared, and goes in front', { kind: 'proxy' }],
    ['s', '3. s = ref(a, f) goes behind what is shared', { callback: 'f' }],
    ['t', '4. t = ref(a) can be shared, and goes before even the proxy', {}],
    ['u', '5. u = ref(a) makes nothing new: u is t', {}],
  ];

  const steps = requests.map(([name, heading, options]) => {
    const made = refs.create(name, 'a', options);
    const links = model.weakrefs.referencesTo(toys.get('a')).map((link): Cell => {
      const { kind, callback } = link.body;
      return {
        text: `${refs.nameOf(link)}: ${kind}${callback === null ? '' : ', calls f'}`,
        detail: `count ${link.refcount}`,
        tone: callback === null ? 'purple' : 'blue',
        highlight: link === made,
      };
    });
    const list = cells(links, { label: 'a.firstWeakRef', gap: 10, cellWidth: 128 });
    // One width for all keeps the fronts of the chains in line.
    return { heading, content: { ...list, width: 650 } };
  });
  return figure(
    {
      title: 'The chain of weak references to one object',
      description: 'Five requests leave four links: t and p, which are shared, and then s and r.',
    },
    panels(steps),
    legend({ purple: 'shared', blue: 'has a callback' }),
  );
}

function garbage({ heap }: FigureContext): string {
  const model = heap('3.14');
  const toys = new Toys(model);
  const refs = new WeakToys(model, toys);
  toys.build("Ghost -> Ghost, *'f'");
  refs.create('inner', 'Ghost', { callback: 'f' });
  refs.giveTo('Ghost', 'inner');
  const outer = refs.create('outer', 'Ghost', { callback: 'f' });

  const states: ObjectGraph[] = [];
  const capture = (...held: Roots): void =>
    void states.push(weakSnapshot(toys, ['Ghost'], refs, [['x', outer], ...held]));
  const dead = model.cycles.findUnreachable(model.cycles.young);
  capture();
  refs.onCall = (): void => capture(['toCall', outer]);
  model.finalizers.dispose(dead, model.cycles.young);
  capture();

  const steps: Step[] = [
    ['1. Garbage is found', 'Both references have callbacks. inner is garbage itself.'],
    ['2. Clear, then call', 'Both are dead. Only the callback of outer is called.'],
    ['3. Chapter 7 goes on', 'The garbage is finalized and cleared.'],
  ];
  return figure(
    {
      title: 'Weak references to garbage',
      description:
        'A reference from outside a dead cycle is cleared and called. One inside is only cleared.',
    },
    panels(captioned(steps, graphs(states, { spacing: 50 }))),
    legend({ red: 'unreachable', blue: 'idle', ghost: 'freed' }),
  );
}

export const figures: Figures = { uncounted, chain, garbage };
