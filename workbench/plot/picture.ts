// These are imported one by one, as the toolkit's index would bring in the graph layout too.
import { chart, type Series, SERIES_TONES } from '../drawing/chart';
import { figure } from '../drawing/figure';
import { legend, type Panel, panels, stack } from '../drawing/layout';
import type { Usage } from '../heap/heap';
import { peakOf, type Sample, type Timeline } from './samples';
import { summarize, unitFor } from './wording';

const HEADING = 'Solid: mapped. Dashed: live. Rings: collections.';

/** An SVG chart of some runs. Past one run for each colour, it goes on in another chart. */
export function drawPlot(title: string, timelines: readonly Timeline[]): string {
  const peak = Math.max(...timelines.map((timeline) => peakOf(timeline)));
  const charts: Panel[] = [];
  for (let first = 0; first < timelines.length; first += SERIES_TONES.length) {
    charts.push(panelOf(timelines.slice(first, first + SERIES_TONES.length), peak));
  }
  const description = `Modelled memory over time. ${timelines.map(summarize).join('. ')}.`;
  return figure({ title, description }, panels(charts));
}

function panelOf(timelines: readonly Timeline[], peak: number): Panel {
  const unit = unitFor(peak);
  const pointsOf = (samples: readonly Sample[], measure: keyof Usage): Series['points'] =>
    samples.map((sample) => [sample.time, sample[measure] / unit.size]);

  const series = timelines.flatMap(({ samples }, index): Series[] => {
    const tone = SERIES_TONES[index];
    const marks = samples.filter(({ collection }) => collection !== undefined);
    const dots = pointsOf(marks, 'liveBytes');
    return [
      { tone, points: pointsOf(samples, 'mappedBytes') },
      { tone, points: pointsOf(samples, 'liveBytes'), dashed: true, dots },
    ];
  });
  const end = Math.max(...timelines.map(({ samples }) => samples[samples.length - 1].time));
  const compact = new Intl.NumberFormat('en-US', {
    notation: 'compact',
    maximumSignificantDigits: 3,
  });
  const parts = [
    chart({
      x: { label: 'Time, in objects made', max: Math.ceil(end * 1.02), format: compact.format },
      y: { label: unit.name },
      series,
      height: 300,
    }),
    stack(
      timelines.map((timeline, index) => legend({ [SERIES_TONES[index]]: summarize(timeline) })),
      { gap: 2, align: 'start' },
    ),
  ];
  return { heading: HEADING, content: stack(parts, { align: 'start' }) };
}
