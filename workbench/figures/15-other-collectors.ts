import { footprintOf, type HeapObject, Region, type Space, type TracingHooks } from '#given';
import {
  type Cell,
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
} from '../drawing';
import { numeral } from '../drawing/numeral';
import { type Collector, COLLECTOR_LABELS, COLLECTORS } from '../heap/collectors';
import { observe } from '../heap/observe';
import { REFERENCE } from '../heap/reference';
import type { FigureContext, Figures } from '../lessons/figures';
import { Toys } from '../toys';

const { trace, reap, Nursery, CompactedSpace } = REFERENCE['15-other-collectors'];
const PROGRAMS = 'tests/15-other-collectors/programs';
const MIB = 2 ** 20;

/** Hooks that know some toys for roots, and others for having finalizers. */
function hooksFor(toys: Toys, roots: string, finalizable = ''): TracingHooks {
  const among =
    (names: string) =>
    (objects: readonly HeapObject[]): HeapObject[] =>
      objects.filter((object) => names.includes(toys.nameOf(object)));
  return { rootsAmong: among(roots), condemn: among(finalizable), destroy(): void {} };
}

function reaping({ heap }: FigureContext): string {
  const toys = new Toys(heap());
  toys.build('*a -> b -> a, c -> d -> c, d -> e -> f');
  const objects = [...toys.byName.values()];
  const reached = trace([toys.get('a')], new Set(objects));
  const { dead } = reap(objects, hooksFor(toys, 'a', 'e'));

  const state = (verdictOf: (object: HeapObject) => object): ObjectGraph =>
    snapshot(toys.byName, {
      roots: [['x', toys.get('a')]],
      style: (object) =>
        reached.has(object) ? { tone: 'green', details: ['reached'] } : verdictOf(object),
    });
  const [first, second] = graphs([
    state(() => ({ tone: 'amber', details: ['condemned'] })),
    state((object) =>
      dead.includes(object)
        ? { tone: 'red', details: ['dead'] }
        : { tone: 'purple', details: ['spared'] },
    ),
  ]);
  return figure(
    {
      title: 'Two traces divide the objects in three',
      description: 'The root reaches a and b. A finalizer spares e and f. c and d are dead.',
    },
    panels([
      {
        heading: '1. Trace from the roots',
        content: first,
        caption: 'The other four are never visited.',
      },
      {
        heading: '2. Trace from the objects that await a finalizer',
        content: second,
        caption: 'e has a __del__, which may use f. Both last until a later collection.',
      },
    ]),
  );
}

/** Runs a space on six toys of which b and e live, and draws its regions before and after. */
function beforeAndAfter(
  { heap }: FigureContext,
  build: (regions: Region[], hooks: TracingHooks) => [label: string, space: Space][],
): Drawing[] {
  const model = heap();
  const toys = new Toys(model);
  const sizes = [64, 96, 48, 80, 56, 64];
  const objects = sizes.map((size, index) => toys.atom('abcdef'[index], { size }));
  const regions = [0, 1].map(() => new Region(model.system, 0));
  const spaces = build(regions, hooksFor(toys, 'be'));
  const room = sizes.reduce((sum, size) => sum + size, 64);

  const draw = (): Drawing =>
    column(
      spaces.map(([label, space], index) => {
        const row = space.objects.map((object): Cell => {
          const text = toys.nameOf(object);
          const [detail, tone] = 'be'.includes(text)
            ? (['alive', 'blue'] as const)
            : (['dead', 'red'] as const);
          return { text, detail, tone, above: `${object.address}`, width: footprintOf(object) };
        });
        const { top } = regions[index];
        return cells(
          [...row, { text: 'free', detail: `from ${top}`, tone: 'ghost', width: room - top }],
          { label, labelWidth: 80, cellHeight: 38 },
        );
      }),
      { gap: 10 },
    );
  const [[, first]] = spaces;
  for (const object of objects) first.add(object);
  const before = draw();
  first.collect();
  return [before, draw()];
}

function promotion(context: FigureContext): string {
  const [before, after] = beforeAndAfter(context, ([young, older], hooks) => {
    const old = new CompactedSpace(older, hooks);
    return [
      ['nursery', new Nursery(young, old, hooks, Infinity)],
      ['old space', old],
    ];
  });
  return figure(
    {
      title: 'A minor collection',
      description: 'Two of six objects move to the old space, and the nursery is empty again.',
    },
    panels([
      { heading: 'Before', content: before, caption: 'The numbers are offsets, in bytes.' },
      {
        heading: 'After',
        content: after,
        caption: 'b and e have moved. One assignment to top frees the rest.',
      },
    ]),
  );
}

function sliding(context: FigureContext): string {
  const [before, after] = beforeAndAfter(context, ([region], hooks) => [
    ['old space', new CompactedSpace(region, hooks)],
  ]);
  return figure(
    {
      title: 'Compaction',
      description: 'The two survivors slide to the bottom, and leave one free stretch.',
    },
    panels([
      { heading: 'Before', content: before, caption: 'A sweep would leave three separate holes.' },
      {
        heading: 'After',
        content: after,
        caption: 'All the free space is at the end, where it can be unmapped.',
      },
    ]),
  );
}

/** Mapped mebibytes against the bytearrays made so far. */
function cratesUnder({ heap: newHeap, run, read }: FigureContext, collector: Collector): Series {
  const heap = newHeap('3.9', collector);
  const points: [number, number][] = [];
  const stop = observe(heap, (event) => {
    if (event.kind !== 'object-created' || event.object.type.name !== 'bytearray') return;
    points.push([points.length, heap.usage().mappedBytes / MIB]);
  });
  run(read(`${PROGRAMS}/crates.py`), '3.9', { heap, atEnd: stop });
  return { name: COLLECTOR_LABELS[collector], points };
}

function curves(context: FigureContext): string {
  const series = COLLECTORS.map((collector) => cratesUnder(context, collector));
  return figure(
    {
      title: 'One program, three collectors (3.9)',
      description:
        "CPython's memory is a tall sawtooth, the nursery's stays low, and the compacting collector's is a staircase.",
    },
    chart({ x: { label: 'crates made' }, y: { label: 'MiB mapped' }, series, height: 280 }),
  );
}

function stragglers({ heap: newHeap, run, read }: FigureContext): string {
  const usages = COLLECTORS.map((collector) => {
    const heap = newHeap('3.9', collector);
    let usage = heap.usage();
    run(read(`${PROGRAMS}/stragglers.py`), '3.9', {
      heap,
      atEnd: () => void (usage = heap.usage()),
    });
    return usage;
  });
  const scale = 600 / Math.max(...usages.map(({ mappedBytes }) => mappedBytes));
  const kib = (bytes: number): string => `${numeral(Math.round(bytes / 1024))} KiB`;
  return figure(
    {
      title: 'After 99 labels in every 100 have died (3.9)',
      description: 'Only the compacting collector gives the memory back.',
    },
    panels(
      usages.map(({ liveBytes, mappedBytes }, index) => ({
        heading: `${COLLECTOR_LABELS[COLLECTORS[index]]}: ${kib(mappedBytes)} mapped, ${kib(liveBytes)} in use`,
        content: {
          ...cells(
            [
              { text: '', tone: 'blue', width: liveBytes * scale },
              { text: '', tone: 'grey', width: (mappedBytes - liveBytes) * scale },
            ],
            { cellHeight: 20 },
          ),
          width: 600,
        },
      })),
    ),
    legend({ blue: 'in use', grey: 'mapped, but idle' }),
  );
}

export const figures: Figures = { reaping, promotion, sliding, curves, stragglers };
