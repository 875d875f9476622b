import fc from 'fast-check';
import { PROFILES } from '#given';
import * as draw from '../../workbench/drawing';
import { assemble } from '../../workbench/heap/assemble';
import { REFERENCE } from '../../workbench/heap/reference';
import { Toys } from '../../workbench/toys';
import { randomShapes } from '../../workbench/toys/random-shapes';

const SEEDED = { seed: 1991, numRuns: 40 };

function everyPart(words: string): string {
  const graph = draw.graph({
    nodes: [
      { id: words, details: [words] },
      { id: `${words}!`, root: true },
    ],
    edges: [
      { from: `${words}!`, to: words, label: words, weak: true },
      { from: words, to: words, label: words },
    ],
  });
  const range = { from: 0, to: 1, text: words };
  const cell = { text: words, detail: words, above: words, below: words };
  const cells = draw.cells([cell, cell], { label: words, links: [range], spans: [range] });
  const chart = draw.chart({
    x: { label: words },
    y: { label: words, format: () => words },
    series: [{ name: words, points: [[1, 2]] }],
    marks: [{ x: 1, text: words }],
  });
  const panels = [graph, cells, chart].map((content) => ({
    heading: words,
    caption: words,
    content,
  }));
  return draw.figure({ title: words, description: words }, draw.panels(panels));
}

function snapshotOf(shape: string): draw.ObjectGraph {
  const toys = new Toys(assemble(REFERENCE, PROFILES['3.14']));
  toys.build(shape);
  return draw.snapshot(toys.byName);
}

function boxesIn({ markup }: draw.Drawing): number[][] {
  const boxes = markup.matchAll(/<rect x="(.+?)" y="(.+?)" width="(.+?)" height="(.+?)"/g);
  return Array.from(boxes, (match) => match.slice(1).map(Number));
}

/** The corners of a chart's last line. */
function plotted({ markup }: draw.Drawing): number[][] {
  const path = [...markup.matchAll(/<path d="M(.+?)"/g)].at(-1)![1];
  return path.split('L').map((point) => point.split(' ').map(Number));
}

describe('a figure', () => {
  test('has a title, a description, a background and the standard width', () => {
    const svg = draw.figure({ title: 'Tea', description: 'A pot.' }, draw.note('Hot'));
    expect(svg).toMatch(
      /^<svg [^>]* width="720" [^>]*>\n<title>Tea<\/title>\n<desc>A pot.<\/desc>\n<rect /,
    );
  });

  test('shrinks to fit content that is too wide', () => {
    const svg = draw.figure({ title: 'Tea', description: '' }, draw.drawing(1408, 10, []));
    expect(svg).toMatch(/ width="720" .* viewBox="0 0 1440 /);
  });

  test.each(['<script>"&', '__proto__', '\0\u001b\ud800', ''])('keeps %j as text', (words) => {
    const svg = everyPart(words);
    const text = svg.replace(
      /<\/?(svg|title|desc|g|rect|text|path|line)( [\w:-]+="[^"<>]*")*\/?>/g,
      '',
    );
    expect(text.replace(/&#\d+;|\n/g, '')).not.toMatch(/[<>&"\p{Cc}\p{Cs}]/u);
  });

  test('is the same whatever was drawn before it', () => {
    const first = everyPart('tea');
    draw.graph(snapshotOf('*a -> b -> c -> a'));
    expect(everyPart('tea')).toBe(first);
  });

  test('refuses a coordinate that is no number', () => {
    expect(() => draw.text(NaN, 0, 'tea')).toThrow('A figure has the coordinate NaN.');
  });
});

describe('layout', () => {
  const parts = [draw.drawing(10, 40, ['a']), draw.drawing(30, 20, ['b'])];

  test('a row and a column add up their parts', () => {
    expect(draw.row(parts, { gap: 5 })).toMatchObject({ width: 45, height: 40 });
    expect(draw.row(parts, { gap: 5 }).markup).toContain('translate(15 10)');
    expect(draw.column(parts, { gap: 5 })).toMatchObject({ width: 30, height: 65 });
  });

  test.each([1, 2, 3])('panels in %i columns fill the figure', (columns) => {
    const list = Array.from({ length: 4 }, () => ({ heading: 'Tea', content: parts[0] }));
    expect(draw.panels(list, { columns }).width).toBeCloseTo(draw.CONTENT_WIDTH);
  });

  test('a note wraps between words', () => {
    const { markup } = draw.note('one two three\nfour', { width: draw.textWidth('one two') });
    expect(markup.match(/(?<=>)[^<\n]+/g)).toEqual(['one two', 'three', 'four']);
  });

  test('cells follow each other, and an empty row says so', () => {
    const boxes = boxesIn(draw.cells([{}, { width: 50 }, {}], { cellWidth: 20, labelWidth: 5 }));
    expect(boxes.map(([x]) => x)).toEqual([5, 25, 75]);
    expect(draw.cells([]).markup).toContain('>empty<');
  });
});

describe('a graph', () => {
  test('a snapshot has the counts, references and deaths of a running heap', () => {
    expect(snapshotOf("*a -> a -> 'x', gone -> x")).toEqual({
      nodes: [
        { id: 'a', tone: 'blue', details: ['count 2'] },
        { id: 'x', tone: 'plain', details: ['count 1'] },
        { id: 'gone', tone: 'ghost', details: ['freed'] },
      ],
      edges: [
        { from: 'a', to: 'a' },
        { from: 'a', to: 'x' },
      ],
    });
  });

  test('a node keeps its place through a sequence', () => {
    const before = snapshotOf('*a -> b -> c');
    const after = { nodes: before.nodes.slice(2), edges: [] };
    const [first, second] = draw.graphs([before, after]);
    expect(boxesIn(second)).toEqual(boxesIn(first).slice(2));
  });

  test('an edge to nowhere is refused, and no nodes take no room', () => {
    const edges = [{ from: 'a', to: 'b' }];
    expect(() => draw.graph({ nodes: [{ id: 'a' }], edges })).toThrow('"b", which is no node');
    expect(draw.graph({ nodes: [], edges: [] })).toEqual({ width: 0, height: 0, markup: '' });
  });

  test('every node is inside the drawing, and none covers another', () => {
    const property = fc.property(randomShapes(), (shape) => {
      const graph = draw.graph(snapshotOf(shape));
      const boxes = boxesIn(graph);
      for (const [index, [x, y, width, height]] of boxes.entries()) {
        expect(Math.min(x, y, graph.width - x - width, graph.height - y - height)).toBeGreaterThan(
          0,
        );
        for (const [x2, y2, width2, height2] of boxes.slice(0, index)) {
          const gaps = [x - x2 - width2, x2 - x - width, y - y2 - height2, y2 - y - height];
          expect(Math.max(...gaps)).toBeGreaterThan(0);
        }
      }
    });
    fc.assert(property, { ...SEEDED, numRuns: 200 });
  });
});

describe('a chart', () => {
  const axes = { x: { label: '' }, y: { label: '' } };

  test('has round ticks that cover the data', () => {
    const { markup } = draw.chart({ ...axes, series: [{ points: [[3, 930]] }] });
    const labels = markup.match(/(?<=>)[^<\n]+/g);
    expect(labels).toEqual(['0', '200', '400', '600', '800', '1,000', '0', '1', '2', '3']);
  });

  test('a step holds its value until the next point', () => {
    const series = [{ step: true, points: [[0, 1] as const, [1, 2] as const] }];
    const [start, corner, end] = plotted(draw.chart({ ...axes, series }));
    expect(corner).toEqual([end[0], start[1]]);
  });

  test('a long series is thinned, but keeps a spike of one point', () => {
    const points = Array.from({ length: 20_000 }, (_, x) => [x, x === 7777 ? 9 : x % 2] as const);
    const corners = plotted(draw.chart({ ...axes, series: [{ points }] }));
    expect(corners.length).toBeLessThan(3000);
    expect(new Set(corners.map(([, y]) => y)).size).toBe(3);
  });

  test('stays inside its frame for any data', () => {
    const value = fc.integer({ min: -1e6, max: 1e6 }).map((n) => n / 8);
    const property = fc.property(fc.array(fc.tuple(value, value), { minLength: 1 }), (points) => {
      const chart = draw.chart({ ...axes, series: [{ points }] });
      for (const [x, y] of plotted(chart)) {
        expect(Math.min(x, y, chart.width - x, chart.height - y)).toBeGreaterThanOrEqual(0);
      }
    });
    fc.assert(property, SEEDED);
  });
});
