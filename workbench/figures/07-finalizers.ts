import { type HeapObject, isTracked } from '#given';
import {
  type Cell,
  cells,
  type Drawing,
  figure,
  graphs,
  legend,
  type ObjectGraph,
  panels,
  snapshot,
} from '../drawing';
import { observe } from '../heap/observe';
import type { FigureContext, Figures } from '../lessons/figures';
import { Toys } from '../toys';
import { captioned, type Step } from './steps';

/** The count of one object through its death, with a finalizer that stores it or does not. */
function lifeOnLoan({ heap }: FigureContext, saves: boolean): Drawing {
  const model = heap();
  const toys = new Toys(model);
  const moments: Cell[] = [];
  const capture = (above: string, tone: Cell['tone']): void => {
    const toy = toys.get('a');
    const tracked = isTracked(toy) ? 'tracked' : 'untracked';
    const detail = toy.body.state === 'freed' ? 'freed' : tracked;
    moments.push({ above, tone, detail, text: `count ${toy.refcount}` });
  };
  const finalize = (toy: HeapObject): void => {
    capture('__del__ starts', 'amber');
    if (saves) model.counts.incref(toy);
    capture('__del__ ends', 'amber');
  };
  toys.build('*a', { a: { finalize } });
  observe(model, ({ kind }) => kind === 'object-dying' && capture('revives is called', 'red'));

  capture('before', 'blue');
  toys.drop('a');
  capture('after', saves ? 'green' : 'ghost');
  return cells(moments, { gap: 14, cellWidth: 116 });
}

function loan(context: FigureContext): string {
  return figure(
    {
      title: 'A life on loan',
      description:
        'The count is set to 1 for the finalizer. If it is still above 0 without that 1, the object lives.',
    },
    panels([
      { heading: 'A finalizer that only looks', content: lifeOnLoan(context, false) },
      { heading: 'A finalizer that stores self', content: lifeOnLoan(context, true) },
    ]),
  );
}

/** Names each toy that has a finalizer as such. */
function markFinalizers(object: HeapObject, name: string): { label: string } {
  return { label: object.type.finalize ? `${name} (__del__)` : name };
}

function disposal({ heap }: FigureContext): string {
  const model = heap('3.14');
  const toys = new Toys(model);
  const roots: [string, HeapObject][] = [];
  const states: ObjectGraph[] = [];
  const capture = (): void =>
    void states.push(snapshot(toys.byName, { roots, style: markFinalizers }));
  const save = (toy: HeapObject): void => {
    model.counts.incref(toy);
    roots.push(['saved', toy]);
  };
  toys.build('a -> b -> a, c -> d -> c', { a: { finalize: save }, c: { finalize: () => {} } });

  observe(model, (event) => {
    if (event.kind === 'collection-phase' && event.phase === 'unreachable-moved') capture();
  });
  // The second search begins when the last finalizer has returned.
  const copyCounts = model.cycles.copyCounts.bind(model.cycles);
  model.cycles.copyCounts = (candidates): void => {
    if (states.length > 0) capture();
    copyCounts(candidates);
  };
  model.generations.collect(2);
  capture();

  const steps: Step[] = [
    ['1. Find the garbage', 'Two cycles. Each has an object with a finalizer.'],
    ['2. Finalize all of it', 'The finalizer of a stores a in a variable.'],
    ['3. Search again', 'a has a reference from outside now, and leads to b.'],
    ['4. Clear what is left', 'The collection returns 2.'],
  ];
  return figure(
    {
      title: 'Finalize, look again, and only then clear (3.14)',
      description: 'Of two dead cycles, a finalizer revives one. Only the other is cleared.',
    },
    panels(captioned(steps, graphs(states, { spacing: 28 })), { columns: 2 }),
    legend({ red: 'unreachable', blue: 'idle', ghost: 'freed' }),
  );
}

function stuck({ heap }: FigureContext): string {
  const model = heap('2.7');
  const toys = new Toys(model);
  const slots = { finalize: (): void => {} };
  toys.build('a -> b -> a, b -> c, d -> d -> e', { a: slots, e: slots });
  const roots: [string, HeapObject][] = [];
  model.host.keep = (object): void => {
    model.counts.incref(object);
    roots.push(['gc.garbage', object]);
  };

  const before = snapshot(toys.byName, {
    style: (object, name) => ({ ...markFinalizers(object, name), tone: 'red' }),
  });
  const { collected, uncollectable } = model.generations.collect(2);
  const [found, left] = graphs([before, snapshot(toys.byName, { roots, style: markFinalizers })]);
  return figure(
    {
      title: 'Uncollectable garbage (2.7)',
      description:
        'A cycle with a finalizer in it stays, with all that it holds. One that only holds a finalizer goes.',
    },
    panels([
      {
        heading: 'Before: all five are garbage',
        content: found,
        caption: 'a is part of a cycle. e only hangs off one.',
      },
      {
        heading: `After: ${collected} collected, ${uncollectable} uncollectable`,
        content: left,
        caption: 'Clearing d takes the count of e to zero, so e is finalized in the ordinary way.',
      },
    ]),
  );
}

export const figures: Figures = { loan, disposal, stuck };
