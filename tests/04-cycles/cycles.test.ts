import { type GcList, isTracked, LinkedList } from '#given';
import { expectRule, fc } from '#kit';
import { attach } from '../../workbench/heap/attach';
import { chain, parseShape, reachable, ring } from '../../workbench/toys';
import { randomShapes } from '../../workbench/toys/random-shapes';
import { type Bench, kit, onBench } from './bench';
import * as rule from './rules';

/** A random graph, and the names of some objects in it that are not to be candidates. */
const partlyOldShapes = fc.tuple(randomShapes(), fc.subarray([...'abcdefgh'], { maxLength: 2 }));

/** Takes those of the named toys that are in `young` out of it, and returns their names. */
function age({ toys, young, listOf }: Bench, names: string[]): string[] {
  const old = toys.names(young).filter((name) => names.includes(name));
  listOf(...old);
  return old;
}

kit.task(1, () => {
  test('containers join young in the order in which they are tracked', () =>
    onBench('*a, *b, *c', ({ toys, young }) => {
      expectRule(rule.YOUNG, 'young after tracking a, b and c', toys.names(young), ['a', 'b', 'c']);
    }));

  test('the list owns no reference', () =>
    onBench('*a', ({ read }) => {
      expectRule('Tracking changes no count', 'counts after track(a)', read('refcount'), { a: 1 });
    }));

  test('a second track changes nothing', () =>
    onBench('*a, *b', ({ cycles, toys, young }) => {
      cycles.track(toys.get('a'));
      expectRule(rule.YOUNG, 'young after track(a) again', toys.names(young), ['a', 'b']);
    }));

  test('track leaves a container in another list where it is', () =>
    onBench('*a', ({ cycles, toys, listOf }) => {
      const old = listOf('a');
      cycles.track(toys.get('a'));
      expectRule(rule.YOUNG, 'the other list after track(a)', toys.names(old), ['a']);
    }));

  test('untrack closes the gap, and may be repeated', () =>
    onBench('*a, *b, *c', ({ cycles, toys, young }) => {
      for (const time of ['once', 'twice']) {
        cycles.untrack(toys.get('b'));
        expectRule(rule.ONE_LIST, `young after untrack(b) ${time}`, toys.names(young), ['a', 'c']);
        expectRule(rule.ONE_LIST, 'isTracked(b)', isTracked(toys.get('b')), false);
      }
    }));

  test('untrack works in any list, and resets the mark', () =>
    onBench('*a, *b', ({ cycles, toys, listOf }) => {
      const garbage = listOf('a', 'b');
      toys.get('a').gcMark = 'unreachable';
      cycles.untrack(toys.get('a'));
      expectRule(rule.ONE_LIST, 'the other list after untrack(a)', toys.names(garbage), ['b']);
      expectRule(rule.IDLE, 'a.gcMark after untrack(a)', toys.get('a').gcMark, 'idle');
    }));

  test('a container that dies leaves its list', () =>
    onBench('*a -> b, *c', ({ toys, young }) => {
      toys.drop('a');
      expectRule(rule.ONE_LIST, 'young after a and b die', toys.names(young), ['c']);
    }));

  const calls = fc.array(fc.tuple(fc.constantFrom('track', 'untrack'), fc.constantFrom(...'abcd')));
  kit.property('young lists the tracked containers, oldest first', calls, (steps) =>
    onBench('*a, *b, *c, *d', ({ cycles, toys, young }) => {
      const expected = new Set('abcd');
      for (const [method, name] of steps) {
        cycles[method](toys.get(name));
        expected[method === 'track' ? 'add' : 'delete'](name);
        expectRule(rule.YOUNG, `young after ${method}(${name})`, toys.names(young), [...expected]);
      }
    }),
  );
});

kit.task(2, () => {
  const subtract = ({ cycles, young }: Bench): void => {
    cycles.copyCounts(young);
    cycles.subtractInternalReferences(young);
  };
  const expectGcRefs = (shape: string, expected: Record<string, number>): void =>
    onBench(shape, (bench) => {
      subtract(bench);
      expectRule(rule.OUTSIDE, `gcRefs in ${shape}`, bench.read('gcRefs'), expected);
    });

  test('copyCounts marks each object, and overwrites its gcRefs', () =>
    onBench('*a -> b -> a', ({ cycles, toys, young, read }) => {
      toys.get('a').gcRefs = 99;
      cycles.copyCounts(young);
      expectRule(rule.COPIED, 'gcRefs in *a -> b -> a', read('gcRefs'), { a: 2, b: 1 });
      expectRule(rule.COPIED, 'the marks', read('gcMark'), { a: 'candidate', b: 'candidate' });
    }));

  test('copyCounts works on the list that it is given', () =>
    onBench('*a, *b', ({ cycles, listOf, read }) => {
      cycles.copyCounts(listOf('b'));
      const expected = { a: 'idle', b: 'candidate' } as const;
      expectRule(rule.HANDS_OFF, 'the marks after copyCounts([b])', read('gcMark'), expected);
    }));

  test('an immortal object starts with the count that Python reports', () =>
    onBench('*a', ({ counts, cycles, toys, young, read }) => {
      counts.makeImmortal(toys.get('a'));
      cycles.copyCounts(young);
      expectRule(rule.COPIED, 'gcRefs of an immortal a', read('gcRefs'), { a: 3221225472 });
    }));

  test('a cycle with no root has nothing left', () => expectGcRefs('a -> b -> a', { a: 0, b: 0 }));

  test('a root is what remains', () => expectGcRefs('*a -> b -> a', { a: 1, b: 0 }));

  test('a reference to itself is internal', () => expectGcRefs('a -> a', { a: 0 }));

  test('two references are subtracted twice', () =>
    expectGcRefs('*a -> b, a -> b, *b', { a: 1, b: 1 }));

  test('the real counts stay as they are', () =>
    onBench('*a -> b -> a', (bench) => {
      subtract(bench);
      expectRule(rule.HANDS_OFF, 'counts in *a -> b -> a', bench.read('refcount'), { a: 2, b: 1 });
    }));

  test('an object that is no container is passed over', () =>
    onBench("*a -> 'x'", (bench) => {
      subtract(bench);
      expectRule(rule.HANDS_OFF, 'the atom x has a gcRefs', 'gcRefs' in bench.toys.get('x'), false);
    }));

  test('a container outside the list is neither changed nor traversed', () =>
    onBench('a -> old -> a, a -> untracked -> a', (bench) => {
      age(bench, ['old']);
      bench.cycles.untrack(bench.toys.get('untracked'));
      subtract(bench);
      const { a, ...others } = bench.read('gcRefs');
      expectRule(rule.HANDS_OFF, 'gcRefs outside the list', others, { old: 0, untracked: 0 });
      expectRule(rule.OUTSIDE, 'gcRefs of a, held by two objects outside the list', a, 2);
    }));

  test('a type with no traverse slot holds nothing', () =>
    onBench('', (bench) => {
      bench.toys.node('a', { traverse: undefined });
      subtract(bench);
      expectRule(rule.OUTSIDE, 'gcRefs', bench.read('gcRefs'), { a: 1 });
    }));

  kit.property('what remains is the references from outside', partlyOldShapes, ([text, names]) =>
    onBench(text, (bench) => {
      const { roots, edges } = parseShape(text);
      const old = age(bench, names);
      const outside = [
        ...roots,
        ...edges.filter(([from]) => old.includes(from)).map(([, to]) => to),
      ];
      subtract(bench);
      for (const { body, gcRefs } of bench.toys
        .names(bench.young)
        .map((name) => bench.toys.get(name))) {
        const expected = outside.filter((name) => name === body.name).length;
        expectRule(rule.OUTSIDE, `gcRefs of ${body.name}`, gcRefs, expected);
      }
    }),
  );
});

kit.task(3, () => {
  /** Checks who is found unreachable, and then the order of both lists. */
  const expectSplit = (shape: string, stay: string, move: string): void =>
    onBench(shape, ({ cycles, toys, young }) => {
      const garbage = toys.names(cycles.findUnreachable(young));
      const operation = `the unreachable objects of ${shape}`;
      expectRule(rule.UNREACHABLE, operation, garbage.toSorted().join(' '), move);
      expectRule(rule.SCAN_ORDER, operation, garbage.join(' '), move);
      expectRule(rule.SCAN_ORDER, `what stays of ${shape}`, toys.names(young).join(' '), stay);
    });

  test('an empty list has no garbage', () => expectSplit('', '', ''));

  test('an object that only holds itself is unreachable', () => expectSplit('a -> a', '', 'a'));

  test('a root keeps its whole cycle', () => expectSplit('*a -> b -> c -> a', 'a b c', ''));

  test('the scan goes on after setting an object aside', () =>
    expectSplit('a -> b -> a, *c, d -> d', 'c', 'a b d'));

  test('an object that the scan has yet to reach is spared where it stands', () =>
    expectSplit('*a -> b, *c', 'a b c', ''));

  test('an object that was set aside too soon goes to the back', () =>
    expectSplit('a, *b -> a, *c', 'b c a', ''));

  test('what the last object rescues is scanned too', () =>
    expectSplit('a, b -> a, *c -> b', 'c b a', ''));

  test('an object that has been scanned is left where it is', () =>
    expectSplit('*a, *b -> a, *c', 'a b c', ''));

  test('garbage includes what hangs from it, but not what a root also holds', () =>
    expectSplit("a -> a -> b -> 'x', a -> c, *d -> c -> 'y'", 'd c', 'a b'));

  test('moveUnreachable works from gcRefs, and leaves each object marked', () =>
    onBench('a -> a, b -> b, c -> c -> b', ({ cycles, toys, young, read }) => {
      cycles.copyCounts(young);
      cycles.subtractInternalReferences(young);
      toys.get('c').gcRefs = 1;
      cycles.moveUnreachable(young);
      const expected = { a: 'unreachable', b: 'idle', c: 'idle' } as const;
      expectRule(
        rule.IDLE,
        'the marks, when only c, which holds b, has gcRefs',
        read('gcMark'),
        expected,
      );
    }));

  test('a rescued object is a candidate again until the scan comes to it', () =>
    onBench('a, *b -> a, *c', ({ cycles, toys, young }) => {
      const [a, c] = [toys.get('a'), toys.get('c')];
      cycles.copyCounts(young);
      cycles.subtractInternalReferences(young);
      const marks: string[] = [];
      c.type = { ...c.type, traverse: () => marks.push(a.gcMark) };
      cycles.moveUnreachable(young);
      expectRule(rule.RESCUED, 'the mark of a as c is traversed', marks, ['candidate']);
    }));

  test('a reachable object may have no traverse slot', () =>
    onBench('', ({ cycles, toys, young }) => {
      toys.node('a', { traverse: undefined });
      expectRule(rule.UNREACHABLE, 'the garbage', toys.names(cycles.findUnreachable(young)), []);
    }));

  test('a container outside the list is not drawn into it', () =>
    onBench('*a -> old, a -> untracked', (bench) => {
      const { cycles, toys, young, read } = bench;
      age(bench, ['old']);
      cycles.untrack(toys.get('untracked'));
      cycles.findUnreachable(young);
      expectRule(rule.HANDS_OFF, 'the candidates afterwards', toys.names(young), ['a']);
      const idle = { a: 'idle', old: 'idle', untracked: 'idle' } as const;
      expectRule(rule.HANDS_OFF, 'the marks afterwards', read('gcMark'), idle);
    }));

  test('each search has a list of its own, and may be given the last one', () =>
    onBench('a -> a, b -> b', ({ counts, cycles, toys, young }) => {
      const first = cycles.findUnreachable(young);
      counts.incref(toys.get('a'));
      const second = cycles.findUnreachable(first);
      const operation = '[what stays, what moves] in a second search, after incref(a)';
      expectRule(
        rule.UNREACHABLE,
        operation,
        [toys.names(first), toys.names(second)],
        [['a'], ['b']],
      );
    }));

  test('[C3] a count with no pointer behind it keeps a cycle alive', () =>
    onBench('a -> b -> a', ({ cycles, toys, young }) => {
      toys.get('b').refcount += 1;
      const garbage = toys.names(cycles.findUnreachable(young));
      expectRule(rule.UNREACHABLE, 'the garbage, when b has a count too many', garbage, []);
    }));

  test('an immortal object keeps its cycle alive', () =>
    onBench('a -> b -> a', ({ counts, cycles, toys, young }) => {
      counts.makeImmortal(toys.get('b'));
      const garbage = toys.names(cycles.findUnreachable(young));
      expectRule(rule.UNREACHABLE, 'the garbage, when b is immortal', garbage, []);
    }));

  test('no object is traversed twice', () =>
    onBench('a, b -> a, *c -> b, c -> a -> c, d -> d', ({ cycles, toys, young }) => {
      cycles.copyCounts(young);
      cycles.subtractInternalReferences(young);
      const traversed: string[] = [];
      for (const [name, toy] of toys.byName) {
        const { type } = toy;
        toy.type = {
          ...type,
          traverse(object, visit) {
            expectRule(rule.ONCE, `${name} is traversed again`, traversed.includes(name), false);
            traversed.push(name);
            type.traverse?.(object, visit);
          },
        };
      }
      cycles.moveUnreachable(young);
      expectRule(rule.ONCE, 'the objects traversed', traversed, ['c', 'b', 'a']);
    }));

  kit.property(
    'the garbage is all that nothing outside reaches',
    partlyOldShapes,
    ([text, names]) =>
      onBench(text, (bench) => {
        const { cycles, toys, young, read } = bench;
        const shape = parseShape(text);
        const live = reachable(shape, [...shape.roots, ...age(bench, names)]);
        const [candidates, counts] = [toys.names(young), read('refcount')];

        const garbage = toys.names(cycles.findUnreachable(young));
        const dead = candidates.filter((name) => !live.has(name));
        expectRule(rule.UNREACHABLE, 'the garbage', garbage, dead);
        const all = [...toys.names(young), ...garbage].sort();
        expectRule(rule.ONE_LIST, 'the two lists together', all, candidates);
        expectRule(rule.HANDS_OFF, 'the counts afterwards', read('refcount'), counts);
        for (const [name, mark] of Object.entries(read('gcMark'))) {
          expectRule(
            rule.IDLE,
            `${name}.gcMark`,
            mark,
            dead.includes(name) ? 'unreachable' : 'idle',
          );
        }
      }),
    300,
  );

  test('a chain of 50,000 is rescued link by link, without recursion', () => {
    const heap = kit.heap();
    heap.thresholds.enabled = false;
    chain(heap, 50_000);
    const garbage = heap.cycles.findUnreachable(heap.cycles.young);
    expectRule(
      rule.UNREACHABLE,
      'unreachable links of a chain whose head is held',
      garbage.size(),
      0,
    );
  });
});

kit.task(4, () => {
  /** Finds and clears the garbage. Returns the toys that were cleared, and those that survived. */
  const collect = ({ cycles, toys, young }: Bench, survivors: GcList = new LinkedList()) => {
    const cleared: string[] = [];
    attach(toys, { onStep: (step, name) => step === 'clear' && cleared.push(name) });
    const garbage = cycles.findUnreachable(young);
    cycles.clearGarbage(garbage, survivors);
    expectRule(rule.SURVIVOR, 'the garbage list afterwards', toys.names(garbage), []);
    return { cleared, survivors: toys.names(survivors) };
  };

  test('an object that holds itself lives to the end of its clear, and no longer', () =>
    onBench('a -> a', (bench) => {
      const { survivors } = collect(bench);
      expectRule(rule.ONLY_CLEARS, 'alive after collecting a -> a', bench.toys.alive(), []);
      expectRule(rule.SURVIVOR, 'the survivors', survivors, []);
    }));

  test('one clear is enough for a whole cycle', () =>
    onBench('a -> b -> c -> a', (bench) => {
      const { cleared } = collect(bench);
      expectRule(rule.ONLY_CLEARS, 'the objects cleared in a -> b -> c -> a', cleared, ['a']);
      expectRule(rule.ONLY_CLEARS, 'the order of freeing', bench.toys.freed, ['c', 'b', 'a']);
    }));

  test('separate cycles are cleared from the front of the list', () =>
    onBench('a -> b -> a, c -> c, d -> e -> d', (bench) => {
      expectRule(rule.ONLY_CLEARS, 'the objects cleared', collect(bench).cleared, ['a', 'c', 'd']);
      expectRule(rule.ONLY_CLEARS, 'alive afterwards', bench.toys.alive(), []);
    }));

  test('a tuple has no clear slot, and dies when its holder is cleared', () =>
    onBench('(t) -> a -> t', (bench) => {
      expectRule(rule.SURVIVOR, 'the survivors of (t) -> a -> t', collect(bench).survivors, []);
      expectRule(rule.ONLY_CLEARS, 'alive afterwards', bench.toys.alive(), []);
    }));

  test('garbage lets go of the living objects that it held', () =>
    onBench("a -> a -> *b, a -> 'x'", (bench) => {
      collect(bench);
      expectRule(rule.ONLY_CLEARS, 'the counts afterwards', bench.read('refcount'), { b: 1 });
      expectRule(rule.ONLY_CLEARS, 'alive afterwards', bench.toys.alive(), ['b']);
    }));

  test('what cannot be cleared joins the back of the survivors, idle', () =>
    onBench('*old, (t) -> (u) -> t', (bench) => {
      const { survivors } = collect(bench, bench.listOf('old'));
      expectRule(rule.SURVIVOR, 'the survivors', survivors, ['old', 't', 'u']);
      expectRule(rule.IDLE, 'the marks', bench.read('gcMark'), {
        old: 'idle',
        t: 'idle',
        u: 'idle',
      });
      expectRule(rule.ONLY_CLEARS, 'the counts', bench.read('refcount'), { old: 1, t: 1, u: 1 });
    }));

  test('an object that gains a reference during its clear survives', () =>
    onBench('a -> a', (bench) => {
      const a = bench.toys.get('a');
      a.body.onClear = () => bench.counts.incref(a);
      expectRule(rule.SURVIVOR, 'the survivors', collect(bench).survivors, ['a']);
      expectRule(rule.ONLY_CLEARS, 'the counts', bench.read('refcount'), { a: 1 });
    }));

  test('an object that is untracked during its clear stays untracked', () =>
    onBench('a, b -> b -> a', (bench) => {
      const [a, b] = [bench.toys.get('a'), bench.toys.get('b')];
      a.body.onClear = () => bench.cycles.untrack(a);
      b.body.onClear = () => expectRule(rule.SURVIVOR, 'isTracked(a)', isTracked(a), false);
      expectRule(rule.ONLY_CLEARS, 'the objects cleared', collect(bench).cleared, ['a', 'b']);
    }));

  kit.property(
    'a collection leaves just what the roots reach',
    randomShapes(),
    (text) =>
      onBench(text, (bench) => {
        const { toys } = bench;
        const shape = parseShape(text);
        expectRule(rule.SURVIVOR, 'the survivors', collect(bench).survivors, []);
        expectRule(
          rule.ONLY_CLEARS,
          'alive afterwards',
          toys.alive(),
          [...reachable(shape)].sort(),
        );
        for (const name of toys.alive()) {
          const held = toys.referencesTo(name) + shape.roots.filter((root) => root === name).length;
          expectRule(rule.ONLY_CLEARS, `the count of ${name}`, toys.get(name).refcount, held);
        }
      }),
    300,
  );

  test('a ring of 100,000 is collected without overflowing the stack', () => {
    const heap = kit.heap('3.9');
    heap.thresholds.enabled = false;
    const links = ring(heap, 100_000);
    heap.counts.decref(links.head);
    heap.cycles.clearGarbage(heap.cycles.findUnreachable(heap.cycles.young), new LinkedList());
    expectRule(rule.ONLY_CLEARS, 'links destroyed', links.destroyed, 100_000);
  });

  kit.program('[D11] containers and instances are tracked', 'tracked');
  kit.program('a cycle keeps what it holds until a collection', 'stranded');
  kit.program('[A10] [C1] a list that holds itself never reaches zero', 'holds-itself');
  kit.program('[B9] two instances that hold each other outlive their names', 'pair');
  kit.program('a cycle through a tuple is collected', 'tuple-in-cycle');
  kit.program('[C4] a range is not tracked, but a slice is', 'slice');
  kit.program('one reference keeps a whole family', 'family');
  kit.program('holding a living object does not save a cycle', 'hanger-on');
  kit.program('10,000 cycles wait while the collector is off', 'many');
});
