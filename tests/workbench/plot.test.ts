import fc from 'fast-check';
import stringWidth from 'string-width';
import { PROFILES } from '#given';
import { sideBySide } from '../../workbench/cli/columns';
import { assemble } from '../../workbench/heap/assemble';
import { COLLECTORS } from '../../workbench/heap/collectors';
import { REFERENCE } from '../../workbench/heap/reference';
import { drawPlot, measure, peakOf, type Sample, type Setup, setupsOf } from '../../workbench/plot';
import { MOST_SAMPLES, thin } from '../../workbench/plot/samples';

const SEED = { seed: 1991, numRuns: 30 };

function timelineOf(source: string, changes: Partial<Setup> = {}) {
  const setup: Setup = { version: '3.9', collector: 'cpython', ...changes };
  const heap = assemble(REFERENCE, PROFILES[setup.version], setup.collector);
  return measure(setup, heap, (atEnd) => kitHost.runPython(source, 'plot.py', heap, atEnd));
}

describe('a timeline', () => {
  const SPIKE = `
for i in range(30000):
    if i == 29000:
        b"x" * (i * 1000)
`;

  test.each(COLLECTORS)('keeps a peak that lasts for one object (%s)', (collector) => {
    const timeline = timelineOf(SPIKE, { collector });
    expect(peakOf(timeline, 'liveBytes')).toBeGreaterThan(29e6);
    const times = timeline.samples.map(({ time }) => time);
    expect(times).toEqual(times.toSorted((a, b) => a - b));
    expect(timeline.samples.filter((each) => each.liveBytes > each.mappedBytes)).toEqual([]);
  });

  test('is bounded, counts every collection, and is the same each time', () => {
    const source = 'for i in range(20000):\n    ring = [{}, set()]\n    ring.append(ring)';
    const timeline = timelineOf(source, { threshold: 1 });
    expect(timeline.collections).toBeGreaterThan(MOST_SAMPLES / 2);
    expect(timeline.samples.length).toBeLessThanOrEqual(MOST_SAMPLES);
    expect(timelineOf(source, { threshold: 1 })).toEqual(timeline);
  });

  test("leaves out the collections of the interpreter's exit", () => {
    expect(timelineOf('import gc\ngc.collect(1)').collections).toBe(1);
  });

  test('loses no extreme and no mark when it is thinned', () => {
    const step = fc.tuple(fc.nat(2), fc.nat(), fc.nat(), fc.nat(20));
    const property = fc.property(fc.array(step, { minLength: 1, size: 'large' }), (steps) => {
      let time = 0;
      const samples = steps.map(([wait, liveBytes, mappedBytes, die]): Sample => {
        time += wait === 0 ? 1 : 0;
        return { time: time >> 3, liveBytes, mappedBytes, collection: die === 0 ? 0 : undefined };
      });
      const facts = (all: Sample[]) => [
        ...[Math.max, Math.min].flatMap((pick) => [
          pick(...all.map((each) => each.liveBytes)),
          pick(...all.map((each) => each.mappedBytes)),
        ]),
        all.filter(({ collection }) => collection === 0),
        all.at(-1),
      ];
      expect(facts(thin(samples))).toEqual(facts(samples));
    });
    fc.assert(property, SEED);
  });
});

test('only the cpython collector runs at each threshold, and nothing runs twice', () => {
  expect(setupsOf(['3.9', '3.9'], ['cpython', 'nursery'], [5, 7, 5])).toEqual([
    { version: '3.9', collector: 'cpython', threshold: 5 },
    { version: '3.9', collector: 'cpython', threshold: 7 },
    { version: '3.9', collector: 'nursery' },
  ]);
});

test('a chart names every run, rings each collection and escapes its title', () => {
  const timeline = timelineOf('import gc\ngc.collect()');
  const runs = [...'abcdefg'].map((letter) => ({ ...timeline, label: `run ${letter}` }));
  const svg = drawPlot('<a&b>', runs);
  for (const { label } of runs) expect(svg).toContain(`>${label}: peak`);
  expect(svg.match(/<circle/g)).toHaveLength(runs.length);
  expect(svg).not.toContain('<a&b>');
  expect(svg).not.toMatch(/NaN|undefined/);
});

test('columns line up and fit, whatever the characters', () => {
  const unit = fc.constantFrom('a', ' ', '李', 'e\u0301', '😀', '\t', '\n', '\x1b');
  const texts = fc.array(fc.string({ unit, maxLength: 80 }), { minLength: 4, maxLength: 4 });
  const property = fc.property(texts, fc.integer({ min: 50, max: 120 }), (all, width) => {
    const [, , ...rows] = sideBySide(
      all.map((text) => ({ heading: 'h', text })),
      width,
    );
    const edges = rows.map((row) =>
      row
        .split('│')
        .slice(0, -1)
        .map((cell) => stringWidth(cell))
        .join(),
    );
    expect(new Set(edges).size).toBeLessThanOrEqual(1);
    for (const row of rows) expect(stringWidth(row)).toBeLessThanOrEqual(width);
    const count = (lines: string[]) => lines.join('').split('李').length;
    expect(count(rows)).toBe(count(all));
  });
  fc.assert(property, SEED);
});
