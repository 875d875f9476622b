import { expectRule, fc } from '#kit';
import { type Bench, kit, onBench, type TableName } from './bench';
import * as rule from './rules';

const onSet = (check: (bench: Bench<'WeakSetTable'>) => void): void =>
  onBench('WeakSetTable', '3.14', check);
const onKeys = (check: (bench: Bench<'WeakKeyTable'>) => void): void =>
  onBench('WeakKeyTable', '3.14', check);
const onValues = (check: (bench: Bench<'WeakValueTable'>) => void): void =>
  onBench('WeakValueTable', '3.14', check);

/** Things to do with a key, of which some are equal, and a value. */
const scripts = fc.array(
  fc.tuple(
    fc.constantFrom('put', 'put', 'put', 'delete', 'kill'),
    fc.constantFrom(...'aAbBc'),
    fc.constantFrom(...'xyz'),
  ),
  { maxLength: 16, size: 'max' },
);

/** Runs random scripts on a container and on a plain map of names, and compares the two. */
function agreesWithMap(title: string, kind: TableName): void {
  const weakValues = kind === 'WeakValueTable';
  const inStore = ([key, value]: [string, string]): string => {
    if (kind === 'WeakSetTable') return `ref(${key})`;
    return weakValues ? `${key}: ref(${value})` : `ref(${key}): ${value}`;
  };
  kit.property(title, scripts, (script) =>
    onBench(kind, '3.14', ({ table, toys, the, expectStore }) => {
      const expected = new Map<string, [key: string, value: string]>();
      const dead = new Set<string>();
      for (const [action, key, value] of script) {
        const weak = weakValues ? value : key;
        if (dead.has(weak)) continue;
        const slot = key.toLowerCase();
        expectRule(rule.EQUAL, `has(${key})`, table.has(the(key)), expected.has(slot));
        if (action === 'put') {
          if ('add' in table) table.add(the(key));
          else table.set(the(key), the(value));
          expected.set(slot, [expected.get(slot)?.[0] ?? key, value]);
          expectStore(rule.EQUAL, `after storing ${key}`, [...expected.values()].map(inStore));
        } else if (action === 'delete') {
          expectRule(rule.EQUAL, `delete(${key})`, table.delete(the(key)), expected.delete(slot));
        } else {
          expectRule(rule.WEAK_SIDE, `the count of ${weak}`, the(weak).refcount, 1);
          toys.drop(weak);
          dead.add(weak);
          for (const [each, entry] of expected) if (entry.includes(weak)) expected.delete(each);
          expectStore(rule.GOES, `after ${weak} dies`, [...expected.values()].map(inStore));
        }
      }
    }),
  );
}

/** Checks that each call passes on an error from the store. The bench then looks for leaks. */
function expectErrorsPass({ parts }: Bench, ...calls: (() => unknown)[]): void {
  parts.data.onSearch = () => {
    throw new RangeError('__hash__ failed');
  };
  for (const call of calls) expect(call).toThrow('__hash__ failed');
}

kit.task(1, () => {
  test('add stores a weak reference, and leaves the count alone', () =>
    onSet(({ table, the, expectStore }) => {
      table.add(the('a'));
      expectStore(rule.WEAK_SIDE, 'after add(a)', ['ref(a)']);
      expectRule(rule.WEAK_SIDE, 'the count of a', the('a').refcount, 1);
    }));

  test('has finds a member, or an equal object', () =>
    onSet(({ table, the }) => {
      table.add(the('a'));
      const found = [...'aAb'].map((name) => table.has(the(name)));
      expectRule(rule.EQUAL, 'has(a), has(A), has(b)', found, [true, true, false]);
    }));

  test('delete says whether it found a member', () =>
    onSet(({ table, the, expectStore }) => {
      table.add(the('a'));
      expectRule(rule.EQUAL, 'delete(a)', table.delete(the('a')), true);
      expectRule(rule.EQUAL, 'delete(a) again', table.delete(the('a')), false);
      expectStore(rule.EQUAL, 'after delete(a)', []);
    }));

  test('a member that dies leaves the set', () =>
    onSet(({ table, toys, the, expectStore }) => {
      for (const name of 'abc') table.add(the(name));
      toys.drop('b');
      expectStore(rule.GOES, 'after b dies', ['ref(a)', 'ref(c)']);
    }));

  test('a member in a cycle leaves when it is collected', () =>
    onSet(({ heap, table, toys, the, expectStore }) => {
      toys.link(the('a'), the('a'));
      table.add(the('a'));
      toys.drop('a');
      expectStore(rule.GOES, 'while a holds itself', ['ref(a)']);
      heap.generations.collect(2);
      expectStore(rule.GOES, 'after a collection', []);
    }));

  test('a search makes no reference with a callback', () =>
    onSet(({ table, parts, the }) => {
      parts.data.onSearch = () => {
        const watching = Boolean(the('a').firstWeakRef?.body.callback);
        expectRule('A search uses refer, not watch', 'the key has a callback', watching, false);
      };
      table.has(the('a'));
      table.delete(the('a'));
    }));

  test('nothing leaks when the store throws', () =>
    onSet((bench) => {
      const { table } = bench;
      const a = bench.the('a');
      const methods = ['add', 'has', 'delete'] as const;
      expectErrorsPass(bench, ...methods.map((method) => () => table[method](a)));
    }));

  agreesWithMap('a weak set holds the members that are alive', 'WeakSetTable');
  kit.program('[A7] a weak set shows one entry, then none', 'set-data');
  kit.program('a register keeps nobody alive', 'register');
});

kit.task(2, () => {
  test('the key is weak, and the value is owned', () =>
    onKeys(({ table, the, expectStore }) => {
      table.set(the('a'), the('x'));
      expectStore(rule.WEAK_SIDE, 'after set(a, x)', ['ref(a): x']);
      const counts = [the('a').refcount, the('x').refcount];
      expectRule(rule.WEAK_SIDE, 'the counts of a and x', counts, [1, 2]);
    }));

  test('get lends the value', () =>
    onKeys(({ table, the }) => {
      table.set(the('a'), the('x'));
      expectRule(rule.EQUAL, 'get(A) is x', table.get(the('A')) === the('x'), true);
      expectRule(rule.EQUAL, 'get(b)', table.get(the('b')), null);
      expectRule('The result of get is borrowed', 'the count of x', the('x').refcount, 2);
    }));

  test('an entry lives as long as its first key', () =>
    onKeys(({ table, toys, the, expectStore }) => {
      table.set(the('a'), the('x'));
      table.set(the('A'), the('y'));
      expectStore(rule.EQUAL, 'after set(a, x) and set(A, y)', ['ref(a): y']);
      toys.drop('a');
      expectStore(rule.GOES, 'after a dies', []);
    }));

  test('one death can empty the whole dictionary', () =>
    onKeys(({ table, toys, the, expectStore }) => {
      table.set(the('a'), the('b'));
      table.set(the('b'), the('c'));
      toys.drop('c', 'b', 'a');
      expectStore(rule.GOES, 'after a dies, whose value is the next key', []);
      expectRule(rule.GOES, 'what was freed', [...toys.freed].sort(), ['a', 'b', 'c']);
    }));

  test('nothing leaks when the store throws', () =>
    onKeys((bench) => {
      const { table, the } = bench;
      expectErrorsPass(
        bench,
        () => table.get(the('a')),
        () => table.set(the('a'), the('x')),
      );
    }));

  agreesWithMap('a weak-key dictionary holds the entries whose keys are alive', 'WeakKeyTable');
  kit.program('[A5] a weak-key dictionary shows one entry, then none', 'key-data');
  kit.program('a value that holds its key is never freed', 'held-key');
  kit.program('an entry dies with the first of two equal keys', 'equal-keys');
});

kit.task(3, () => {
  test('the value is weak', () =>
    onValues(({ table, the, expectStore }) => {
      table.set(the('a'), the('x'));
      expectStore(rule.WEAK_SIDE, 'after set(a, x)', ['a: ref(x)']);
      expectRule(rule.WEAK_SIDE, 'the count of x', the('x').refcount, 1);
    }));

  test('get lends the value itself', () =>
    onValues(({ table, parts, the }) => {
      table.set(the('a'), the('x'));
      const value = table.get(the('A'));
      expectRule('get returns the referent', 'get(A)', value && parts.nameOf(value), 'x');
      expectRule(rule.EQUAL, 'get(b)', table.get(the('b')), null);
      expectRule('The result of get is borrowed', 'the count of x', the('x').refcount, 1);
    }));

  test('a value that dies takes all its entries, and their keys are dropped', () =>
    onValues(({ table, toys, the, expectStore }) => {
      for (const [key, value] of ['ax', 'by', 'cx']) table.set(the(key), the(value));
      toys.drop('x');
      expectStore(rule.GOES, 'after x dies', ['b: ref(y)']);
      expectRule(rule.GOES, 'the count of a', the('a').refcount, 1);
    }));

  test('a dead value is missing even before its callback runs', () =>
    onValues(({ table, parts, toys, the }) => {
      table.set(the('a'), the('x'));
      const seen: unknown[] = [];
      parts.beforeCallbacks(the('x'), () => seen.push(table.get(the('a'))));
      toys.drop('x');
      expectRule(rule.NO_DEAD, 'get(a) in an earlier callback', seen, [null]);
    }));

  test('a late callback spares the new value of its key', () =>
    onValues(({ table, parts, toys, the, expectStore }) => {
      table.set(the('a'), the('x'));
      parts.beforeCallbacks(the('x'), () => table.set(the('a'), the('y')));
      toys.drop('x');
      expectStore(rule.GOES, 'after x dies, and an earlier callback sets a to y', ['a: ref(y)']);
    }));

  test('a late callback may find its entry gone', () =>
    onValues(({ table, parts, toys, the, expectStore }) => {
      table.set(the('a'), the('x'));
      parts.beforeCallbacks(the('x'), () => table.delete(the('a')));
      toys.drop('x');
      expectStore(rule.GOES, 'after x dies, and an earlier callback deletes a', []);
    }));

  test('nothing leaks when the store throws', () =>
    onValues((bench) =>
      expectErrorsPass(bench, () => bench.table.set(bench.the('a'), bench.the('x'))),
    ));

  agreesWithMap('a weak-value dictionary holds the entries whose values live', 'WeakValueTable');
  kit.program('[A6] a weak-value dictionary shows one entry, then none', 'value-data');
  kit.program('a callback refills the cache', 'refill');
});
