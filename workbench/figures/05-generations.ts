import type { Container, Generation } from '#given';
import {
  cells,
  chart,
  column,
  type Drawing,
  figure,
  graphs,
  legend,
  type ObjectGraph,
  panels,
  type Series,
  snapshot,
  type Tone,
} from '../drawing';
import type { Heap } from '../heap/heap';
import type { FigureContext, Figures } from '../lessons/figures';
import { chain, ring, Toys } from '../toys';
import { captioned, type Step } from './steps';

const AGE_TONES: readonly Tone[] = ['green', 'blue', 'purple'];

function ageOf({ generations }: Heap, object: Container): number {
  return generations.lists.findIndex((list) => [...list].includes(object));
}

function cost({ heap }: FigureContext): string {
  const examinedBy = (choose: (round: number) => Generation): Series['points'] => {
    const model = heap();
    model.thresholds.enabled = false;
    const points: [number, number][] = [];
    for (let round = 1; round <= 30; round++) {
      chain(model, 20);
      model.counts.decref(ring(model, 80).head);
      const generation = choose(round);
      points.push([round, model.generations.merge(generation).size()]);
      model.generations.collect(generation);
    }
    return points;
  };
  const content = chart({
    x: { label: 'collection', max: 30 },
    y: { label: 'candidates' },
    series: [
      { name: 'everything, every time', tone: 'red', dashed: true, points: examinedBy(() => 2) },
      {
        name: 'generation 0, and generation 1 every fifth time',
        tone: 'blue',
        points: examinedBy((round) => (round % 5 === 0 ? 1 : 0)),
      },
    ],
  });
  const heading = 'Each round keeps 20 new containers, and leaves 80 as garbage';
  return figure(
    {
      title: 'The same garbage, for less work',
      description: 'Full collections grow with the heap. Young ones stay the same size.',
    },
    panels([{ heading, content, caption: 'Both collectors find all 80, every time.' }]),
  );
}

function steps({ heap }: FigureContext): string {
  const model = heap();
  const { cycles, generations } = model;
  const toys = new Toys(model);
  toys.build('*a, *b');
  generations.collect(1);
  toys.build('*c, *d -> d');
  generations.collect(0);
  toys.build('*e, f -> f');
  toys.drop('d');

  const tones = new Map(
    toys.alive().map((name) => [name, AGE_TONES[ageOf(model, toys.get(name))]]),
  );
  const draw = (garbage: Iterable<Container>): Drawing => {
    const list = (label: string, objects: Iterable<Container>): Drawing =>
      cells(
        toys.names(objects).map((text) => ({ text, tone: tones.get(text) })),
        { label, labelWidth: 96, gap: 4, cellWidth: 48, cellHeight: 26 },
      );
    const rows = generations.lists.map((objects, age) => list(`generation ${age}`, objects));
    // One width for all four panels, so that their lists line up.
    return { ...column([...rows, list('garbage', garbage)], { gap: 6 }), width: 304 };
  };
  const [before, candidates, merged] = [draw([]), generations.merge(1), draw([])];
  const garbage = cycles.findUnreachable(candidates);
  const searched = draw(garbage);
  generations.promote(1);

  return figure(
    {
      title: 'collect(1), step by step',
      description: 'Generation 0 joins 1. The garbage is taken out, and the rest joins 2.',
    },
    panels(
      [
        { heading: 'Before', content: before, caption: 'd and f each hold only themselves.' },
        { heading: '1. Merge', content: merged, caption: 'The candidates are now one list.' },
        { heading: '2. Search', content: searched, caption: 'a and b are not examined.' },
        { heading: '3. Promote', content: draw(garbage), caption: 'Only disposal is left to do.' },
      ],
      { columns: 2 },
    ),
    legend({ green: 'began in generation 0', blue: 'began in 1', purple: 'began in 2' }),
  );
}

function deadParent({ heap }: FigureContext): string {
  const model = heap();
  const toys = new Toys(model);
  const parent = toys.node('parent');
  model.generations.collect(0);
  const child = toys.node('child');
  toys.link(parent, child);
  toys.link(child, parent);
  toys.drop('parent', 'child');

  const capture = (): ObjectGraph =>
    snapshot(toys.byName, {
      style: (_, name) => {
        const age = ageOf(model, toys.get(name));
        return age < 0 ? {} : { tone: AGE_TONES[age], details: [`generation ${age}`] };
      },
    });
  const states = [capture()];
  for (const generation of [0, 1] as const) {
    model.generations.collect(generation);
    states.push(capture());
  }
  const texts: Step[] = [
    ['Both are garbage', 'No variable holds either.'],
    ['After collect(0)', "The parent's reference came from outside, so the child is promoted."],
    ['After collect(1)', 'With both as candidates, both references were internal.'],
  ];
  const drawings = graphs(states, { direction: 'down', spacing: 32 });
  return figure(
    {
      title: 'A cycle across two generations',
      description: 'A dead parent in generation 1 saves its child from collect(0), not collect(1).',
    },
    panels(captioned(texts, drawings), { columns: 3 }),
  );
}

export const figures: Figures = { cost, steps, 'dead-parent': deadParent };
