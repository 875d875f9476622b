import { type HeapObject, isWeakReference, type Version } from '#given';
import {
  type Cell,
  cells,
  figure,
  graph,
  graphs,
  legend,
  type ObjectGraph,
  type Panel,
  panels,
  snapshot,
} from '../drawing';
import type { FigureContext, Figures } from '../lessons/figures';
import { Toys } from '../toys';
import { type ToyWeakParts, weakTable } from '../toys/weak-parts';
import { captioned, type Step } from './steps';

const KEY = legend({ blue: 'in use', purple: 'weak reference (a dashed arrow owns nothing)' });

/** The store, some toys and the weak references between them. */
function picture(
  toys: Toys,
  references: ReadonlyMap<HeapObject, string>,
  names: readonly string[],
  variables: readonly string[] = [],
): ObjectGraph {
  const named = (name: string): [string, HeapObject] => [name, toys.get(name)];
  const weak = [...references].map(([object, name]): [string, HeapObject] => [name, object]);
  const { nodes, edges } = snapshot([named('data'), ...weak, ...names.map(named)], {
    roots: variables.map((name) => ['variable', toys.get(name)]),
    style: (object) => (isWeakReference(object) && object.refcount > 0 ? { tone: 'purple' } : {}),
  });
  const dashed = weak.flatMap(([from, object]) => {
    const referent = isWeakReference(object) ? object.body.referent : null;
    return referent === null ? [] : [{ from, to: toys.nameOf(referent), weak: true }];
  });
  return { nodes, edges: [...edges, ...dashed] };
}

function entry({ heap }: FigureContext): string {
  const model = heap();
  const toys = new Toys(model);
  const { table, parts } = weakTable(model, toys, 'WeakSetTable');
  table.add(toys.node('dialog'));
  const references = new Map(parts.references);
  const states = [picture(toys, references, ['dialog'], ['dialog'])];
  parts.beforeCallbacks(toys.get('dialog'), () => {
    const { nodes, edges } = picture(toys, references, ['dialog']);
    const dying = { tone: 'red', details: ['dying'] } as const;
    states.push({
      edges,
      nodes: nodes.map((node) => (node.id === 'dialog' ? { ...node, ...dying } : node)),
    });
  });
  toys.drop('dialog');
  states.push(picture(toys, references, ['dialog']));

  const steps: Step[] = [
    ['1. A member', 'The store owns the reference. Only the variable owns the dialog.'],
    ['2. The variable goes', 'The reference is cleared. The call to come holds it too.'],
    ['3. The callback runs', 'It deletes the entry, and that frees the reference.'],
  ];
  const drawings = graphs(states, { direction: 'down', spacing: 30 });
  return figure(
    {
      title: 'An entry removes itself',
      description: 'A member of a weak set dies, and the callback of its reference deletes it.',
    },
    panels(captioned(steps, drawings), { columns: 3 }),
    KEY,
  );
}

function sides({ heap }: FigureContext): string {
  const draw = (kind: 'WeakKeyTable' | 'WeakValueTable', heldKey = false): Panel['content'] => {
    const model = heap();
    const toys = new Toys(model);
    const { table, parts } = weakTable(model, toys, kind);
    table.set(toys.node('key'), toys.node('value'));
    const [weak, strong] = kind === 'WeakKeyTable' ? ['key', 'value'] : ['value', 'key'];
    if (heldKey) toys.link(toys.get('value'), toys.get('key'));
    toys.drop(strong, ...(heldKey ? [weak] : []));
    model.generations.collect(2);
    const state = picture(toys, parts.references, ['key', 'value'], heldKey ? [] : [weak]);
    return graph(state, { spacing: 44 });
  };
  return figure(
    { title: 'Which side is weak?', description: 'One entry in each kind of weak dictionary.' },
    panels([
      {
        heading: 'WeakKeyDictionary',
        content: draw('WeakKeyTable'),
        caption: 'The store owns the value, for as long as something else owns the key.',
      },
      {
        heading: 'WeakValueDictionary',
        content: draw('WeakValueTable'),
        caption: 'The store owns the key. So does the reference, for its callback to use.',
      },
      {
        heading: 'A WeakKeyDictionary whose value holds its key',
        content: draw('WeakKeyTable', true),
        caption: 'No variable is left, but solid arrows lead from the store to the key.',
      },
    ]),
    KEY,
  );
}

function storeCells(parts: ToyWeakParts): Cell[] {
  return parts.data.stored.map(({ key }) => {
    const dead = isWeakReference(key) && key.body.referent === null;
    const text = parts.nameOf(key);
    return { text, detail: dead ? 'dead' : 'live', tone: dead ? 'red' : 'purple' };
  });
}

function loops({ heap }: FigureContext): string {
  const story = (version: Version): Panel[] => {
    const model = heap(version);
    const toys = new Toys(model);
    const { table, parts } = weakTable(model, toys, 'WeakSetTable');
    for (const name of 'abc') table.add(toys.node(name));
    const steps: Panel[] = [];
    const capture = (heading: string): void => {
      steps.push({
        heading: `${version}: ${heading}`,
        content: {
          ...cells(storeCells(parts), { label: 'store', gap: 4, cellWidth: 70 }),
          width: 270,
        },
        caption: `Guarded loops: ${parts.iterations.count()}. Pending: ${parts.pending.size()}.`,
      });
    };
    for (const { key } of table.entries()) {
      capture(`the loop is at ${toys.nameOf(key)}`);
      if (key !== toys.get('a')) continue;
      toys.drop('b');
      capture('b dies');
    }
    capture('the loop has ended');
    return steps;
  };
  const [copied, guarded] = [story('3.14'), story('3.9')];
  return figure(
    {
      title: 'Two ways to survive a death in a loop',
      description: '3.14 removes the entry at once. 3.9 keeps it until the loop has ended.',
    },
    panels(
      copied.flatMap((step, index) => [step, guarded[index]]),
      { columns: 2 },
    ),
  );
}

export const figures: Figures = { entry, sides, loops };
