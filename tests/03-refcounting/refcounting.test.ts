import { Container, type Holder, isTracked, type ObjectType, PROFILES } from '#given';
import { expectRule, fc, ruleBroken, VERSIONS } from '#kit';
import { chain, keptByCounts, parseShape, Toys } from '../../workbench/toys';
import { randomShapes } from '../../workbench/toys/random-shapes';
import { bareBench, expectTrueCounts, kit, onBench } from './bench';
import * as rule from './rules';

const NUMBER: ObjectType = { name: 'number', size: 24, isContainer: false };
const BOX: ObjectType = { name: 'box', size: 56, isContainer: true };

kit.task(1, () => {
  for (const [method, type] of [
    ['create', NUMBER],
    ['createContainer', BOX],
  ] as const) {
    test(`${method} gives the caller the only reference`, () => {
      const object = bareBench().counts[method](type, 'tea');
      expectRule(rule.COUNT, `${method}(…).refcount`, object.refcount, 1);
      expectRule(rule.RECORD, `${method}(…).type`, object.type, type);
      expectRule(rule.RECORD, `${method}(…).body`, object.body, 'tea');
    });

    test(`${method} takes one block, with room for any extra bytes`, () => {
      for (const extraBytes of [undefined, 16]) {
        const { counts, memory } = bareBench();
        const object = counts[method](type, null, extraBytes);
        const call = `${method}(a type of ${type.size} bytes, body, ${extraBytes})`;
        const size = type.size + (extraBytes ?? 0);
        expectRule(rule.BLOCK, `bytes allocated by ${call}`, memory.allocatedBytes, size);
        expectRule(rule.BLOCK, `${call}.size`, object.size, size);
        expectRule(rule.BLOCK, `${call}.address`, object.address, memory.lastAddress);
      }
    });
  }

  test('only createContainer makes a Container, and it is not tracked yet', () => {
    const { counts } = bareBench();
    const box = counts.createContainer(BOX, null);
    const kinds = [counts.create(NUMBER, 7) instanceof Container, box instanceof Container];
    const only = 'Only a container carries the header of the cycle collector';
    expectRule(only, '[create(…), createContainer(…)] are Containers', kinds, [false, true]);
    expectRule('A new container is not tracked', 'isTracked(box)', isTracked(box), false);
  });

  test('incref adds one', () => {
    const { counts } = bareBench();
    const seven = counts.create(NUMBER, 7);
    counts.incref(seven);
    expectRule(rule.COUNT, 'the count after create and incref', seven.refcount, 2);
  });

  kit.property('each object keeps its own count', fc.array(fc.nat(3)), (picks) => {
    const { counts } = bareBench();
    const objects = [0, 1, 2, 3].map((body) => counts.create(NUMBER, body));
    for (const pick of picks) counts.incref(objects[pick]);
    expectRule(
      rule.COUNT,
      `the counts of objects 0 to 3, after an incref of each of [${picks.join(', ')}]`,
      objects.map((object) => object.refcount),
      objects.map(({ body }) => 1 + picks.filter((pick) => pick === body).length),
    );
  });
});

kit.task(2, () => {
  test('an object with a reference left is not disturbed', () =>
    onBench(({ counts, toys, steps }) => {
      const a = toys.atom('a');
      counts.incref(a);
      counts.decref(a);
      expectRule(rule.COUNT, 'the count after incref and decref', a.refcount, 1);
      expectRule(rule.ZERO, 'the steps taken by a decref from 2 to 1', steps, []);
    }));

  for (const kind of ['atom', 'node'] as const) {
    test(`[A11] the last decref destroys an object at once (${kind})`, () =>
      onBench(({ counts, toys, steps }) => {
        counts.decref(toys[kind]('a'));
        const expected = ['reachedZero a', 'revives a', 'dealloc a', 'free a'];
        expectRule(rule.STEPS, 'decref(a) from 1 to 0', steps, expected);
      }));
  }

  test('the count is zero by the time that a hook hears of the death', () => {
    const { counts, hooks } = bareBench();
    const seen: number[] = [];
    hooks.reachedZero = (object) => seen.push(object.refcount);
    counts.decref(counts.create(NUMBER, 7));
    expectRule(rule.COUNT, 'the count that reachedZero sees', seen, [0]);
  });

  test('a type with no dealloc slot still has its block freed', () => {
    const { counts, memory } = bareBench();
    counts.decref(counts.create(NUMBER, 7));
    expectRule(rule.STEPS, 'blocks freed by the last decref', memory.freedBlocks, 1);
  });

  test('a revived object keeps what it holds, and can die again', () =>
    onBench(({ toys, revivable }) => {
      toys.build('*a -> b');
      revivable.add('a');
      toys.drop('a');
      expectRule(rule.REVIVED, 'alive after revives(a) returns true', toys.alive(), ['a', 'b']);
      expectTrueCounts(toys, ['a'], 'its revival');
      toys.drop('a');
      expectRule(rule.ZERO, 'alive after a is dropped again', toys.alive(), []);
    }));

  test('a death inside a death finishes first', () =>
    onBench(({ toys }) => {
      toys.build("*a -> b -> 'c', a -> d");
      toys.drop('a');
      const operation = 'the order of freeing, when a holds b and d, and b holds c';
      expectRule(rule.STEPS, operation, toys.freed, ['c', 'b', 'd', 'a']);
    }));

  test('the cascade stops at an object that something else holds', () =>
    onBench(({ toys }) => {
      toys.build('*a -> b -> c, a -> b, *d -> c');
      toys.drop('a');
      expectRule(rule.ZERO, 'alive after a is dropped', toys.alive(), ['c', 'd']);
      expectTrueCounts(toys, ['d'], 'a is dropped');
    }));

  test('a cycle outlives its last root', () =>
    onBench(({ toys }) => {
      toys.build('*a -> b -> a');
      toys.drop('a');
      expectRule(rule.ZERO, 'alive after a is dropped', toys.alive(), ['a', 'b']);
    }));

  test('[D8] the block of a dead object goes back to its pool', () => {
    const toys = new Toys(kit.heap());
    const [first] = [toys.atom('first'), toys.atom('neighbour')];
    toys.drop('first');
    const operation = 'the address of the next object of the same size';
    expectRule(rule.STEPS, operation, toys.atom('second').address, first.address);
  });

  kit.property('only what a root or a cycle holds stays alive', randomShapes(), (text) =>
    onBench(({ toys }) => {
      const shape = parseShape(text);
      toys.build(shape);
      for (let dropped = 0; dropped <= shape.roots.length; dropped++) {
        if (dropped > 0) toys.drop(shape.roots[dropped - 1]);
        const roots = shape.roots.slice(dropped);
        const operation = `dropping all roots but [${roots.join(', ')}]`;
        const kept = [...keptByCounts({ ...shape, roots })].sort();
        expectRule(rule.ZERO, `alive after ${operation}`, toys.alive(), kept);
        expectTrueCounts(toys, roots, operation);
      }
    }),
  );
});

kit.task(3, () => {
  test('an empty holder takes a reference of its own', () =>
    onBench(({ counts, toys }) => {
      const holder: Holder = { value: null };
      counts.assign(holder, null);
      counts.assign(holder, toys.atom('a'));
      expectRule(rule.HOLDER, 'the holder has a', holder.value === toys.get('a'), true);
      expectTrueCounts(toys, ['a', 'a'], 'assign(holder, a), while the caller keeps its reference');
    }));

  test('null empties a holder', () =>
    onBench(({ counts, toys }) => {
      const holder: Holder = { value: toys.atom('a') };
      counts.assign(holder, null);
      expectRule(rule.HOLDER, 'holder.value after assign(holder, null)', holder.value, null);
      expectRule(rule.ZERO, 'alive after assign(holder, null)', toys.alive(), []);
    }));

  test('x = x does not destroy x', () =>
    onBench(({ counts, toys }) => {
      const holder: Holder = { value: toys.atom('a') };
      counts.assign(holder, holder.value);
      expectRule(rule.HOLDER, 'alive after assign(holder, holder.value)', toys.alive(), ['a']);
      expectTrueCounts(toys, ['a'], 'assign(holder, holder.value)');
    }));

  test('x = x.next keeps a value that only the old one held', () =>
    onBench(({ counts, toys }) => {
      toys.build('*old -> next');
      counts.assign({ value: toys.get('old') }, toys.get('next'));
      expectRule(rule.HOLDER, 'alive after assign(holder, next)', toys.alive(), ['next']);
      expectTrueCounts(toys, ['next'], 'assign(holder, next)');
    }));

  for (const replacement of ['new', null]) {
    test(`the old value, as it dies, finds its replacement in the holder (${replacement})`, () =>
      onBench(({ counts, toys }) => {
        const old = toys.atom('old');
        const holder: Holder = { value: old };
        const seen: (string | null)[] = [];
        old.body.onDealloc = () => seen.push(holder.value && toys.nameOf(holder.value));
        counts.assign(holder, replacement === null ? null : toys.atom(replacement));
        expectRule(rule.HOLDER, 'what the holder has while old dies', seen, [replacement]);
      }));
  }

  test('the old value, as it dies, may assign to the same holder', () =>
    onBench(({ counts, toys }) => {
      const [first, second, third] = ['first', 'second', 'third'].map((name) => toys.atom(name));
      const holder: Holder = { value: first };
      first.body.onDealloc = () => counts.assign(holder, third);
      counts.assign(holder, second);
      expectRule(rule.HOLDER, 'what the holder has', toys.nameOf(holder.value!), 'third');
      expectTrueCounts(toys, ['second', 'third', 'third'], 'both assignments');
    }));

  const variable = fc.constantFrom('x', 'y', 'z');
  const statements = fc.array(
    fc.tuple(variable, fc.oneof(variable, fc.constantFrom('new', 'null'))),
  );
  kit.property('an object lives just as long as a holder has it', statements, (program) =>
    onBench(({ counts, toys }) => {
      const holders = new Map(['x', 'y', 'z'].map((name) => [name, { value: null } as Holder]));
      const expected = new Map<string, string | undefined>();
      for (const [line, [target, source]] of program.entries()) {
        const made = source === 'new' ? toys.atom(`object${line}`) : null;
        counts.assign(holders.get(target)!, made ?? holders.get(source)?.value ?? null);
        if (made !== null) counts.decref(made);

        expected.set(target, made?.body.name ?? expected.get(source));
        const roots = [...expected.values()].filter((name) => name !== undefined);
        const operation = `${target} = ${source}`;
        expectRule(rule.ZERO, `alive after ${operation}`, new Set(toys.alive()), new Set(roots));
        expectTrueCounts(toys, roots, operation);
      }
    }),
  );
});

kit.task(4, () => {
  /** Drops `a` with a depth limit of 3, and checks the order in which the blocks are freed. */
  const expectOrder = (broken: string, shape: string, order: string): void =>
    onBench(
      ({ toys }) => {
        toys.build(shape);
        toys.drop('a');
        const operation = `the order of freeing in ${shape}, with a trashcanDepth of 3`;
        expectRule(broken, operation, toys.freed.join(' '), order);
      },
      { trashcanDepth: 3 },
    );

  test('a container one level too deep waits until the outermost is freed', () =>
    expectOrder(rule.DEPTH, '*a -> b -> c -> d', 'c b a d'));

  test('a chain that just fits does not wait', () =>
    expectOrder(rule.WAITING, '*a -> b -> c', 'c b a'));

  test('neighbours are no deeper than each other', () =>
    expectOrder(rule.WAITING, '*a -> b, a -> c, a -> d, a -> e -> f', 'b c d f e a'));

  test('an object that is no container never waits', () =>
    expectOrder(rule.WAITING, "*a -> b -> c -> 'd'", 'd c b a'));

  test('the latest to wait is the first to be destroyed', () =>
    expectOrder(rule.LATEST_FIRST, '*a -> b -> c -> d, c -> e, a -> f', 'c b f a e d'));

  test('the outermost destruction still counts while it empties the trashcan', () =>
    expectOrder(rule.LATEST_FIRST, '*a -> b -> c -> d -> e -> f -> g', 'c b a e d g f'));

  test('reachedZero is called before the wait, and revives after it', () =>
    onBench(
      ({ toys, steps }) => {
        toys.build('*a -> b -> c');
        toys.drop('a');
        const expected = ['reachedZero c', 'free b', 'free a', 'revives c', 'dealloc c', 'free c'];
        const operation = 'the steps after b starts to dealloc, with a trashcanDepth of 2';
        expectRule(rule.STEPS, operation, steps.slice(steps.indexOf('dealloc b') + 1), expected);
      },
      { trashcanDepth: 2 },
    ));

  test('a revival leaves the depth as it found it', () =>
    onBench(
      ({ toys, revivable }) => {
        toys.build('*a -> b -> c');
        revivable.add('a');
        toys.drop('a');
        toys.drop('a');
        const operation =
          'the order of freeing at the second death of a, with a trashcanDepth of 2';
        expectRule(rule.EMPTIED, operation, toys.freed, ['b', 'a', 'c']);
      },
      { trashcanDepth: 2 },
    ));

  for (const version of VERSIONS) {
    test(`the limit comes from the profile (${version})`, () => {
      const bench = bareBench(PROFILES[version]);
      // The second time shows whether the first left the depth at zero.
      for (const time of ['first', 'second']) {
        const links = chain(bench, 1200);
        bench.counts.decref(links.head);
        const operation = `the ${time} chain of 1,200`;
        const limit = PROFILES[version].trashcanDepth;
        expectRule(rule.DEPTH, `the greatest depth in ${operation}`, links.deepest, limit);
        expectRule(rule.EMPTIED, `links destroyed in ${operation}`, links.destroyed, 1200);
      }
    });
  }

  const limitedShapes = fc.tuple(
    randomShapes({ largest: 14, acyclic: true }),
    fc.integer({ min: 2, max: 3 }),
  );
  kit.property(
    'any graph without cycles is freed within the limit',
    limitedShapes,
    ([text, limit]) =>
      onBench(
        ({ toys, steps }) => {
          const shape = parseShape(text);
          toys.build(shape);
          toys.drop(...shape.roots);
          expectRule(rule.EMPTIED, 'alive after every root is dropped', toys.alive(), []);

          let depth = 0;
          for (const [step, name] of steps.map((each) => each.split(' '))) {
            if (!toys.get(name).type.isContainer) continue;
            if (step === 'free') depth -= 1;
            if (step === 'dealloc' && ++depth > limit) {
              ruleBroken(rule.DEPTH, `the depth of ${name}`, `at most ${limit}`, `${depth}`);
            }
          }
        },
        { trashcanDepth: limit },
      ),
  );

  test('a chain of 100,000 is released without overflowing the stack', () => {
    const bench = bareBench(PROFILES['3.9']);
    bench.counts.decref(chain(bench, 100_000).head);
    expectRule(rule.EMPTIED, 'blocks freed', bench.memory.freedBlocks, 100_000);
  });
});

kit.task(5, () => {
  const IMMORTAL_COUNT = 3221225472;

  test('countOf reports the count of a mortal object', () =>
    onBench(({ counts, toys }) => {
      toys.build('*a, *a, *a');
      expectRule(rule.COUNT, 'countOf(a), held three times', counts.countOf(toys.get('a')), 3);
    }));

  test('[B5] an immortal count is stored as negative, and reported as 3 × 2³⁰', () => {
    const { counts } = bareBench(PROFILES['3.14']);
    const none = counts.create(NUMBER, null);
    counts.makeImmortal(none);
    const signed = 'refcount holds an immortal count as a signed 32-bit number';
    expectRule(signed, 'refcount after makeImmortal', none.refcount, IMMORTAL_COUNT - 2 ** 32);
    expectRule(rule.IMMORTAL, 'countOf after makeImmortal', counts.countOf(none), IMMORTAL_COUNT);
  });

  test('the immortal count comes from the profile', () => {
    const { counts } = bareBench({ ...PROFILES['3.14'], immortalCount: 2 ** 32 - 1 });
    const none = counts.create(NUMBER, null);
    counts.makeImmortal(none);
    const operation = "countOf, given 3.12's immortalCount";
    expectRule(rule.IMMORTAL, operation, counts.countOf(none), 4294967295);
  });

  test('an immortal object outlives all that holds it', () =>
    onBench(({ counts, toys }) => {
      toys.build("*a -> b -> 'c'");
      counts.makeImmortal(toys.get('b'));
      toys.drop('a');
      expectRule(rule.IMMORTAL, 'alive after a is dropped', toys.alive(), ['b', 'c']);
    }));

  for (const version of ['2.7', '3.7', '3.9'] as const) {
    test(`nothing is immortal (${version})`, () =>
      onBench(({ counts, toys }) => {
        toys.build('*a, *a');
        counts.makeImmortal(toys.get('a'));
        expectTrueCounts(toys, ['a', 'a'], 'makeImmortal(a), when immortalCount is null');
        toys.drop('a', 'a');
        expectRule(rule.ZERO, 'alive after both references are dropped', toys.alive(), []);
      }, PROFILES[version]));
  }

  const changes = fc.array(fc.constantFrom('incref', 'decref', 'makeImmortal'));
  kit.property('nothing changes an immortal count', changes, (methods) =>
    onBench(({ counts, toys, steps }) => {
      const none = toys.atom('none');
      counts.makeImmortal(none);
      for (const method of methods) {
        counts[method](none);
        expectRule(rule.IMMORTAL, `countOf after ${method}`, counts.countOf(none), IMMORTAL_COUNT);
      }
      expectRule(rule.IMMORTAL, 'the steps of a death that were taken', steps, []);
    }),
  );

  kit.program('[A11] an object dies with its last reference', 'last-reference');
  kit.program('[A2] an instance with one name reads 2', 'one-name');
  kit.program('[B1] names and list slots each count once', 'counting');
  kit.program('[B2] [B3] a borrowed reference is not counted', 'borrowed');
  kit.program('[D6] a constant is also held by the script itself', 'constant');
  kit.program('[D7] 1000 is not special, and equal ints are not shared', 'any-constant');
  kit.program('[B8] a folded constant has holders of its own', 'folded');
  kit.program('[D8] the next object is given the block of the last', 'reuse');
  kit.program('one death leads to others', 'cascade');
  kit.program('a dying object sees its successor', 'rebinding');
  kit.program('a link outlives the link that held it', 'next-link');
  kit.program('the trashcan changes the order of deaths', 'trashcan');
  kit.program('10,000 nested lists are released', 'long-chain');
  kit.program('[B5] None, True and 1 are immortal', 'immortal');
  kit.program('[B7] an interned string need not be immortal', 'interned');
});
