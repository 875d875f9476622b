import { type AssembledHeap, expectRule, fc, ruleBroken, type Version } from '#kit';
import { measure, peakOf, type Sample, type Timeline } from '../../workbench/plot';
import { RULES } from './rules';
import { kit, version } from './twins';

const MIB = 2 ** 20;

/** How many self-cycles a loop makes, the ints in a sawtooth's report, and how programs' names end. */
const [CYCLES, INTS, SIZED] = kitHost.reducesSize
  ? [30_000, 5_000, '-reduced']
  : [300_000, 10_000, ''];

interface Experiment extends Timeline {
  readonly heap: AssembledHeap;
  /** The moments at which a collection started. */
  readonly marks: Sample[];
  readonly last: Sample;
}

const done = new Map<string, Experiment>();

/** Measures a recorded program, once, and checks that it prints what CPython does. */
function experiment(name: string, python: Version): Experiment {
  if (done.has(name)) return done.get(name)!;
  const { source, recordings } = kitHost.readProgram(`tests/16-whole-heap/programs/${name}.py`);
  const heap = kit.heap(python);
  const timeline = measure({ version: python, collector: 'cpython' }, heap, (atEnd) => {
    const { output, errorOutput } = kitHost.runPython(source, `${name}.py`, heap, atEnd);
    const recorded = recordings.find((each) => each.version === python)!.output!;
    const lines = [output + errorOutput, recorded].map((text) => text.split('\n'));
    expectRule('A program prints what real CPython prints', `${name}.py`, lines[0], lines[1]);
  });
  const marks = timeline.samples.filter(({ collection }) => collection !== undefined);
  done.set(name, { ...timeline, heap, marks, last: timeline.samples.at(-1)! });
  return done.get(name)!;
}

function expectBetween(what: string, actual: number, least: number, most: number): void {
  if (actual >= least && actual <= most) return;
  ruleBroken('The heap agrees with the forecast', what, `${least} to ${most}`, `${actual}`);
}

function forecast(python: Version, size: number, count: number) {
  return kit.heap(python).bulk.forecast(size, count);
}

/** The bytes that one report of the sawtooth holds on 3.9: its ints' pools, and its list's slots. */
const reportBytes = () => forecast('3.9', 28, INTS - 257).pools * 4096 + 8 * INTS;

/** The iterations between one automatic collection and the next. */
function periodsOf({ marks }: Experiment): number[] {
  const objectsPerIteration = INTS - 257;
  return marks
    .slice(2)
    .map(({ time }, index) => Math.round((time - marks[index + 1].time) / objectsPerIteration));
}

kit.task(5, () => {
  test.each<[Version, number, number, number[]]>([
    ['3.14', 80, 300_000, [204, 1471, 23]],
    ['3.9', 28, 1_000_000, [126, 7937, 125]],
    ['3.7', 24, 168 * 64, [168, 64, 1]],
    ['3.7', 24, 168 * 64 + 1, [168, 65, 2]],
    ['3.9', 512, 0, [7, 0, 0]],
  ])('on %s, %i bytes %i times', (python, size, count, [blocksPerPool, pools, arenas]) => {
    const operation = `forecast(${size}, ${count})`;
    expectRule(RULES.whole, operation, forecast(python, size, count), {
      blocksPerPool,
      pools,
      arenas,
    });
  });

  kit.property(
    'a forecast comes true',
    fc.tuple(version, fc.integer({ min: 1, max: 512 }), fc.nat(20_000)),
    ([python, size, count]) => {
      const { bulk, system } = kit.heap(python);
      const { pools, arenas } = bulk.forecast(size, count);
      expectRule('A forecast allocates nothing', 'arenas mapped', system.arenasEverMapped, 0);
      const runs = bulk.allocateRuns(size, count);
      const operation = `the pools and arenas of forecast(${size}, ${count})`;
      expectRule(RULES.whole, operation, [pools, arenas], [runs.length, system.arenaCount]);
    },
    30,
  );

  test('[A16] the sawtooth collects where CPython does, about 260 iterations apart', () => {
    const tooth = 260 * reportBytes();
    const run = experiment(`sawtooth${SIZED}`, '3.9');
    expectBetween('automatic collections', run.collections - 1, 3, 3);
    for (const period of periodsOf(run)) expectBetween('the period', period, 260, 261);
    expectBetween('the peak, in bytes', peakOf(run), 0.97 * tooth, 1.03 * tooth);
  });

  test('[A17] a seventh of the threshold brings collections five times as often, not seven', () => {
    const tooth = 50 * reportBytes();
    const run = experiment(`sawtooth-100${SIZED}`, '3.9');
    expectBetween('automatic collections', run.collections - 1, 20, 20);
    for (const period of periodsOf(run).slice(2)) expectBetween('the period', period, 50, 51);
    expectBetween('the live peak, in bytes', peakOf(run, 'liveBytes'), 0.95 * tooth, 1.3 * tooth);
  });

  test('[A18] the lower threshold has a far lower peak', () => {
    const report = reportBytes();
    const [high, low] = ['sawtooth', 'sawtooth-100'].map(
      (name) => peakOf(experiment(name + SIZED, '3.9')) / report,
    );
    expectBetween('the ratio of the peaks', high / low, 3.5, 5.3);
  });

  test('[B28] [B29] 300,000 cycles map 23 arenas, and a collection leaves one spare', () => {
    const { arenas } = forecast('3.14', 80, CYCLES);
    const { marks, last } = experiment(`collector-off${SIZED}`, '3.14');
    const [before, peak, after] = [...marks, last].map(({ mappedBytes }) =>
      Math.floor(mappedBytes / MIB),
    );
    expectBetween('the arenas that the loop maps', peak - before, arenas - 1, arenas + 1);
    expectRule('A collection leaves one spare arena', 'arenas kept', after - before, 1);
  });

  test('[B31] with the collector on, the same loop maps nothing', () => {
    const { arenas } = forecast('3.14', 80, 2001);
    const { heap } = experiment(`collector-on${SIZED}`, '3.14');
    expectBetween('the arenas ever mapped', heap.system.arenasEverMapped, arenas, arenas);
  });

  test('one int in a thousand keeps every arena', () => {
    const { arenas } = forecast('3.14', 28, 200_000);
    const { marks, last } = experiment('thinned', '3.14');
    expectBetween('MiB mapped for 200 ints', marks[1].mappedBytes / MIB, arenas - 1, arenas + 1);
    expectBetween('MiB live', marks[1].liveBytes / MIB, 0, 0.1);
    expectBetween('MiB mapped once they have gone', last.mappedBytes / MIB, 1, 2.1);
  });
});
