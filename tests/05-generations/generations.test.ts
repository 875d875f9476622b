import { type Generation, OLDEST } from '#given';
import { expectRule, fc } from '#kit';
import { parseShape, reachable } from '../../workbench/toys';
import { randomShapes } from '../../workbench/toys/random-shapes';
import { kit, type Layout, namesIn, onBench, withLayout } from './bench';
import * as rule from './rules';

const GENERATIONS = [0, 1, 2] as const;
const EXAMPLE = ['e f', 'c d', 'a b'];

const anyGeneration = fc.constantFrom(...GENERATIONS);
const layouts = fc
  .array(anyGeneration, { maxLength: 8, size: 'max' })
  .map((ages) => GENERATIONS.map((age) => [...'abcdefgh'].filter((_, at) => ages[at] === age)))
  .map((lists) => lists.map((names) => names.join(' ')));

const joined = (...parts: string[]): string => parts.flatMap(namesIn).join(' ');
const sorted = (layout: Layout): Layout => layout.map((text) => namesIn(text).sort().join(' '));

kit.task(1, () => {
  test('one generation, in list order', () =>
    withLayout(['e', 'd b c', 'a'], ({ generations, toys }) => {
      expectRule(rule.LISTING, 'objects(1)', toys.names(generations.objects(1)), ['d', 'b', 'c']);
    }));

  test('generation 0 is one generation, not all of them', () =>
    withLayout(EXAMPLE, ({ generations, toys }) => {
      expectRule(rule.LISTING, 'objects(0)', toys.names(generations.objects(0)), ['e', 'f']);
    }));

  test('all three, youngest first', () =>
    withLayout(EXAMPLE, ({ generations, toys }) => {
      expectRule(rule.LISTING, 'objects()', toys.names(generations.objects()), [...'efcdab']);
    }));

  test('[A12] only tracked containers enter generation 0', () =>
    onBench("*a -> 'x', *b", [], ({ generations, cycles, toys }) => {
      cycles.untrack(toys.get('b'));
      expectRule(rule.NEWBORN, 'objects(0)', toys.names(generations.objects(0)), ['a']);
    }));

  test('the array does not change when the lists do', () =>
    withLayout(EXAMPLE, ({ generations, toys }) => {
      const before = generations.objects(0);
      toys.node('g');
      expectRule(rule.LISTING, 'an array taken before g was made', toys.names(before), ['e', 'f']);
    }));

  kit.property('listing moves nothing, and misses nothing', layouts, (start) =>
    withLayout(start, ({ generations, toys, layout }) => {
      const all = toys.names(generations.objects());
      expectRule(rule.LISTING, 'objects()', all, start.flatMap(namesIn));
      const each = GENERATIONS.map((age) => toys.names(generations.objects(age)).join(' '));
      expectRule(rule.LISTING, 'objects(0), objects(1) and objects(2)', each, start);
      expectRule('Listing moves nothing', 'the generations afterwards', layout(), start);
    }),
  );
});

kit.task(2, () => {
  const expectMerge = (start: Layout, generation: Generation, expected: Layout): void =>
    withLayout(start, ({ generations, layout, identify }) => {
      const list = generations.merge(generation);
      const operation = `merge(${generation}) on ${JSON.stringify(start)}`;
      expectRule(rule.CANDIDATES, operation, sorted(layout()), sorted(expected));
      expectRule(rule.MERGE_ORDER, operation, layout(), expected);
      expectRule(rule.RETURNED, operation, identify(list), `generation ${generation}`);
    });

  test('nothing is younger than generation 0', () => expectMerge(EXAMPLE, 0, EXAMPLE));

  test('generation 0 joins the back of 1', () => expectMerge(EXAMPLE, 1, ['', 'c d e f', 'a b']));

  test('generation 0 joins 2 before 1 does', () =>
    expectMerge(EXAMPLE, 2, ['', '', 'a b e f c d']));

  test('a container that is made afterwards is in generation 0', () =>
    withLayout(EXAMPLE, ({ generations, toys }) => {
      generations.merge(1);
      toys.node('g');
      expectRule(rule.NEWBORN, 'objects(0)', toys.names(generations.objects(0)), ['g']);
    }));

  kit.property('any generations merge', fc.tuple(layouts, anyGeneration), ([start, generation]) => {
    const merged = joined(start[generation], ...start.slice(0, generation));
    const expected = start.map((names, age) => (age < generation ? '' : names));
    expected[generation] = merged;
    expectMerge(start, generation, expected);
  });
});

kit.task(3, () => {
  const expectPromote = (start: Layout, generation: Generation, expected: Layout): void =>
    withLayout(start, ({ generations, layout, identify }) => {
      const list = generations.promote(generation);
      const operation = `promote(${generation}) on ${JSON.stringify(start)}`;
      expectRule(rule.PROMOTE_ORDER, operation, layout(), expected);
      const home = Math.min(generation + 1, OLDEST);
      expectRule(rule.RETURNED, operation, identify(list), `generation ${home}`);
    });

  test('generation 0 joins the back of 1', () => expectPromote(EXAMPLE, 0, ['', 'c d e f', 'a b']));

  test('generation 1 joins the back of 2, and 0 stays', () =>
    expectPromote(EXAMPLE, 1, ['e f', '', 'a b c d']));

  test('the oldest has nowhere to go', () => expectPromote(EXAMPLE, 2, EXAMPLE));

  const younger = fc.constantFrom<Generation>(0, 1);
  kit.property('any generation moves up by one', fc.tuple(layouts, younger), ([start, from]) => {
    const expected = [...start];
    expected.splice(from, 2, '', joined(start[from + 1], start[from]));
    expectPromote(start, from, expected);
  });
});

kit.task(4, () => {
  test('[C12] a survivor climbs one generation at a time, and stays at the top', () =>
    withLayout(['a', '', ''], ({ generations, layout }) => {
      const expected = [
        ['', 'a', ''],
        ['', '', 'a'],
        ['', '', 'a'],
      ];
      for (const generation of GENERATIONS) {
        generations.collect(generation);
        expectRule(rule.PROMOTED, `after collect(${generation})`, layout(), expected[generation]);
      }
    }));

  test('younger garbage is collected too, and older garbage is not', () =>
    onBench('a -> a, b -> b, c -> c', ['c', 'b', 'a'], ({ generations, toys }) => {
      generations.collect(1);
      expectRule(rule.CANDIDATES, 'alive after collect(1)', toys.alive(), ['a']);
    }));

  test('a young survivor of collect(1) skips generation 1', () =>
    withLayout(EXAMPLE, ({ generations, layout }) => {
      generations.collect(1);
      expectRule(rule.PROMOTED, 'after collect(1)', layout(), ['', '', 'a b c d e f']);
    }));

  test('a cycle across two generations waits for the older', () =>
    onBench('old -> young -> old', ['young', 'old'], ({ generations, toys, layout }) => {
      generations.collect(0);
      expectRule(rule.OUTSIDE, 'after collect(0)', layout(), ['', 'old young', '']);
      generations.collect(1);
      expectRule(rule.CANDIDATES, 'alive after collect(1)', toys.alive(), []);
    }));

  test('an old object that only young garbage holds dies by its count', () =>
    onBench('a -> a -> old', ['a', '', 'old'], ({ generations, layout }) => {
      generations.collect(0);
      expectRule(rule.ONE_GENERATION, 'after collect(0)', layout(), ['', '', '']);
    }));

  test('survived is told once, of the reachable candidates alone', () =>
    onBench('*a, *b, *c, d -> d', ['c d', 'b', 'a'], ({ generations, hooks, toys, layout }) => {
      const calls: unknown[] = [];
      hooks.survived = (list, generation) => calls.push([toys.names(list), generation, layout()]);
      generations.collect(1);
      const operation = 'the list, the generation and all three lists at each call in collect(1)';
      expectRule(rule.SURVIVED, operation, calls, [[['b', 'c'], 1, ['', 'b c', 'a']]]);
    }));

  test('what survived untracks is not promoted', () =>
    withLayout(['a b'], ({ generations, cycles, hooks, toys, layout }) => {
      hooks.survived = () => cycles.untrack(toys.get('a'));
      generations.collect(0);
      expectRule(rule.SURVIVED, 'after collect(0) untracks a', layout(), ['', 'b', '']);
    }));

  test('what is made during disposal stays young', () =>
    onBench('*a, b -> b', [], ({ generations, toys, layout }) => {
      toys.get('b').body.onClear = () => toys.node('newborn');
      generations.collect(0);
      expectRule(rule.NEWBORN, 'after clearing b makes a toy', layout(), ['newborn', 'a', '']);
    }));

  test('garbage that lives on joins the survivors', () =>
    onBench('*a, (t) -> t', [], ({ generations, layout }) => {
      generations.collect(0);
      expectRule(rule.DISPOSE, 'after collect(0) cannot clear t', layout(), ['', 'a t', '']);
    }));

  test('dispose is called even with no garbage, and its tally is returned', () =>
    withLayout(EXAMPLE, ({ generations, hooks }) => {
      const tally = { collected: 7, uncollectable: 3 };
      hooks.dispose = () => tally;
      expectRule(rule.DISPOSE, 'collect(2)', generations.collect(2), tally);
    }));

  const histories = fc.tuple(randomShapes(), layouts, fc.array(anyGeneration, { minLength: 1 }));
  kit.property(
    'the garbage is the candidates that neither a root nor an older object reaches',
    histories,
    ([text, ages, collections]) => {
      const shape = parseShape(text);
      const exists = (name: string): boolean => shape.objects.some((each) => each.name === name);
      const start = ages.map((names) => namesIn(names).filter(exists).join(' '));
      onBench(text, start, ({ generations, toys, layout }) => {
        for (const generation of collections) {
          const before = layout().map(namesIn);
          const candidates = before.slice(0, generation + 1).flat();
          const live = reachable(shape, [...shape.roots, ...before.slice(generation + 1).flat()]);
          const operation = `collect(${generation}) on ${JSON.stringify(layout())}`;
          const { collected } = generations.collect(generation);
          const dead = candidates.filter((name) => !live.has(name));
          expectRule(rule.OUTSIDE, `the number found by ${operation}`, collected, dead.length);

          const expected = before.map((names, age) => (age > generation ? names : []));
          expected[Math.min(generation + 1, OLDEST)].push(...candidates);
          const alive = expected.map((names) =>
            names.filter((name) => toys.alive().includes(name)),
          );
          const wanted = sorted(alive.map((names) => names.join(' ')));
          expectRule(rule.PROMOTED, `the members after ${operation}`, sorted(layout()), wanted);
        }
      });
    },
    200,
  );

  kit.program('ten new containers are examined, and ten thousand old ones are not', 'library');
  kit.program('[A1] [C12] a survivor moves up, as far as generation 2', 'promotion');
  kit.program('[A12] not every new object enters generation 0', 'newcomers');
  kit.program('gc.get_objects lists the youngest first', 'listing');
  kit.program('garbage waits for a collection of its own generation', 'old-garbage');
  kit.program('a dead parent keeps its younger child', 'dead-parent');
  kit.program('young garbage takes an old object with it', 'heirloom');
  kit.program('finalizers run in the order of the merged list', 'farewells');
  kit.program('what a finalizer creates is young, and what it revives is promoted', 'legacy');
});
