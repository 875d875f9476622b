import { type Generation, isTracked, type ObjectType } from '#given';
import { expectRule, fc } from '#kit';
import { observe } from '../../workbench/heap/observe';
import { parseShape, reachable } from '../../workbench/toys';
import { randomShapes } from '../../workbench/toys/random-shapes';
import { type Bench, kit, objectAt, onBench, place } from './bench';
import * as rule from './rules';

const PAGE = 4096;
const generation = fc.constantFrom<Generation>(0, 1, 2);

/** Runs a test with two toys in each generation: a and b in the youngest, e and f in the oldest. */
function onThreeAges(check: (bench: Bench) => void): void {
  onBench('', (bench) => {
    for (const [index, name] of [...'abcdef'].entries()) {
      place(bench, name, Math.floor(index / 2) as Generation);
    }
    check(bench);
  });
}

kit.task(1, () => {
  test('garbage is frozen too', () =>
    onBench('a -> a', ({ freezer, frozen }) => {
      freezer.freeze();
      expectRule(
        'Freezing takes every tracked object, and does not collect',
        'permanent',
        frozen(),
        ['a'],
      );
    }));

  test('every generation is frozen, youngest first', () =>
    onThreeAges(({ freezer, ages, frozen }) => {
      freezer.freeze();
      expectRule(rule.EMPTIES, 'the generations after freeze()', ages(), [[], [], []]);
      expectRule(rule.ORDER, 'permanent after freeze()', frozen(), [...'abcdef']);
      expectRule(rule.EMPTIES, 'frozenCount()', freezer.frozenCount(), 6);
    }));

  test('[B26] all three counts become zero', () =>
    onBench('*a', ({ freezer, thresholds }) => {
      thresholds.counts.fill(7);
      freezer.freeze();
      expectRule(rule.EMPTIES, 'the counts after freeze()', thresholds.counts, [0, 0, 0]);
    }));

  test('a new object is young until the next freeze', () =>
    onBench('*a', ({ freezer, toys, ages, frozen }) => {
      freezer.freeze();
      toys.node('b');
      expectRule(rule.EMPTIES, 'the generations after making b', ages(), [['b'], [], []]);
      freezer.freeze();
      expectRule(rule.ORDER, 'permanent after a second freeze()', frozen(), ['a', 'b']);
    }));

  test('a frozen object dies by its count, and is no longer counted', () =>
    onBench('*a -> b, *c', ({ freezer, toys }) => {
      freezer.freeze();
      expectRule(rule.ALIVE, 'isTracked(a)', isTracked(toys.get('a')), true);
      toys.drop('a');
      expectRule(rule.ALIVE, 'what lives after a is dropped', toys.alive(), ['c']);
      expectRule(rule.ALIVE, 'frozenCount() after a and b die', freezer.frozenCount(), 1);
    }));

  test('frozen garbage keeps a young object alive', () =>
    onBench('a -> a', ({ freezer, thresholds, toys }) => {
      freezer.freeze();
      toys.link(toys.get('a'), toys.node('b'));
      toys.drop('b');
      thresholds.collect(2);
      expectRule(rule.UNTOUCHED, 'what lives after a collection', toys.alive(), ['a', 'b']);
    }));

  kit.property('a collection leaves frozen objects as they were', randomShapes(), (shape) =>
    onBench('', ({ freezer, thresholds, toys }) => {
      toys.build(shape);
      freezer.freeze();
      const state = (): string[] =>
        toys.alive().map((name) => `${name}: gcRefs ${toys.get(name).gcRefs}`);
      const before = state();
      thresholds.collect(2);
      expectRule(rule.UNTOUCHED, 'the toys after a full collection', state(), before);
    }),
  );

  kit.program('[B26] a frozen object is tracked, and can be freed', 'still-tracked');
  kit.program('freezing zeroes the counts', 'counts');
});

kit.task(2, () => {
  test('[B26] the frozen become old, whatever their age was', () =>
    onThreeAges((bench) => {
      const { freezer, ages } = bench;
      freezer.freeze();
      place(bench, 'young', 0);
      place(bench, 'old', 2);
      freezer.unfreeze();
      const expected = [['young'], [], ['old', ...'abcdef']];
      expectRule(rule.OLD, 'the generations after unfreeze()', ages(), expected);
      expectRule(rule.OLD, 'frozenCount() after unfreeze()', freezer.frozenCount(), 0);
    }));

  test('unfreezing changes no count, and collects nothing', () =>
    onBench('a -> a', ({ freezer, thresholds, toys }) => {
      freezer.freeze();
      thresholds.counts.fill(7);
      freezer.unfreeze();
      const why = 'Unfreezing only moves objects';
      expectRule(why, 'the counts after unfreeze()', thresholds.counts, [7, 7, 7]);
      expectRule(why, 'what lives after unfreeze()', toys.alive(), ['a']);
    }));

  kit.property('garbage that was frozen is found once it is unfrozen', randomShapes(), (shape) =>
    onBench('', ({ freezer, thresholds, toys }) => {
      toys.build(shape);
      freezer.freeze();
      freezer.unfreeze();
      expectRule(rule.OLD, 'collect(1)', thresholds.collect(1), 0);
      thresholds.collect(2);
      const expected = reachable(parseShape(shape));
      expectRule(rule.OLD, 'what lives after collect(2)', new Set(toys.alive()), expected);
    }),
  );

  kit.program('a frozen cycle is not collected', 'hidden');
  kit.program('objects move between the lists in order', 'order');
  kit.program('unfrozen garbage waits for a full collection', 'round-trip');
  kit.program('[B24] after a collection, the counts are zero throughout', 'counts-after-collect');
  kit.program('[B25] the freeze count is the number of objects listed before', 'freeze-count');
});

kit.task(3, () => {
  const pagesAt = (...addresses: number[]): number[] => {
    const pages = kit.heap().freezer.pagesOf(addresses.map((address) => objectAt(address)));
    return [...pages].sort((left, right) => left - right);
  };

  test('neighbours share a page', () => {
    expectRule(rule.PAGE, 'the pages of 48, 4080 and 4096', pagesAt(48, 4080, 4096), [0, 1]);
    expectRule(rule.PAGE, 'the pages of no objects', pagesAt(), []);
  });

  test('only the start of an object counts', () => {
    const pages = kit.heap().freezer.pagesOf([objectAt(PAGE, 1, 3 * PAGE)]);
    expectRule('The header is at the address', 'the pages of a large object', [...pages], [1]);
  });

  test('an address may need more than 32 bits', () => {
    expectRule('A page number is found by division', 'the page of 2 ** 46', pagesAt(2 ** 46), [
      2 ** 34,
    ]);
  });

  const places = fc.array(fc.tuple(fc.nat(9), fc.nat(PAGE - 1)));
  kit.property('each page is listed once', places, (pairs) => {
    const addresses = pairs.map(([page, offset]) => page * PAGE + offset);
    const expected = [...new Set(pairs.map(([page]) => page))].sort();
    expectRule(rule.PAGE, `the pages of ${addresses.join(', ')}`, pagesAt(...addresses), expected);
  });
});

kit.task(4, () => {
  const costs = ({ freezer }: Bench): number[] =>
    ([0, 1, 2] as const).map((age) => freezer.bytesCopiedByCollecting(age));

  test('a collection pays for the younger generations too', () =>
    onBench('', (bench) => {
      for (const age of [0, 1, 2] as const) place(bench, `toy ${age}`, age, age * PAGE);
      expectRule(rule.WRITES, 'the three costs', costs(bench), [PAGE, 2 * PAGE, 3 * PAGE]);
    }));

  test('a page that two generations share is copied once', () =>
    onBench('', (bench) => {
      for (const age of [0, 1, 2] as const) place(bench, `toy ${age}`, age, age * 64);
      expectRule(rule.PAGE, 'the three costs', costs(bench), [PAGE, PAGE, PAGE]);
    }));

  test('asking moves nothing', () =>
    onThreeAges((bench) => {
      const before = bench.ages();
      costs(bench);
      expectRule('An estimate changes nothing', 'the generations', bench.ages(), before);
    }));

  const layouts = fc.array(fc.tuple(generation, fc.nat(5)), { maxLength: 10 });
  kit.property('the cost is that of the pages a collection writes to', layouts, (layout) =>
    onBench('', (bench) => {
      const { freezer, thresholds } = bench;
      place(bench, 'frozen', 0, 9 * PAGE);
      freezer.freeze();
      layout.forEach(([age, page], index) => place(bench, `t${index}`, age, page * PAGE));
      const estimates = costs(bench);
      const pages = new Set<number>();
      observe({ cycles: bench.cycles }, (event) => {
        if (event.kind !== 'collection-phase' || event.phase !== 'counts-copied') return;
        for (const candidate of event.objects) pages.add(candidate.address / PAGE);
      });
      for (const age of [0, 1, 2] as const) {
        pages.clear();
        thresholds.collect(age);
        expectRule(rule.WRITES, `the cost of collect(${age})`, estimates[age], pages.size * PAGE);
      }
    }),
  );

  test('[B27] collecting 500,000 lists copies 32 MB, and none of it once they are frozen', () => {
    const { counts, cycles, thresholds, freezer } = kit.heap('3.14');
    thresholds.enabled = false;
    const list: ObjectType = { name: 'list', size: 56, isContainer: true };
    for (let made = 0; made < 500_000; made++) cycles.track(counts.createContainer(list, null));
    const megabytes = Math.round(freezer.bytesCopiedByCollecting(2) / 1e6);
    expectRule(rule.WRITES, 'millions of bytes copied', megabytes, 32);
    freezer.freeze();
    expectRule(rule.UNTOUCHED, 'bytes copied when frozen', freezer.bytesCopiedByCollecting(2), 0);
  });
});

kit.task(5, () => {
  test('freezing does not make reading free', () =>
    onBench('*a', ({ freezer, toys }) => {
      freezer.freeze();
      const cost = freezer.bytesCopiedByReading([toys.get('a')]);
      expectRule(rule.WRITES, 'the cost of reading a frozen toy', cost, PAGE);
    }));

  test('an atom has a count too, unless it is immortal', () =>
    onBench("*'x'", ({ freezer, counts, toys }) => {
      const cost = (): number => freezer.bytesCopiedByReading(toys.byName.values());
      expectRule(rule.WRITES, 'the cost of reading an atom', cost(), PAGE);
      counts.makeImmortal(toys.get('x'));
      expectRule(rule.WRITES, 'the cost of reading an immortal', cost(), 0);
    }));

  const layouts = fc.array(fc.tuple(fc.nat(5), fc.boolean()));
  kit.property('a page is copied if any mortal on it is read', layouts, (layout) => {
    const objects = layout.map(([page, mortal]) => objectAt(page * PAGE + 48, mortal ? 1 : -1));
    const pages = new Set(layout.filter(([, mortal]) => mortal).map(([page]) => page));
    const cost = kit.heap().freezer.bytesCopiedByReading(objects);
    expectRule(rule.PAGE, 'the cost of reading them all', cost, pages.size * PAGE);
  });
});
