import { type HeapObject, isTracked, PROFILES } from '#given';
import { expectRule, fc, type Version } from '#kit';
import { Bench, kit } from './bench';
import * as rule from './rules';

/** Often the same, often alike in their low bits, and sometimes negative. */
const hash = fc.oneof(fc.constantFrom(3, 11, 35, -5), fc.integer());
const KEYS = [...'abcdefghijkl', '1', '2'];
const hashes = fc.array(hash, { minLength: KEYS.length, maxLength: KEYS.length });
const step = fc.tuple(fc.nat(KEYS.length - 1), fc.constantFrom('v', 'w', '[list]'));
const steps = fc.array(step, { maxLength: 30, size: 'max' });

/** Plays a script on a dict and on a Map. If `deletes`, a key that comes again is deleted. */
function play(version: Version, codes: number[], script: [number, string][], deletes: boolean) {
  const bench = new Bench(version);
  const { body } = bench.dict;
  const model = new Map<string, string>();
  for (const [index, value] of script) {
    const key = KEYS[index];
    let operation = `set(${key}, hash ${codes[index]}, ${value}) on the table ${bench.table()}`;
    let slots = body.indices.length;
    if (deletes && model.delete(key)) {
      operation = `removing ${key} from the table ${bench.table()}`;
      bench.delete(bench.find(key, codes[index]));
    } else {
      const widens = version === '3.14' && body.onlyStringKeys && /\d/.test(key);
      if (!model.has(key) && (body.usable === 0 || widens)) {
        slots = Math.max(8, 2 ** Math.ceil(Math.log2(model.size * 3)));
      }
      bench.set(key, codes[index], value);
      model.set(key, value);
    }
    bench.expectSlots(rule.REBUILD, operation, slots);
    const pairs = Array.from(model, (pair) => pair.join(': '));
    bench.expectPairs(operation, pairs);
  }
  return bench;
}

/** A dict of these keys, all of one hash. */
function colliding(keys: string, code = 3): Bench {
  const bench = new Bench();
  for (const key of keys) bench.plant(key, code);
  return bench;
}

kit.task(1, () => {
  for (const [slots, onlyStrings, bytes] of [
    [8, false, 32 + 8 + 5 * 24],
    [8, true, 32 + 8 + 5 * 16],
    [128, false, 32 + 128 + 85 * 24],
    [256, false, 32 + 256 * 2 + 170 * 24],
    [32768, false, 32 + 32768 * 2 + 21845 * 24],
    [65536, false, 32 + 65536 * 4 + 43690 * 24],
  ] as const) {
    const call = `blockSize(${slots}, ${onlyStrings})`;
    test(`${call} is ${bytes} on 3.14`, () => {
      expectRule(rule.BYTES, call, kit.heap('3.14').dicts.blockSize(slots, onlyStrings), bytes);
    });
  }

  test('[D23] the smallest block on 3.7 is a header, 8 indices and 5 entries', () => {
    const bytes = kit.heap('3.7').dicts.blockSize(8, true);
    expectRule(rule.BYTES, 'blockSize(8, true) on 3.7', bytes, 40 + 8 + 5 * 24);
  });

  test('a new dict is a tracked head', () => {
    const bench = new Bench();
    bench.expectSlots(rule.NEW, 'create()', 0);
    expectRule(rule.NEW, 'isTracked({})', isTracked(bench.dict), true);
    expectRule(rule.SIZE, 'sizeOf({})', bench.dicts.sizeOf(bench.dict), 64);
  });

  test('a dict that expects more than 5 entries plans ahead', () => {
    for (const [expected, slots] of [
      [5, 0],
      [6, 16],
      [10, 16],
      [11, 32],
    ]) {
      const because = `${rule.NEW}. Then it asks for half as many slots again, rounded up`;
      new Bench('3.14', expected).expectSlots(because, `create(type, ${expected})`, slots);
    }
  });

  const minimums = fc.array(fc.oneof(fc.nat(300), fc.constantFrom(8, 16, 64)), { minLength: 1 });
  kit.property('resize makes the smallest empty table that will do', minimums, (script) => {
    const bench = new Bench();
    const { dicts, dict } = bench;
    for (const minimum of script) {
      dicts.resize(dict, minimum);
      const slots = [8, 16, 32, 64, 128, 256, 512].find((size) => size >= minimum)!;
      const call = `resize(${minimum})`;
      bench.expectSlots(rule.ROOM, call, slots);
      expectRule('Every slot starts as EMPTY_SLOT', call, bench.table(), '. '.repeat(slots).trim());
      const bytes = 64 + dicts.blockSize(slots, true);
      expectRule(rule.SIZE, `sizeOf after ${call}`, dicts.sizeOf(dict), bytes);
    }
  });
});

kit.task(2, () => {
  test('a dict with no table holds nothing', () => {
    expectRule(rule.FIND, 'find(a) with no table', new Bench().find('a', 3), -1);
  });

  test('the same object is found with no ==', () => {
    const bench = colliding('a');
    expectRule(rule.FIND, 'find(a) in {a}', bench.find('a', 3), 0);
    expectRule(rule.COMPARES, 'find(a) in {a}', bench.comparisons, []);
  });

  test('a key with another hash is passed with no ==', () => {
    const bench = colliding('a');
    expectRule(rule.FIND, 'find(b, hash 11) in {a, hash 3}', bench.find('b', 11), -1);
    expectRule(rule.COMPARES, 'find(b, hash 11) in {a, hash 3}', bench.comparisons, []);
  });

  test('an equal key is found along the path', () => {
    const bench = colliding('abc');
    const operation = `find(B, hash 3) in the table ${bench.table()}`;
    expectRule(rule.FIND, operation, bench.find('B', 3), 1);
    expectRule(rule.COMPARES, operation, bench.comparisons, ['a == B', 'b == B']);
  });

  test('a search goes on past a deleted slot', () => {
    const bench = colliding('ab');
    bench.uproot(0);
    expectRule(rule.PATH, `find(b, hash 3) in the table ${bench.table()}`, bench.find('b', 3), 1);
  });

  test('the higher bits of a hash steer the path, as an unsigned number', () => {
    for (const code of [99, 123_456_789, -5, -(2 ** 31)]) {
      const bench = new Bench();
      bench.dicts.resize(bench.dict, 64);
      for (const key of KEYS) bench.plant(key, code);
      const found = KEYS.map((key) => bench.find(key, code));
      const because = `${rule.PATH}. Shift perturb with >>>, before each step`;
      expectRule(because, `finding 14 keys of hash ${code}`, found, [...KEYS.keys()]);
    }
  });

  test('an entry that == removes is not found', () => {
    const bench = colliding('a');
    bench.toys.drop('a');
    bench.duringEqual = () => {
      bench.uproot(0);
      bench.toys.drop('a');
      expectRule('Compare with this.isEqual', 'deaths in the middle of ==', bench.toys.freed, []);
    };
    expectRule(rule.RESTART, 'find(A) in {a}, where == removes a', bench.find('A', 3), -1);
  });

  test('an entry that == moves to a new table is found there', () => {
    const bench = colliding('ab');
    const { body } = bench.dict;
    bench.uproot(0);
    bench.duringEqual = () => {
      body.entries = body.entries.slice(1);
      body.indices = Int32Array.of(-1, -1, -1, 0, -1, -1, -1, -1);
    };
    expectRule(rule.RESTART, 'find(B), where == moves b from 1 to 0', bench.find('B', 3), 0);
  });

  const input = fc.tuple(fc.array(hash, { maxLength: 5 }), hash);
  kit.property('every key is found, and no other', input, ([codes, missing]) => {
    const bench = new Bench();
    for (const [index, code] of codes.entries()) bench.plant(KEYS[index], code);
    const where = `in the table ${bench.table()}`;
    for (const [index, code] of codes.entries()) {
      const key = KEYS[index].toUpperCase();
      expectRule(rule.FIND, `find(${key}, hash ${code}) ${where}`, bench.find(key, code), index);
    }
    expectRule(rule.FIND, `find(z, hash ${missing}) ${where}`, bench.find('z', missing), -1);
  });
});

kit.task(3, () => {
  test('entries go in order, and their positions go in the table', () => {
    const bench = new Bench();
    bench.set('a', 3);
    bench.set('b', 6);
    bench.set('c', 11);
    const operation = 'setting a, b and c, with hashes 3, 6 and 11';
    expectRule(rule.FIRST_FREE, operation, bench.table(), '2 . . 0 . . 1 .');
    bench.expectPairs(operation, ['a: v', 'b: v', 'c: v']);
  });

  test('an equal key keeps the old key and takes the new value, even in a full table', () => {
    const bench = colliding('abcde');
    bench.set('A', 3, 'w');
    expectRule(rule.KEEPS_KEY, 'set(A, w) on {a: v, …}', bench.pairs()[0], 'a: w');
    bench.expectSlots(rule.KEEPS_KEY, 'set(A, w) on a full table', 8);
    bench.expectPairs('set(A, w)', ['a: w', 'b: v', 'c: v', 'd: v', 'e: v']);
  });

  test('a replaced value finds its successor in place', () => {
    const bench = colliding('a');
    let seen: string[] = [];
    bench.toy('v').body.onDealloc = () => (seen = bench.pairs());
    bench.toys.drop('v');
    bench.set('a', 3, 'w');
    expectRule(rule.WHOLE, 'what v sees as it dies in set(a, w)', seen, ['a: w']);
  });

  test('a new entry reuses a deleted slot', () => {
    const bench = colliding('ab');
    bench.uproot(0);
    const operation = `set(c, hash 3) on the table ${bench.table()}`;
    bench.set('c', 3);
    expectRule(rule.FIRST_FREE, operation, bench.table(), '1 . . 2 . . . .');
  });

  test('[D17] [D27] the block is replaced at keys 6, 11, 22, 43, 86 and 171', () => {
    const bench = new Bench();
    const { dict } = bench;
    const head = dict.address;
    const moves: number[] = [];
    for (let count = 1; count <= 171; count++) {
      const block = dict.body.address;
      bench.set(`${count}`, count);
      if (count > 1 && dict.body.address !== block) moves.push(count);
    }
    expectRule(rule.REBUILD, 'the keys that move the block', moves, [6, 11, 22, 43, 86, 171]);
    expectRule("A dict's head never moves", 'its address after 171 keys', dict.address, head);
  });

  test('a rebuild leaves deleted entries out, and is sized by the live ones', () => {
    const bench = colliding('abcde');
    for (const position of [0, 2, 3]) bench.uproot(position);
    bench.set('f', 3);
    bench.expectSlots(rule.REBUILD, 'set(f) with 2 live entries, 3 deleted and none usable', 8);
    expectRule(rule.ORDER, 'entries.length after that', bench.dict.body.entries.length, 3);
  });

  test('the first key that is not a str widens the entries', () => {
    const bench = new Bench();
    const sizes = ['a', '1'].map((key, code) => {
      bench.set(key, code);
      return bench.storage.blocks.get(bench.dict.body.address);
    });
    expectRule(rule.STRINGS, 'the block after set(a), and after set(1)', sizes, [120, 160]);
  });

  kit.property(
    'a dict agrees with a Map',
    fc.tuple(hashes, steps),
    (input) => void play('3.14', ...input, false),
    30,
  );
});

kit.task(4, () => {
  test('remove leaves a marker on the path, and a hole in the entries', () => {
    const bench = colliding('abc');
    const { body } = bench.dict;
    const operation = `remove(1) on the table ${bench.table()}`;
    bench.dicts.remove(bench.dict, 1);
    expectRule(rule.REMOVE, operation, bench.table(), 'x 2 . 0 . . . .');
    expectRule(rule.REMOVE, `entries[1] after ${operation}`, body.entries[1], null);
    expectRule(rule.REMOVE, `[used, usable] after ${operation}`, [body.used, body.usable], [2, 2]);
  });

  test("remove passes the dict's references to the caller, and runs no ==", () => {
    const bench = colliding('ab');
    const { key, value } = bench.dicts.remove(bench.dict, 1);
    expectRule(rule.REMOVE, 'the key of remove(1) on {a, b}', bench.toys.nameOf(key), 'b');
    const counts = [key.refcount, value.refcount];
    expectRule('remove changes no count', 'the counts of b and v, once 2 and 3', counts, [2, 3]);
    expectRule('remove compares positions, not keys', 'calls of ==', bench.comparisons, []);
  });

  kit.property(
    'a dict agrees with a Map through deletions',
    fc.tuple(hashes, steps),
    (input) => void play('3.14', ...input, true),
    30,
  );
});

kit.task(5, () => {
  test('traverse skips holes, and skips keys while all are strs', () => {
    const bench = new Bench();
    const visits = (): string[] => {
      const visited: HeapObject[] = [];
      bench.dicts.traverse(bench.dict, (each) => visited.push(each));
      return bench.toys.names(visited);
    };
    bench.set('gone', 0);
    bench.set('a', 1, 'v');
    bench.delete(0);
    expectRule(rule.VISITS, 'traverse({a: v})', visits(), ['v']);
    bench.set('[key]', 2, 'w');
    expectRule(rule.VISITS, 'traverse({a: v, [key]: w})', visits(), ['v', 'a', 'w', '[key]']);
  });

  test('keys and values die in order, and find the dict empty', () => {
    const bench = new Bench();
    const { body } = bench.dict;
    bench.set('a', 7, 'v');
    bench.set('b', 0, 'w');
    bench.toys.drop('a', 'v', 'b', 'w');
    bench.toys.onStep = (_, name) => {
      const seen = [body.used, body.entries.length, body.indices.length];
      expectRule(rule.WHOLE, `[used, entries, slots] as ${name} dies in clear`, seen, [0, 0, 0]);
    };
    bench.dicts.clear(bench.dict);
    expectRule(rule.DROPS, 'deaths in clear({a: v, b: w})', bench.toys.freed, ['a', 'v', 'b', 'w']);
  });

  test('a dying value may store something in the dict', () => {
    const bench = colliding('a');
    bench.toy('v').body.onDealloc = () => bench.set('b', 0, 'w');
    bench.toys.drop('v');
    bench.dicts.clear(bench.dict);
    const operation = 'clear({a: v}), in which v calls set(b, w)';
    expectRule(rule.WHOLE, operation, bench.pairs(), ['b: w']);
    bench.expectSlots(rule.WHOLE, operation, 8);
  });

  const clearsAll = (input: [number[], [number, string][]]): void => {
    const bench = play('3.14', ...input, true);
    const { dicts, dict } = bench;
    for (const operation of ['clear', 'a second clear']) {
      dicts.clear(dict);
      bench.expectPairs(operation, []);
      bench.expectSlots(rule.CLEARED, operation, 0);
      expectRule(rule.CLEARED, `sizeOf after ${operation}`, dicts.sizeOf(dict), 64);
      const because = 'A cleared dict starts again with onlyStringKeys';
      expectRule(because, `onlyStringKeys after ${operation}`, dict.body.onlyStringKeys, true);
    }
  };
  kit.property('clear gives everything back', fc.tuple(hashes, steps), clearsAll, 20);
});

kit.task(6, () => {
  test('[D25] [D26] on 3.7, a new dict has 240 bytes and a cleared one 72', () => {
    const { dicts, dict } = new Bench('3.7');
    expectRule(rule.EAGER, 'sizeOf({}) on 3.7', dicts.sizeOf(dict), 240);
    dicts.clear(dict);
    expectRule(rule.CLEARED, 'sizeOf after clear on 3.7', dicts.sizeOf(dict), 72);
  });

  test('a key or a value that may be tracked starts the tracking', () => {
    for (const [key, value, tracked] of [
      ['b', 'w', false],
      ['b', '[list]', true],
      ['[key]', 'w', true],
      ['a', '[list]', true],
    ] as const) {
      const bench = new Bench('3.9');
      bench.set('a', 0);
      bench.set(key, key === 'a' ? 0 : 1, value);
      const operation = `isTracked after set(${key}, ${value}) on {a: v} (3.9)`;
      expectRule(tracked ? rule.TRACKED : rule.LAZY, operation, isTracked(bench.dict), tracked);
    }
  });

  test('a container as a key is enough to keep a dict tracked', () => {
    const bench = new Bench('3.9');
    bench.set('[key]', 0);
    expectRule(rule.TRACKED, 'canUntrack({[key]: v})', bench.dicts.canUntrack(bench.dict), false);
  });

  const input = fc.tuple(fc.constantFrom<Version>('3.7', '3.9', '3.14'), hashes, steps);
  const untracks = ([version, ...script]: [Version, number[], [number, string][]]): void => {
    const bench = play(version, ...script, true);
    const operation = `{${bench.pairs().join(', ')}} on ${version}`;
    const needed = operation.includes('[list]') || !PROFILES[version].tracksDictsLazily;
    if (needed) expectRule(rule.TRACKED, `isTracked(${operation})`, isTracked(bench.dict), true);
    const because = `${rule.TRACKED}. Any other can be untracked, if tracksDictsLazily`;
    expectRule(because, `canUntrack(${operation})`, bench.dicts.canUntrack(bench.dict), !needed);
  };
  kit.property('only a dict of atoms can be untracked', input, untracks, 30);

  kit.program('[D25] [D26] [D27] a dict grows in steps', 'steps');
  kit.program('[D24] a key must be hashable, and need not be immutable', 'hashable');
  kit.program('colliding keys are compared along their path', 'collisions');
  kit.program('an insertion can shrink a dict', 'churn');
  kit.program('putting a key back can grow a dict', 'put-back');
  kit.program('str keys are cheaper', 'string-keys');
  kit.program('dying keys and values see a whole dict', 'farewells');
  kit.program('tracking starts and stops', 'tracking');
});
