import { DEBUG_SAVEALL, DEBUG_STATS, type Generation } from '#given';
import { expectRule, fc } from '#kit';
import { Toys } from '../../workbench/toys';
import { Bench, kit, type Triple } from './bench';
import * as rule from './rules';

const GENERATIONS = [0, 1, 2] as const;
const anyGeneration = fc.constantFrom(...GENERATIONS);
const triples = fc.tuple(fc.nat(4), fc.nat(4), fc.nat(4));

kit.task(1, () => {
  test('allocations add to count 0, and frees take away', () => {
    const bench = new Bench();
    bench.counts = [0, 4, 7];
    bench.allocate(5);
    expectRule(rule.YOUNG_COUNT, '5 allocations from [0, 4, 7]', bench.counts, [5, 4, 7]);
    bench.free(2);
    expectRule(rule.YOUNG_COUNT, 'and then 2 frees', bench.counts, [3, 4, 7]);
  });

  test('[B14] a free at zero is forgotten', () => {
    const bench = new Bench();
    bench.free(3);
    bench.allocate(1);
    expectRule(rule.YOUNG_COUNT, '3 frees, then 1 allocation', bench.counts, [1, 0, 0]);
  });

  test('counting goes on while the collector is disabled', () => {
    const bench = new Bench();
    bench.scheduler.enabled = false;
    bench.allocate(1000);
    bench.free(1);
    expectRule(rule.YOUNG_COUNT, '1000 allocations and 1 free', bench.counts, [999, 0, 0]);
  });

  test('[C13] on a heap, containers are counted and atoms are not', () => {
    const heap = kit.heap('3.9');
    const toys = new Toys(heap);
    toys.build("*a -> b -> 'x', *c");
    expectRule(rule.YOUNG_COUNT, 'three containers and an atom', heap.thresholds.counts, [3, 0, 0]);
    toys.drop('a');
    expectRule(rule.YOUNG_COUNT, 'after a, b and x die', heap.thresholds.counts, [1, 0, 0]);
  });

  const steps = fc.array(fc.constantFrom('allocate', 'free'), { maxLength: 40, size: 'max' });
  kit.property('the count is the rise since the lowest point', steps, (calls) => {
    const bench = new Bench();
    let [net, lowest] = [0, 0];
    for (const call of calls) {
      bench[call](1);
      net += call === 'allocate' ? 1 : -1;
      lowest = Math.min(lowest, net);
      expectRule(rule.YOUNG_COUNT, `the counts after ${call}`, bench.counts, [net - lowest, 0, 0]);
    }
  });
});

kit.task(2, () => {
  const after: Triple[] = [
    [0, 4, 2],
    [0, 0, 3],
    [0, 0, 0],
  ];
  for (const generation of GENERATIONS) {
    test(`[B14] collect(${generation}) turns the counts 50, 3, 2 into ${after[generation].join(', ')}`, () => {
      const bench = new Bench();
      bench.counts = [50, 3, 2];
      bench.scheduler.collect(generation);
      expectRule(rule.RESULT, 'the generations collected', bench.taken, [generation]);
      expectRule(rule.OLDER_COUNTS, `collect(${generation})`, bench.counts, after[generation]);
    });
  }

  test('the result includes what could not be collected', () => {
    const bench = new Bench();
    bench.tally = { collected: 5, uncollectable: 2 };
    expectRule(rule.RESULT, 'collect(0), which finds 5 and 2', bench.scheduler.collect(0), 7);
  });

  test('what a finalizer allocates counts towards the next collection', () => {
    const bench = new Bench();
    bench.counts = [50, 0, 0];
    bench.during = () => bench.allocate(3);
    bench.scheduler.collect(0);
    expectRule(rule.COUNTS_FIRST, 'collect(0), with 3 allocations in it', bench.counts, [3, 1, 0]);
  });

  test('a collection inside another does nothing, however often it is asked for', () => {
    const bench = new Bench();
    const results: number[] = [];
    bench.tally = { collected: 5, uncollectable: 0 };
    bench.during = () => results.push(bench.scheduler.collect(2), bench.scheduler.collect(2));
    bench.scheduler.collect(0);
    expectRule(rule.NO_NESTING, 'the generations collected', bench.taken, [0]);
    expectRule(rule.NO_NESTING, 'what the inner calls return', results, [0, 0]);
    expectRule(rule.NO_NESTING, 'the counts', bench.counts, [0, 1, 0]);
  });

  test('a request is obeyed while the collector is disabled', () => {
    const bench = new Bench('3.9', [0, 10, 10]);
    bench.scheduler.enabled = false;
    bench.scheduler.collect(1);
    expectRule(rule.SWITCHES, 'the generations collected by collect(1)', bench.taken, [1]);
  });

  test('the free lists are cleared after a full collection', () => {
    const bench = new Bench();
    const steps: string[] = [];
    bench.during = (generation) => steps.push(`collect ${generation}`);
    bench.hooks.clearFreeLists = () => steps.push('clear');
    for (const generation of GENERATIONS) bench.scheduler.collect(generation);
    const expected = ['collect 0', 'collect 1', 'collect 2', 'clear'];
    expectRule(rule.FREE_LISTS, 'one collection of each generation', steps, expected);
  });

  const requests = fc.array(anyGeneration, { minLength: 1 });
  kit.property('an older count is the collections of the generation below', requests, (asked) => {
    const bench = new Bench();
    for (const generation of asked) bench.scheduler.collect(generation);
    expectRule(rule.RESULT, 'the generations collected', bench.taken, asked);
    const since = (age: number): number =>
      asked
        .slice(asked.map((each) => each >= age).lastIndexOf(true) + 1)
        .filter((each) => each === age - 1).length;
    expectRule(rule.OLDER_COUNTS, 'the counts', bench.counts, [0, since(1), since(2)]);
  });
});

kit.task(3, () => {
  const choices: [Triple, Generation | null][] = [
    [[700, 10, 10], null],
    [[701, 10, 10], 0],
    [[701, 11, 10], 1],
    [[701, 11, 11], 2],
    [[701, 0, 11], 2],
    [[0, 11, 0], 1],
  ];
  for (const [counts, expected] of choices) {
    test(`the counts ${counts.join(', ')} choose ${expected ?? 'nothing'}`, () => {
      const bench = new Bench();
      bench.counts = counts;
      const operation = `chooseGeneration() with counts of ${counts.join(', ')}`;
      expectRule(rule.CHOICE, operation, bench.scheduler.chooseGeneration(), expected);
      expectRule('Choosing changes nothing', operation, bench.counts, counts);
    });
  }

  test('[A13] [D9] the 701st allocation starts a collection', () => {
    const bench = new Bench();
    bench.allocate(700);
    expectRule(rule.TRIGGER, 'collections after 700 allocations', bench.taken, []);
    bench.allocate(1);
    expectRule(rule.TRIGGER, 'collections after 701', bench.taken, [0]);
    expectRule(rule.OLDER_COUNTS, 'the counts after 701', bench.counts, [0, 1, 0]);
  });

  test('an older count starts nothing by itself', () => {
    const bench = new Bench();
    bench.counts = [0, 11, 11];
    bench.allocate(1);
    expectRule(rule.TRIGGER, 'collections after 1 allocation from [0, 11, 11]', bench.taken, []);
  });

  test('[A14] [B13] [D9] generation 1 is taken after 11 collections, not 10', () => {
    const bench = new Bench();
    bench.allocate(701 * 12);
    expectRule(rule.CHOICE, 'the first 12 collections', bench.taken, [...Array(11).fill(0), 1]);
  });

  test('a disabled collector catches up at the first allocation after it is enabled', () => {
    const bench = new Bench();
    bench.scheduler.enabled = false;
    bench.allocate(1000);
    expectRule(rule.SWITCHES, 'collections while disabled', bench.taken, []);
    bench.scheduler.enabled = true;
    bench.free(1);
    expectRule(rule.TRIGGER, 'collections after a free', bench.taken, []);
    bench.allocate(1);
    expectRule(rule.TRIGGER, 'collections after one more allocation', bench.taken, [0]);
  });

  test('a first threshold of 0 means never', () => {
    const bench = new Bench('3.9', [0, 10, 10]);
    bench.allocate(5);
    expectRule(rule.SWITCHES, 'collections after 5 allocations', bench.taken, []);
  });

  test('a finalizer that allocates a lot starts no collection', () => {
    const bench = new Bench('3.9', [2, 10, 10]);
    bench.during = () => bench.allocate(5);
    bench.allocate(3);
    expectRule(rule.NO_NESTING, 'the generations collected', bench.taken, [0]);
    expectRule(rule.YOUNG_COUNT, 'the counts', bench.counts, [5, 1, 0]);
  });

  kit.property('the thresholds set the timetable', triples, ([extra, second, third]) => {
    const first = extra + 1;
    const bench = new Bench('3.9', [first, second, third]);
    const round = [...Array(second + 1).fill(0), 1];
    const lap = [
      ...Array(third + 1)
        .fill(round)
        .flat(),
      2,
    ];
    bench.allocate((first + 1) * lap.length * 2);
    const operation = `the collections with thresholds of ${first}, ${second}, ${third}`;
    expectRule(rule.CHOICE, operation, bench.taken, [...lap, ...lap]);
  });
});

kit.task(4, () => {
  /** Expects a choice when counts 0 and 2 are too high, after some [survivors, generation]. */
  const expectChoice = (history: [number, Generation][], expected: Generation): void => {
    const bench = new Bench();
    for (const [size, generation] of history) bench.survive(size, generation);
    bench.counts = [701, 0, 11];
    const story = history.map(([size, generation]) => `${size} survive collect(${generation})`);
    const operation = `chooseGeneration() at [701, 0, 11], after ${story.join(', ')}`;
    expectRule(rule.QUARTER, operation, bench.scheduler.chooseGeneration(), expected);
  };
  const full = (size: number): [number, Generation] => [size, 2];
  const promoted = (size: number): [number, Generation] => [size, 1];

  test('[A15] 24 newcomers to 100 are too few', () => expectChoice([full(100), promoted(24)], 0));

  test('[A15] 25 are enough', () => expectChoice([full(100), promoted(25)], 2));

  test('a quarter is rounded down', () => expectChoice([full(103), promoted(25)], 2));

  test('promotions add up', () => expectChoice([full(100), promoted(20), promoted(5)], 2));

  test('survivors of generation 0 are not old yet', () => expectChoice([full(100), [50, 0]], 0));

  test('a full collection forgets the promotions', () => expectChoice([promoted(50), full(40)], 0));

  test('a full collection replaces the total', () =>
    expectChoice([full(100), full(8), promoted(2)], 2));

  test('growth does not replace the count', () => {
    const bench = new Bench();
    bench.survive(100, 1);
    bench.counts = [701, 11, 10];
    expectRule(rule.CHOICE, 'the choice at [701, 11, 10]', bench.scheduler.chooseGeneration(), 1);
  });

  test('[B13] while generation 2 waits, generation 1 gets its turn', () => {
    const bench = new Bench();
    bench.survive(100, 2);
    bench.counts = [701, 11, 11];
    expectRule(rule.QUARTER, 'the choice at [701, 11, 11]', bench.scheduler.chooseGeneration(), 1);
  });

  test('a request is never rationed', () => {
    const bench = new Bench();
    bench.survive(100, 2);
    bench.scheduler.collect(2);
    expectRule(rule.RESULT, 'the generations collected by collect(2)', bench.taken, [2]);
  });

  const growth = fc.tuple(fc.nat(80), fc.array(fc.nat(8), { maxLength: 5 }));
  kit.property('a full collection waits for a quarter', growth, ([total, batches]) => {
    const pending = batches.reduce((sum, size) => sum + size, 0);
    expectChoice([full(total), ...batches.map(promoted)], 4 * pending + 3 >= total ? 2 : 0);
  });

  kit.program('cycles are collected though nobody asks', 'unasked');
  kit.program('[A9] [B10] [D10] the default thresholds', 'defaults');
  kit.program('[B11] [B14] [C13] what the three counts count', 'counts');
  kit.program('[A13] [D9] living containers trigger a collection too', 'trigger');
  kit.program('two ways to switch the collector off', 'switches');
  kit.program('[A15] [B13] a full collection waits for growth of 25%', 'quarter');
});

kit.task(5, () => {
  test('the statistics go to the generation that was asked for', () => {
    const bench = new Bench();
    bench.tally = { collected: 5, uncollectable: 2 };
    bench.scheduler.collect(1);
    bench.scheduler.collect(1);
    const none = { collections: 0, collected: 0, uncollectable: 0 };
    const expected = [none, { collections: 2, collected: 10, uncollectable: 4 }, none];
    expectRule(rule.REPORTED, 'collect(1) twice', bench.scheduler.statistics, expected);
  });

  test('the callbacks get zeros at the start, and the tally at the stop', () => {
    const bench = new Bench('3.9', [1, 10, 10]);
    const calls: unknown[] = [];
    bench.tally = { collected: 5, uncollectable: 2 };
    bench.hooks.notify = (...call) => calls.push(call);
    bench.allocate(2);
    expectRule(rule.REPORTED, 'the calls of notify in an automatic collection', calls, [
      ['start', 0, { collected: 0, uncollectable: 0 }],
      ['stop', 0, bench.tally],
    ]);
  });

  test('the callbacks come first and last', () => {
    const bench = new Bench();
    const steps: string[] = [];
    const note = (step: string): void => {
      const { collections } = bench.scheduler.statistics[2];
      steps.push(`${step}: count ${bench.counts[0]}, collections ${collections}`);
    };
    bench.counts = [9, 0, 0];
    bench.debug.flags = DEBUG_STATS;
    bench.hooks.notify = note;
    bench.hooks.log = () => steps.push('log');
    bench.hooks.clearFreeLists = () => steps.push('clear');
    bench.during = () => steps.push('work');
    bench.scheduler.collect(2);
    expectRule(rule.REPORT_ORDER, 'the steps of collect(2)', steps, [
      'start: count 9, collections 0',
      ...['log', 'work', 'clear', 'log'],
      'stop: count 0, collections 1',
    ]);
  });

  test('a callback is inside the collection', () => {
    const bench = new Bench();
    const phases: string[] = [];
    bench.hooks.notify = (phase) => phases.push(phase) <= 2 && bench.scheduler.collect(2);
    bench.scheduler.collect(0);
    expectRule(rule.NO_NESTING, 'collections, when callbacks ask for more', bench.taken, [0]);
    expectRule(rule.REPORTED, 'the phases reported', phases, ['start', 'stop']);
  });

  test('[B17] the log needs DEBUG_STATS, whatever the other flags', () => {
    const text =
      'gc: collecting generation 1...\ngc: objects in each generation: 0 0 0\n' +
      'gc: objects in permanent generation: 0\n' +
      'gc: done, 7 unreachable, 2 uncollectable, 0.0000s elapsed\n';
    for (const flags of [0, DEBUG_SAVEALL, DEBUG_STATS, DEBUG_STATS | DEBUG_SAVEALL]) {
      const bench = new Bench();
      let log = '';
      bench.tally = { collected: 5, uncollectable: 2 };
      bench.debug.flags = flags;
      bench.hooks.log = (more) => (log += more);
      bench.scheduler.collect(1);
      expectRule(rule.LOG, `the log with flags of ${flags}`, log, flags & DEBUG_STATS ? text : '');
    }
  });

  test.each([
    ['2.7', 'gc: done, 0.0000s elapsed.\n'],
    ['3.7', 'gc: objects in permanent generation: 0\ngc: done, 0.0000s elapsed\n'],
  ] as const)('the supplied texts are logged as they are (%s)', (version, ending) => {
    const bench = new Bench(version);
    let log = '';
    bench.tally = { collected: 0, uncollectable: 0 };
    bench.debug.flags = DEBUG_STATS;
    bench.hooks.log = (more) => (log += more);
    bench.scheduler.collect(1);
    const start = 'gc: collecting generation 1...\ngc: objects in each generation: 0 0 0\n';
    expectRule(rule.LOG, 'the log when nothing is found', log, start + ending);
  });

  const runs = fc.array(fc.tuple(anyGeneration, fc.nat(9)), { minLength: 1 });
  kit.property('the statistics are running totals', runs, (history) => {
    const bench = new Bench();
    for (const [generation, collected] of history) {
      bench.tally = { collected, uncollectable: 1 };
      bench.scheduler.collect(generation);
    }
    const expected = GENERATIONS.map((age) => {
      const own = history.filter(([generation]) => generation === age);
      const collected = own.reduce((sum, [, found]) => sum + found, 0);
      return { collections: own.length, collected, uncollectable: own.length };
    });
    expectRule(rule.REPORTED, 'the statistics', [...bench.scheduler.statistics], expected);
  });

  kit.program('what a callback sees', 'callbacks');
  kit.program('[A14] [A15] [B13] every 12th is generation 1, and the 133rd is full', 'timetable');
  kit.program('[B17] the log goes to sys.stderr, and mentions the permanent generation', 'log');
});

kit.task(6, () => {
  /** A 3.14 scheduler that has just gone over a threshold of 3. */
  const overdue = (): Bench => {
    const bench = new Bench('3.14', [3, 10, 10]);
    bench.allocate(4);
    expectRule(rule.SAFE_POINT, 'collections before any safe point', bench.taken, []);
    expectRule(rule.SAFE_POINT, 'due, over the threshold', bench.scheduler.due, true);
    return bench;
  };
  const expectAtSafePoint = (bench: Bench, story: string, expected: Generation[]): void => {
    bench.scheduler.collectIfDue();
    expectRule(rule.SAFE_POINT, `the generations collected ${story}`, bench.taken, expected);
    expectRule(rule.SAFE_POINT, 'due, after a safe point', bench.scheduler.due, false);
  };

  test('the collection waits for the safe point', () => expectAtSafePoint(overdue(), 'there', [0]));

  test('a safe point does nothing unless a collection is due', () => {
    const bench = new Bench('3.14', [3, 10, 10]);
    bench.counts = [0, 11, 0];
    bench.allocate(3);
    expectAtSafePoint(bench, 'at counts of 3, 11, 0', []);
  });

  test('frees in the meantime call it off', () => {
    const bench = overdue();
    bench.free(1);
    expectAtSafePoint(bench, 'once the count has fallen back', []);
  });

  test('disabling in the meantime calls it off', () => {
    const bench = overdue();
    bench.scheduler.enabled = false;
    expectAtSafePoint(bench, 'while disabled', []);
  });

  test('nothing falls due while disabled, or during a collection', () => {
    const bench = new Bench('3.14', [3, 10, 10]);
    bench.during = () => bench.allocate(9);
    bench.scheduler.collect(0);
    expectRule(rule.NO_NESTING, 'due, after a finalizer allocates', bench.scheduler.due, false);
    bench.scheduler.enabled = false;
    bench.allocate(1);
    expectRule(rule.SWITCHES, 'due, while disabled', bench.scheduler.due, false);
    expectAtSafePoint(bench, 'in all', [0]);
  });

  for (const version of ['2.7', '3.7', '3.9'] as const) {
    test(`${version} does not wait`, () => {
      const bench = new Bench(version);
      bench.allocate(701);
      expectRule(rule.TRIGGER, 'collections after 701 allocations', bench.taken, [0]);
      expectAtSafePoint(bench, 'in all', [0]);
    });
  }

  kit.property('any overshoot costs one collection', fc.nat(50), (extra) => {
    const bench = overdue();
    bench.allocate(extra);
    expectAtSafePoint(bench, `after ${4 + extra} allocations`, [0]);
    expectRule(rule.OLDER_COUNTS, 'the counts', bench.counts, [0, 1, 0]);
  });

  kit.program('[B15] [B16] the statistics that 2100 cycles add', 'statistics-gained');
  kit.program('one call of a builtin has no safe point in it', 'one-call');
  kit.program('small thresholds keep the pattern, and the 25% rule', 'small-thresholds');
});
