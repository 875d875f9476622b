import { legendOf, stack } from './layout';
import { numeral } from './numeral';
import { line, type LineOptions, text, textWidth } from './shapes';
import { type Drawing, drawing, element, type Point, round } from './svg';
import { CONTENT_WIDTH, INK, type Tone, TONES } from './theme';

export interface Series {
  /** Named series are listed in a legend. */
  readonly name?: string;
  /** Pairs of x and y, in order of x. */
  readonly points: readonly (readonly [number, number])[];
  /** Holds each value until the next, instead of sloping towards it. */
  readonly step?: boolean;
  readonly dashed?: boolean;
  /** Points to ring, such as the moments at which something happened. */
  readonly dots?: Series['points'];
  readonly tone?: Tone;
}

export interface Axis {
  readonly label: string;
  /** Left out, the axis covers zero and all the data. */
  readonly min?: number;
  readonly max?: number;
  readonly ticks?: readonly number[];
  readonly format?: (value: number) => string;
}

export interface ChartOptions {
  readonly x: Axis;
  readonly y: Axis;
  readonly series: readonly Series[];
  /** Labelled dashed lines across the plot, each at an `x` or at a `y`. */
  readonly marks?: readonly ({ text: string } & ({ x: number } | { y: number }))[];
  readonly width?: number;
  readonly height?: number;
}

export const SERIES_TONES: readonly Tone[] = ['blue', 'red', 'green', 'amber', 'purple', 'grey'];

/** A line or step chart. It fits inside a full-width panel unless given another size. */
export function chart(options: ChartOptions): Drawing {
  const { series, marks = [], width = CONTENT_WIDTH - 24, height = 240 } = options;
  const points = series.flatMap((each) => each.points);
  const xs = scale(options.x, [...points.map(([x]) => x), ...marks.flatMap(valueOn('x'))]);
  const ys = scale(options.y, [...points.map(([, y]) => y), ...marks.flatMap(valueOn('y'))]);

  const left = Math.max(0, ...ys.ticks.map(({ label }) => textWidth(label, 'small'))) + 10;
  const right = width - Math.max(8, textWidth(xs.ticks.at(-1)?.label ?? '', 'small') / 2);
  const [top, bottom] = [28, height - 38];
  const toX = (value: number): number => left + xs.share(value) * (right - left);
  const toY = (value: number): number => bottom - ys.share(value) * (bottom - top);
  const toneOf = (index: number): Tone =>
    series[index].tone ?? SERIES_TONES[index % SERIES_TONES.length];
  const styleOf = (index: number): LineOptions => ({
    tone: toneOf(index),
    dashed: series[index].dashed,
    width: 2,
  });
  const rule = (x1: number, y1: number, x2: number, y2: number, stroke: string): string =>
    element('line', { x1, y1, x2, y2, stroke });

  const plot = drawing(width, height, [
    text(0, 8, options.y.label, { style: 'small' }),
    text((left + right) / 2, height - 7, options.x.label, { style: 'small', anchor: 'middle' }),
    ...ys.ticks.flatMap(({ value, label }) => [
      rule(left, toY(value), right, toY(value), INK.rule),
      text(left - 6, toY(value), label, { style: 'small', anchor: 'end' }),
    ]),
    rule(left, bottom, right, bottom, INK.soft),
    ...xs.ticks.flatMap(({ value, label }) => [
      rule(toX(value), bottom, toX(value), bottom + 4, INK.soft),
      text(toX(value), bottom + 13, label, { style: 'small', anchor: 'middle' }),
    ]),
    ...marks.flatMap((mark) => {
      const start = 'x' in mark ? { x: toX(mark.x), y: top } : { x: left, y: toY(mark.y) };
      const end = 'x' in mark ? { x: start.x, y: bottom } : { x: right, y: start.y };
      const fits = start.x + 4 + textWidth(mark.text, 'small') <= width;
      return [
        line([start, end], { dashed: true, width: 1 }),
        text(start.x + (fits ? 4 : -4), start.y + ('x' in mark ? 8 : -8), mark.text, {
          style: 'small',
          anchor: fits ? 'start' : 'end',
        }),
      ];
    }),
    ...series.map((each, index) => {
      const path = corners(each).map(([x, y]) => ({ x: toX(x), y: toY(y) }));
      return path.length === 0 ? '' : line(thin(path), styleOf(index));
    }),
    ...series.flatMap(({ dots = [] }, index) => {
      const paint = { fill: INK.panel, stroke: TONES[toneOf(index)].stroke, 'stroke-width': 1.5 };
      return dots.map(([x, y]) => element('circle', { cx: toX(x), cy: toY(y), r: 3, ...paint }));
    }),
  ]);

  const keys = series.flatMap(({ name }, index) =>
    name ? [[sampleOf(styleOf(index)), name] as const] : [],
  );
  const legend = keys.length > 0 ? [legendOf(keys)] : [];
  return stack([{ ...plot, kind: 'chart' }, ...legend], { gap: 6 });
}

function sampleOf(style: LineOptions): Drawing {
  return drawing(23, 12, [
    line(
      [0, 23].map((x) => ({ x, y: 6 })),
      style,
    ),
  ]);
}

function valueOn(axis: 'x' | 'y'): (mark: { text: string; x?: number; y?: number }) => number[] {
  return (mark) => (mark[axis] === undefined ? [] : [mark[axis]]);
}

interface Scale {
  readonly ticks: readonly { value: number; label: string }[];
  /** How far along the axis a value lies, from 0 to 1. */
  share(value: number): number;
}

function scale(axis: Axis, values: readonly number[]): Scale {
  const { format = numeral } = axis;
  const all = [...values, ...(axis.ticks ?? [])];
  const min = axis.min ?? all.reduce((a, b) => Math.min(a, b), 0);
  const highest = axis.max ?? all.reduce((a, b) => Math.max(a, b), min);
  const span = highest - min || 1;

  // Steps of 1, 2 or 5 times a power of ten, and whole steps for whole numbers.
  const power = 10 ** Math.floor(Math.log10(span / 6));
  const nice = [1, 2, 5, 10].map((factor) => factor * power).find((size) => span / size <= 6)!;
  const step = all.every(Number.isInteger) ? Math.max(1, nice) : nice;
  const max = axis.max ?? (axis.ticks ? min + span : Math.ceil((min + span) / step) * step);
  const first = Math.ceil(min / step);
  const count = Math.floor(max / step + 1e-9) - first + 1;
  const ticks = axis.ticks ?? Array.from({ length: count }, (_, index) => (first + index) * step);
  return {
    ticks: ticks.map((value) => ({ value, label: format(value) })),
    share: (value) => (value - min) / (max - min || 1),
  };
}

function corners({ points, step }: Series): Series['points'] {
  if (!step) return points;
  return points.flatMap((point, index) =>
    index === 0 ? [point] : [[point[0], points[index - 1][1]] as const, point],
  );
}

/** Keeps the first, highest, lowest and last point of each column of pixels, so no peak is lost. */
function thin(path: readonly Point[]): Point[] {
  const columns = new Map<number, Point[]>();
  for (const point of path) {
    const key = Math.round(point.x);
    const kept = [...(columns.get(key) ?? []), point];
    const heights = kept.map(({ y }) => y);
    const extremes = [Math.min(...heights), Math.max(...heights)].map((y) => heights.indexOf(y));
    const wanted = new Set([0, ...extremes, kept.length - 1]);
    columns.set(
      key,
      kept.filter((_, index) => wanted.has(index)),
    );
  }
  const points = [...columns.values()].flat();
  const level = (index: number): number | undefined => points[index] && round(points[index].y);
  return points.filter((_, at) => level(at - 1) !== level(at) || level(at + 1) !== level(at));
}
