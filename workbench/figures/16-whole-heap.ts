import type { Run, Version } from '#given';
import { figure, type Panel, panels } from '../drawing';
import { blockLegend, poolLayout } from '../drawing/blocks';
import type { Collector } from '../heap/collectors';
import type { Heap } from '../heap/heap';
import type { FigureContext, Figures } from '../lessons/figures';
import { drawPlot, measure, type Setup, type Timeline } from '../plot';

/** What `heap-kata plot` measures for one of the chapter's programs. */
function timelineOf(
  { heap: newHeap, run, read }: FigureContext,
  name: string,
  setup: Setup,
): Timeline {
  const heap = newHeap(setup.version, setup.collector);
  const source = read(`tests/16-whole-heap/programs/${name}.py`);
  return measure(setup, heap, (atEnd) => run(source, setup.version, { heap, atEnd }));
}

function on(version: Version, collector: Collector = 'cpython'): Setup {
  return { version, collector };
}

function threeRuns(heap: Heap): string {
  const { pools, bulk } = heap;
  const blocks = Array.from({ length: 4 }, () => pools.allocate(32));
  const pool = pools.poolOf(blocks[0])!;
  for (const index of [0, 1, 2]) pools.free(blocks[index]);

  const names = new Map<number, string>();
  const afterTaking = (heading: string, run: Run): Panel => {
    const { start, stride, count } = run;
    const highlight = Array.from({ length: count }, (_, index) => start + index * stride);
    for (const block of highlight) names.set(block, `no. ${names.size + 1}`);
    const caption = `The run starts at offset ${start - pool.address}, with a stride of ${stride} and a count of ${count}.`;
    return { heading, caption, content: poolLayout(heap, pool, { names, highlight }) };
  };
  const steps = [
    {
      heading: '1. Three neighbours were freed, from left to right',
      content: poolLayout(heap, pool),
    },
    afterTaking('2. takeRun(pool, 100) empties the free list', bulk.takeRun(pool, 100)),
    afterTaking('3. takeRun(pool, 97) takes untouched blocks', bulk.takeRun(pool, 97)),
  ];
  return figure(
    {
      title: 'A hundred 32-byte blocks in two steps (3.9)',
      description:
        'Three freed blocks come as one run downwards, and 97 untouched ones as one upwards.',
    },
    panels(steps),
    blockLegend(),
  );
}

export const figures: Figures = {
  runs: ({ heap }) => threeRuns(heap('3.9')),
  sawtooth: (context) =>
    drawPlot(
      'The sawtooth, at a hundredth of its size',
      [700, 100].map((threshold) => timelineOf(context, 'sawtooth', { ...on('3.9'), threshold })),
    ),
  'on-and-off': (context) =>
    drawPlot(
      '300,000 self-cycles (3.14)',
      ['off', 'on'].map((state) => ({
        ...timelineOf(context, `collector-${state}`, on('3.14')),
        label: `Collector ${state}`,
      })),
    ),
  thinned: (context) =>
    drawPlot('Keeping one int in a thousand', [
      timelineOf(context, 'thinned', on('3.14')),
      timelineOf(context, 'thinned', on('3.14', 'compacting')),
    ]),
};
