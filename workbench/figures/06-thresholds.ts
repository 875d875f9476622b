import type { Generation } from '#given';
import { cells, chart, column, figure, legend, panels, type Series, type Tone } from '../drawing';
import type { Heap } from '../heap/heap';
import { observe } from '../heap/observe';
import type { FigureContext, Figures } from '../lessons/figures';
import { chain, ring } from '../toys';

type Points = [number, number][];

const AGE_TONES: readonly Tone[] = ['plain', 'blue', 'purple'];

/** Calls a listener as each collection starts. */
function onCollection({ generations }: Heap, listener: (generation: Generation) => void): void {
  observe({ generations }, (event) => {
    if (event.kind === 'collection-started') listener(event.generation);
  });
}

function sawtooth({ heap }: FigureContext): string {
  const countWhile = (make: typeof chain): Points => {
    const model = heap('3.9');
    const points: Points = [[0, 0]];
    for (let made = 1; made <= 2500; made++) {
      model.counts.decref(make(model, 1).head);
      const before = points[points.length - 1][1];
      const [count] = model.thresholds.counts;
      // Only the corners of the line are kept.
      if (count >= before && points.length > 1 && before >= points[points.length - 2][1]) {
        points.pop();
      }
      points.push([made, count]);
    }
    return points;
  };
  const content = chart({
    x: { label: 'containers made and dropped' },
    y: { label: 'count 0', max: 800 },
    series: [
      { name: 'each holds itself', tone: 'red', points: countWhile(ring) },
      { name: 'each dies by its count', tone: 'green', dashed: true, points: countWhile(chain) },
    ],
    marks: [{ y: heap('3.9').thresholds.thresholds[0], text: 'threshold' }],
  });
  return figure(
    {
      title: 'Only growth brings a collection (3.9)',
      description:
        'Cycles drive the count up to 700 again and again. Other garbage leaves it at 0.',
    },
    panels([{ heading: 'Two loops', content, caption: 'Each fall is a collection.' }]),
  );
}

function timetable({ heap }: FigureContext): string {
  const model = heap('3.9');
  const taken: Generation[] = [];
  onCollection(model, (generation) => taken.push(generation));
  while (!taken.includes(2)) chain(model, 100);

  const rows: Generation[][] = [[]];
  for (const generation of taken) {
    rows[rows.length - 1].push(generation);
    if (generation === 1) rows.push([]);
  }
  let before = 0;
  const drawn = rows.map((row) => {
    const label = row.length > 1 ? `${before + 1} to ${before + row.length}` : `${before + 1}`;
    before += row.length;
    const items = row.map((generation) => ({ text: `${generation}`, tone: AGE_TONES[generation] }));
    return cells(items, { label, labelWidth: 96, cellWidth: 42, cellHeight: 22, gap: 3 });
  });
  return figure(
    {
      title: `The first ${taken.length} automatic collections`,
      description: 'Eleven rows, each of eleven 0s and a 1, and then a single 2.',
    },
    panels([{ heading: 'Which generation each takes', content: column(drawn, { gap: 3 }) }]),
    legend({ plain: 'generation 0', blue: 'generation 1', purple: 'generation 2: full' }),
  );
}

function quarter({ heap }: FigureContext): string {
  const workOf = (name: string, rationed: boolean): Series => {
    const model = heap('3.9');
    Object.assign(model.thresholds.thresholds, [100, 2, 2]);
    // A scheduler that never hears of survivors has nothing to wait for.
    if (!rationed) model.thresholds.noteSurvivors = (): void => {};
    const points: Points = [[0, 0]];
    let examined = 0;
    onCollection(model, (generation) => {
      if (generation !== 2) return;
      const size = model.generations.objects().length;
      points.push([size, (examined += size)]);
    });
    const length = 50_000;
    chain(model, length);
    const label = `${name}: ${points.length - 1} full collections`;
    return { name: label, points: [...points, [length, examined]], step: true };
  };
  const content = chart({
    x: { label: 'living containers' },
    y: { label: 'examined by full collections so far' },
    series: [
      { ...workOf('counts alone', false), tone: 'red', dashed: true },
      { ...workOf('with the 25% rule', true), tone: 'blue' },
    ],
  });
  const heading = 'Building a structure, with thresholds of 100, 2 and 2';
  return figure(
    {
      title: 'Dearer collections, but fewer',
      description: 'By counts alone the work curves upwards. With the rule it follows a line.',
    },
    panels([{ heading, content, caption: 'Each step is a full collection. None finds garbage.' }]),
  );
}

export const figures: Figures = { sawtooth, timetable, quarter };
