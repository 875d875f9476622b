import { graph } from '../../drawing';
import type { Timeline } from '../../plot/samples';
import { formatBytes } from '../../plot/wording';
import type { Views, Widths } from '../protocol';
import { drawAllocator } from './allocator-view';
import { drawCurve } from './curve';
import { count } from './narration';
import { inWords, type Portrait } from './object-graph';
import { pictureOf } from './pictures';
import type { Running } from './steps';

/** All that the page shows of a heap. Its size has a bound, however large the heap is. */
export function drawViews(
  running: Running,
  portrait: Portrait,
  timeline: Timeline,
  widths: Widths,
): Views {
  const { heap } = running;
  const { liveBytes, mappedBytes } = heap.usage();
  const number = (value: number): string => value.toLocaleString('en-GB');
  const generations = heap.collector === 'cpython' ? heap.generations.lists : [];
  return {
    figures: [
      ['Live', formatBytes(liveBytes)],
      ['Mapped', formatBytes(mappedBytes)],
      ...generations.map((list, index) => [`Gen ${index}`, number(list.size())] as const),
      ['Garbage', number(portrait.garbage)],
    ],
    graph: drawGraph(running, portrait, widths.graph),
    objects: inWords(portrait),
    ...drawAllocator(
      heap,
      [...portrait.objects.keys()].map(({ address }) => address),
    ),
    curve: drawCurve(timeline, widths.curve),
  };
}

function drawGraph({ tracked }: Running, portrait: Portrait, width: number): Views['graph'] {
  if (portrait.nodes.length === 0) return { svg: '', caption: 'The program holds no data.' };
  let drawn = graph(portrait, { direction: 'right', spacing: 28 });
  if (drawn.width > width) {
    const upright = graph(portrait, { direction: 'down', spacing: 28 });
    if (upright.width < drawn.width) drawn = upright;
  }
  const objects = count(portrait.objects.size, 'object');
  const caption = portrait.isPartial
    ? `Showing only ${objects}. The heap tracks ${count(tracked.size, 'container')}.`
    : `The program's ${objects}.`;
  return pictureOf(drawn, caption);
}
