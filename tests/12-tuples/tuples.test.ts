import { type HeapObject, isTracked, OLDEST } from '#given';
import { expectRule, fc, VERSIONS } from '#kit';
import { Bench, KINDS, kit, MAY_BE_TRACKED, Parking } from './bench';
import * as rule from './rules';

const letters = fc.string({ unit: fc.constantFrom(...'abc'), minLength: 1 });
const kinds = fc.array(fc.constantFrom(...KINDS), { minLength: 1, maxLength: 3 });

kit.task(1, () => {
  test('[D21] four items make one block of 80 bytes on 3.7', () => {
    const bench = new Bench();
    expectRule(rule.BLOCK, 'the size of (abcd)', bench.tuple(...bench.atoms('abcd')).size, 80);
  });

  test('a new tuple is tracked, and so is an instance of a subclass', () => {
    const bench = new Bench();
    const items = bench.atoms('a');
    expectRule(rule.TRACKED, 'isTracked((a))', isTracked(bench.tuple(...items)), true);
    expectRule(rule.SUBCLASS, 'isTracked(Subclass(a))', isTracked(bench.instance(...items)), true);
  });

  test('[D20] equal tuples are different objects', () => {
    const bench = new Bench();
    const items = bench.atoms('ab');
    expectRule(rule.FRESH, '(ab) is (ab)', bench.tuple(...items) === bench.tuple(...items), false);
  });

  test('items are visited and dropped from last to first', () => {
    const bench = new Bench();
    const { heap, toys } = bench;
    const tuple = bench.tuple(...bench.atoms('abc'));
    const visited: HeapObject[] = [];
    heap.tuples.traverse(tuple, (item) => visited.push(item));
    expectRule(rule.BACKWARDS, 'traverse((abc))', toys.names(visited), ['c', 'b', 'a']);
    const order = toys.names(tuple.body);
    expectRule("A tuple's items never change", 'the items after traverse', order, ['a', 'b', 'c']);
    toys.drop('a', 'b', 'c');
    expectRule(rule.OWNS, 'deaths while (abc) lives', toys.freed, []);
    heap.counts.decref(tuple);
    expectRule(rule.BACKWARDS, 'deaths as (abc) dies', toys.freed, ['c', 'b', 'a']);
  });

  const input = fc.tuple(fc.constantFrom('tuple', 'instance'), letters);
  kit.property('a tuple owns its items until it dies', input, ([make, text]) => {
    const bench = new Bench();
    const items = bench.atoms(text);
    const owned = (): number[] => items.map((item) => item.refcount - 1);
    const tuple = bench[make](...items);
    expectRule(rule.BLOCK, `the size of (${text})`, tuple.size, 48 + 8 * text.length);
    const slots = Array.from(text, (letter) => text.split(letter).length - 1);
    expectRule(rule.OWNS, `references from (${text}) to each item`, owned(), slots);
    bench.heap.counts.decref(tuple);
    expectRule(rule.OWNS, `references left by a dead (${text})`, owned(), slots.fill(0));
  });
});

kit.task(2, () => {
  test('[D18] [D19] the empty tuple has 48 bytes on 3.7, and is shared', () => {
    const bench = new Bench();
    const empty = bench.tuple();
    expectRule(rule.BLOCK, 'the size of ()', empty.size, 48);
    expectRule(rule.EMPTY, '() is ()', bench.tuple() === empty, true);
    expectRule(rule.EMPTY, 'isTracked(())', isTracked(empty), false);
  });

  test('it is immortal on 3.14', () => {
    const bench = new Bench('3.14');
    const { counts, profile } = bench.heap;
    expectRule(rule.EMPTY, 'countOf(())', counts.countOf(bench.tuple()), profile.immortalCount);
  });

  test('an empty instance of a subclass is an object of its own', () => {
    const bench = new Bench();
    const made = [bench.tuple(), bench.instance(), bench.instance()];
    expectRule(rule.SUBCLASS, 'objects among (), Subclass(), Subclass()', new Set(made).size, 3);
    expectRule(rule.SUBCLASS, 'which are tracked', made.map(isTracked), [false, true, true]);
  });

  kit.property('each caller owns a reference, and the store one more', fc.nat(5), (more) => {
    const bench = new Bench();
    const empty = bench.tuple();
    for (let count = 0; count < more; count++) bench.tuple();
    expectRule(rule.EMPTY, `the count of () with ${more + 1} callers`, empty.refcount, more + 2);
  });
});

kit.task(3, () => {
  test('the block parked last is taken first, and only once', () => {
    const parking = new Parking(5);
    const parked = [parking.park(100, 48), parking.park(200, 48)];
    expectRule(rule.LIMIT, 'parking two blocks, with a limit of 5', parked, [true, true]);
    const taken = [1, 2, 3].map(() => parking.list.take(48));
    expectRule(rule.LATEST, 'three takes after parking 100, 200', taken, [200, 100, undefined]);
  });

  test('the limit holds for each size separately', () => {
    const parking = new Parking(2);
    const parked = [48, 48, 48, 56].map((size, index) => parking.park(100 + index, size));
    const operation = 'parking 48, 48, 48 and 56 bytes, with a limit of 2';
    expectRule(rule.LIMIT, operation, parked, [true, true, false, true]);
  });

  test('blocks are kept up to largestSize, and no further', () => {
    const parking = new Parking(2);
    const parked = [parking.park(100, 64), parking.park(200, 72)];
    expectRule(rule.LIMIT, 'parking 64 and 72 bytes, with largestSize 64', parked, [true, false]);
    const taken = [72, 56, 64].map((size) => parking.list.take(size));
    expectRule(rule.LATEST, 'take(72), take(56), take(64)', taken, [undefined, undefined, 100]);
  });

  test('clearing frees every parked block, once', () => {
    const parking = new Parking(5);
    for (const [index, size] of [64, 48, 64, 48].entries()) parking.park(index + 1, size);
    parking.store.clear();
    parking.store.clear();
    const operation = 'two clears after parking blocks 1 to 4, of 64, 48, 64 and 48 bytes';
    expectRule(rule.DRAIN, operation, parking.freed, [4, 2, 3, 1]);
  });

  const steps = fc.array(fc.tuple(fc.boolean(), fc.constantFrom(48, 56, 64)), { size: 'medium' });
  kit.property(
    'no block is lost, or given twice',
    fc.tuple(fc.nat(3), steps),
    ([limit, script]) => {
      const parking = new Parking(limit);
      const waiting = new Map<number, number[]>([48, 56, 64].map((size) => [size, []]));
      for (const [index, [parks, size]] of script.entries()) {
        const stack = waiting.get(size)!;
        const state = `with [${stack.join(', ')}] parked at ${size} bytes, and a limit of ${limit}`;
        if (parks) {
          const fits = stack.length < limit;
          expectRule(rule.LIMIT, `park ${state}`, parking.park(index + 1, size), fits);
          if (fits) stack.push(index + 1);
        } else {
          expectRule(rule.LATEST, `take ${state}`, parking.list.take(size), stack.pop());
        }
      }
    },
  );
});

kit.task(4, () => {
  for (const kind of KINDS) {
    test(`${kind} ${MAY_BE_TRACKED[kind] ? 'may' : 'will never'} be tracked`, () => {
      const bench = new Bench();
      const answer = bench.heap.tuples.mayBeTracked(bench.item(kind));
      expectRule(rule.MAY, `mayBeTracked(${kind})`, answer, MAY_BE_TRACKED[kind]);
    });
  }

  test('an instance of a subclass stays tracked, whatever it holds', () => {
    const bench = new Bench();
    const items = bench.atoms('a');
    const both = [bench.tuple(...items), bench.instance(...items)];
    const answers = both.map((each) => bench.heap.tuples.canUntrack(each));
    expectRule(rule.SUBCLASS, 'canUntrack of (a) and Subclass(a)', answers, [true, false]);
  });

  test('a cycle through a tuple is collected, though its dict was once untracked', () => {
    const bench = new Bench();
    const { heap, toys } = bench;
    const dict = toys.node('dict');
    heap.cycles.untrack(dict);
    const tuple = bench.tuple(dict);
    heap.generations.collect(OLDEST);
    heap.cycles.track(dict);
    toys.link(dict, tuple);
    toys.drop('dict');
    heap.counts.decref(tuple);
    heap.generations.collect(OLDEST);
    expectRule(rule.SAFE, 'survivors of dict -> (tuple) -> dict', toys.alive(), []);
  });

  kit.property('one item that may be tracked keeps a tuple tracked', kinds, (items) => {
    const bench = new Bench();
    const tuple = bench.tuple(...items.map((kind) => bench.item(kind)));
    const safe = items.every((kind) => !MAY_BE_TRACKED[kind]);
    const operation = `canUntrack((${items.join(', ')}))`;
    const answer = bench.heap.tuples.canUntrack(tuple);
    expectRule(safe ? rule.UNTRACKS : rule.SAFE, operation, answer, safe);
  });
});

kit.task(5, () => {
  test('a tuple of atoms starts untracked on 3.14 alone', () => {
    for (const version of VERSIONS) {
      const bench = new Bench(version);
      const tracked = isTracked(bench.tuple(...bench.atoms('ab')));
      expectRule(rule.BORN, `isTracked((ab)) on ${version}`, tracked, version !== '3.14');
    }
  });

  test('an instance of a subclass still starts tracked', () => {
    const bench = new Bench('3.14');
    const tracked = isTracked(bench.instance(...bench.atoms('a')));
    expectRule(rule.SUBCLASS, 'isTracked(Subclass(a)) on 3.14', tracked, true);
  });

  kit.property('only the types of the items matter', kinds, (items) => {
    const bench = new Bench('3.14');
    const tracked = isTracked(bench.tuple(...items.map((kind) => bench.item(kind))));
    const expected = items.some((kind) => kind !== 'an atom');
    expectRule(rule.BORN, `isTracked((${items.join(', ')}))`, tracked, expected);
  });

  kit.program('[D18] [D21] [D22] a tuple has no spare slots, however it is made', 'sizes');
  kit.program(
    '[D19] [D20] of the tuples made at run time, only the empty one is shared',
    'sharing',
  );
  kit.program('[D20] the compiler merges equal constants', 'constants');
  kit.program('a parked block waits for another tuple', 'reserved');
  kit.program('parked tuples hide from the count of allocations', 'uncounted');
  kit.program('the collector forgets tuples that cannot be in a cycle', 'forgotten');
  kit.program('a tuple that holds an untracked dict stays tracked', 'three-items');
  kit.program('order, subclasses and a cycle', 'members');
});
