import { chart, type Series } from '../../drawing';
import type { Usage } from '../../heap/heap';
import { peakOf, type Sample, type Timeline } from '../../plot/samples';
import { formatBytes, unitFor } from '../../plot/wording';
import type { Picture } from '../protocol';
import { count } from './narration';
import { pictureOf } from './pictures';

/** Beside an arena this many times larger, what is live would be a flat line along the axis. */
const DWARFED = 4;

/** The memory so far. */
export function drawCurve(timeline: Timeline, width: number): Picture {
  const { samples, collections } = timeline;
  const [live, mapped] = [peakOf(timeline, 'liveBytes'), peakOf(timeline)];
  const showsMapped = mapped <= live * DWARFED;
  const unit = unitFor(showsMapped ? mapped : live);
  const pointsOf = (some: readonly Sample[], measure: keyof Usage): Series['points'] =>
    some.map((sample) => [sample.time, sample[measure] / unit.size]);
  const dots = pointsOf(
    samples.filter(({ collection }) => collection !== undefined),
    'liveBytes',
  );

  const series: Series[] = [
    { name: 'live', tone: 'blue', points: pointsOf(samples, 'liveBytes'), dots },
  ];
  if (showsMapped) {
    series.push({
      name: 'mapped',
      tone: 'grey',
      dashed: true,
      points: pointsOf(samples, 'mappedBytes'),
    });
  }
  const { format } = new Intl.NumberFormat('en-US', {
    notation: 'compact',
    maximumSignificantDigits: 3,
  });
  const x = { label: 'Time, in objects made', format };
  return pictureOf(
    chart({ x, y: { label: unit.name }, series, width: width - 4, height: 216 }),
    `At most ${formatBytes(live)} live and ${formatBytes(mapped)} mapped. ` +
      `${count(collections, 'collection')}${collections > 0 ? ', marked by rings' : ''}.`,
  );
}
