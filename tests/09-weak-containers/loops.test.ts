import { expectRule, fc, type Version } from '#kit';
import { type Bench, fill, kit, onBench, shown, type TableName } from './bench';
import * as rule from './rules';

const KINDS = ['WeakSetTable', 'WeakKeyTable', 'WeakValueTable'] as const;

/** Kills random objects between the steps of a loop, which must show just those that still live. */
function survivesDeaths(title: string, versions: Version[]): void {
  const deaths = fc.array(fc.subarray([...'abcde'], { maxLength: 2 }), { maxLength: 5 });
  const cases = fc.tuple(fc.constantFrom(...KINDS), fc.constantFrom(...versions), deaths);
  kit.property(title, cases, ([kind, version, rounds]) =>
    onBench(kind, version, (bench) => {
      const { toys, parts, loop } = bench;
      fill(bench, kind, 'abcde');
      const alive = new Set('abcde');
      const { next } = loop();
      for (const name of 'abcde') {
        if (!alive.has(name)) continue;
        expectRule(rule.NO_DEAD, 'the next entry', next(), shown(kind, name));
        const victims = rounds['abcde'.indexOf(name)] ?? [];
        toys.drop(...victims.filter((victim) => alive.delete(victim)));
      }
      expectRule(rule.NO_DEAD, 'the next entry', next(), 'the end');
      expectRule(rule.GOES, 'entries stored after the loop', parts.data.size(), alive.size);
    }),
  );
}

kit.task(4, () => {
  for (const kind of KINDS) {
    test(`a ${kind} shows objects, not references, and only lends them`, () =>
      onBench(kind, '3.14', (bench) => {
        fill(bench, kind, 'ab');
        const entries = bench.parts.describe(bench.table.entries());
        const expected = [shown(kind, 'a'), shown(kind, 'b')];
        expectRule('An entry has objects in place of references', 'entries()', entries, expected);
        expectRule(rule.WEAK_SIDE, 'the count of a afterwards', bench.the('a').refcount, 1);
      }));

    test(`a ${kind} skips an object that dies before its turn`, () =>
      onBench(kind, '3.14', (bench) => {
        fill(bench, kind, 'abc');
        const { next } = bench.loop();
        next();
        bench.toys.drop('b');
        const rest = [next(), next()];
        expectRule(rule.NO_DEAD, 'the entries after a', rest, [shown(kind, 'c'), 'the end']);
      }));
  }

  test('an abandoned loop lets go of its copy', () =>
    onBench('WeakKeyTable', '3.14', (bench) => {
      fill(bench, 'WeakKeyTable', 'ab');
      const { next, abandon } = bench.loop();
      next();
      abandon();
      const count = bench.the('b1').refcount;
      expectRule('An abandoned loop closes what it walks', 'the count of a value', count, 2);
    }));

  survivesDeaths('a loop shows each object that is alive when its turn comes', ['3.14']);
  kit.program('a loop walks a copy', 'copy');
});

kit.task(5, () => {
  /** A 3.9 container of a, b and c, in which b has died after the first step of a loop. */
  const midLoop = <Kind extends TableName>(
    kind: Kind,
    check: (bench: Bench<Kind>, loop: ReturnType<Bench['loop']>) => void,
  ): void =>
    onBench(kind, '3.9', (bench) => {
      fill(bench, kind, 'abc');
      const loop = bench.loop();
      loop.next();
      bench.toys.drop('b');
      check(bench, loop);
    });
  const expectState = (
    { parts }: Bench,
    when: string,
    expected: object,
    why = rule.WAITS,
  ): void => {
    const { data, pending, iterations } = parts;
    const state = { stored: data.size(), pending: pending.size(), loops: iterations.count() };
    expectRule(why, `the container ${when}`, state, expected);
  };
  const WAITING = { stored: 3, pending: 1, loops: 1 };
  const SETTLED = { stored: 2, pending: 0, loops: 0 };

  for (const kind of KINDS) {
    test(`a ${kind} puts a removal off until the loop ends`, () =>
      midLoop(kind, (bench, { next }) => {
        expectState(bench, 'after b dies in a loop', WAITING);
        const rest = [next(), next()];
        expectRule(rule.NO_DEAD, 'the entries after a', rest, [shown(kind, 'c'), 'the end']);
        expectState(bench, 'after the loop', SETTLED);
      }));
  }

  test('an abandoned loop commits too', () =>
    midLoop('WeakSetTable', (bench, { abandon }) => {
      abandon();
      expectState(bench, 'after the loop is abandoned', SETTLED);
    }));

  test('an inner loop leaves the removals to the outer one', () =>
    midLoop('WeakSetTable', (bench, { abandon }) => {
      bench.parts.describe(bench.table.entries());
      expectState(bench, 'after an inner loop', WAITING);
      abandon();
    }));

  test('a loop that has not started holds nothing up', () =>
    onBench('WeakSetTable', '3.9', (bench) => {
      fill(bench, 'WeakSetTable', 'abc');
      bench.loop();
      bench.toys.drop('b');
      expectState(bench, 'after b dies, before the first step', SETTLED);
    }));

  test('a guarded loop walks the store itself, and ends if that throws', () =>
    onBench('WeakSetTable', '3.9', (bench) => {
      fill(bench, 'WeakSetTable', 'a');
      const { next } = bench.loop();
      next();
      fill(bench, 'WeakSetTable', 'b');
      expect(next).toThrow('changed size');
      expectState(bench, 'after the loop throws', SETTLED);
    }));

  const commits: [TableName, string, number, (bench: Bench) => unknown][] = [
    ['WeakSetTable', 'add', 0, (bench) => fill(bench, 'WeakSetTable', 'a')],
    ['WeakValueTable', 'set', 0, (bench) => fill(bench, 'WeakValueTable', 'a')],
    ['WeakValueTable', 'get', 0, ({ table, the }) => 'get' in table && table.get(the('a1'))],
    ['WeakKeyTable', 'set', 1, (bench) => fill(bench, 'WeakKeyTable', 'a')],
    ['WeakKeyTable', 'get', 1, ({ table, the }) => 'get' in table && table.get(the('a'))],
  ];
  for (const [kind, method, pending, call] of commits) {
    test(`${method} of a ${kind} ${pending ? 'does not commit' : 'commits first'}`, () =>
      midLoop(kind, (bench, { abandon }) => {
        call(bench);
        const expected = { stored: 2 + pending, pending, loops: 1 };
        expectState(bench, `after ${method}`, expected, pending ? rule.WAITS : rule.COMMITS_FIRST);
        abandon();
      }));
  }

  survivesDeaths('a guarded loop survives any deaths', ['2.7', '3.7', '3.9']);
  kit.program('a dead entry waits for the end of the loop', 'deferred');
  kit.program('a look-up in a loop can break it', 'broken-loop');
  kit.program('lengths in the middle of a loop', 'lengths');
  kit.program('a cache shares what is in use, and forgets the rest', 'cache');
});
