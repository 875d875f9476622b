import { DEBUG_SAVEALL, isTracked } from '#given';
import { expectRule } from '#kit';
import { keptByCounts, parseShape, reachable } from '../../workbench/toys';
import { WeakToys } from '../../workbench/toys/weak-toys';
import { type Finalizer, kit, onBench, onScene, quiet, revive, scenes } from './bench';
import * as rule from './rules';

const sorted = (names: Iterable<string>) => [...names].sort();

/** A finalizer that sets its attribute to None. */
const dropping =
  (child: string): Finalizer =>
  ({ toys }, name) =>
    toys.unlink(toys.get(name), toys.get(child));

kit.task(1, () => {
  test('a finalizer runs before its object lets go of anything', () =>
    onBench('*a -> b', { finalizers: { a: quiet, b: quiet } }, ({ toys, finalized }) => {
      toys.drop('a');
      expectRule(rule.DIES, 'finalized after drop(a)', finalized, ['a', 'b']);
      expectRule(rule.DIES, 'alive after drop(a)', toys.alive(), []);
    }));

  test('a container that stays dead is untracked again', () =>
    onBench('*a', { finalizers: { a: quiet } }, ({ heap, toys }) => {
      toys.drop('a');
      expectRule(rule.DIES, 'young after drop(a)', toys.names(heap.cycles.young), []);
    }));

  test('a finalizer can take a reference and drop it again', () => {
    const touch: Finalizer = ({ heap, toys }, name) => {
      heap.counts.incref(toys.get(name));
      toys.drop(name);
    };
    onBench('*a', { finalizers: { a: touch } }, ({ toys, finalized }) => {
      toys.drop('a');
      expectRule(rule.ONCE, 'finalized after drop(a)', finalized, ['a']);
      expectRule(rule.DIES, 'alive after drop(a)', toys.alive(), []);
    });
  });

  test('a revived container keeps its contents, and is tracked', () =>
    onBench('*a -> b', { finalizers: { a: revive } }, ({ toys }) => {
      toys.drop('a');
      expectRule(rule.REVIVED, 'alive after a saves itself', toys.alive(), ['a', 'b']);
      expectRule(rule.LOAN, 'a.refcount after a saves itself', toys.get('a').refcount, 1);
      expectRule(rule.REVIVED, 'isTracked(a)', isTracked(toys.get('a')), true);
    }));

  test('the second death is silent', () =>
    onBench('*a', { finalizers: { a: revive } }, ({ toys, finalized }) => {
      toys.drop('a', 'a');
      expectRule(rule.ONCE, 'finalized after two deaths', finalized, ['a']);
      expectRule(rule.DIES, 'alive after two deaths', toys.alive(), []);
    }));

  test('on 2.7 it is not', () =>
    onBench('*a', { version: '2.7', finalizers: { a: revive } }, ({ toys, finalized }) => {
      toys.drop('a', 'a');
      expectRule(rule.AGAIN, 'finalized after two deaths', finalized, ['a', 'a']);
    }));

  test('an object that is no container can be revived too', () =>
    onBench("*'x'", { finalizers: { x: revive } }, ({ toys }) => {
      toys.drop('x');
      expectRule(rule.LOAN, 'x.refcount after x saves itself', toys.get('x').refcount, 1);
      toys.drop('x');
      expectRule(rule.DIES, 'alive after two deaths', toys.alive(), []);
    }));

  test.each([
    ['3.14', false, ['finalize a', 'weak a', 'weak b']],
    ['3.14', true, ['weak a', 'finalize a', 'silence a', 'weak b']],
    ['2.7', false, ['weak a', 'finalize a', 'silence a', 'weak b']],
  ] as const)(
    'weak references die in their turn (%s, losesWeakRefsFirst: %s)',
    (version, first, expected) =>
      onBench('*a -> b -> c', { version, finalizers: { a: quiet } }, ({ heap, toys, steps }) => {
        const a = toys.get('a');
        a.type = { ...a.type, losesWeakRefsFirst: first };
        const weak = new WeakToys(heap, toys);
        for (const name of ['a', 'b']) weak.create(`ref to ${name}`, name);
        heap.weakrefs.clearAll = (object) => steps.push(`weak ${toys.nameOf(object)}`);
        heap.weakrefs.clearSilently = (object) => steps.push(`silence ${toys.nameOf(object)}`);
        toys.drop('a');
        expectRule<readonly string[]>(rule.WEAK_ORDER, 'the steps of drop(a)', steps, expected);
      }),
  );

  kit.property(
    'whoever revives, each finalizer runs once and all is freed in the end',
    scenes({ acyclic: true, mostReviving: 3 }),
    (scene) =>
      onScene(scene, '3.14', ({ toys, finalized, revived }) => {
        const shape = parseShape(scene.shape);
        toys.drop(...shape.roots);
        expectRule(rule.REVIVED, 'alive', toys.alive(), sorted(reachable(shape, revived)));
        // The list grows as these deaths revive others.
        for (const name of revived) toys.drop(name);
        expectRule(rule.ONCE, 'finalized in all', sorted(finalized), scene.finalizing);
        expectRule(rule.DIES, 'alive in the end', toys.alive(), []);
      }),
  );
});

kit.task(2, () => {
  test('garbage with no finalizers is cleared and counted', () =>
    onBench("a -> b -> a, b -> 'x', *c", {}, (bench) => {
      const { collected, uncollectable } = bench.collect();
      expectRule(rule.COLLECTED, 'the tally', [collected, uncollectable], [2, 0]);
      expectRule(rule.DIES, 'alive afterwards', bench.toys.alive(), ['c']);
    }));

  test('every finalizer runs before the first clear', () =>
    onBench('a -> b -> c -> a', { finalizers: { a: quiet, c: quiet } }, (bench) => {
      bench.collect();
      const steps = bench.steps.filter((step) => !step.startsWith('collectable'));
      expectRule(rule.WHOLE, 'the steps', steps, ['finalize a', 'finalize c', 'clear a']);
    }));

  test('an object that was finalized at zero is not finalized as garbage', () => {
    const tieKnot: Finalizer = ({ toys }, name) => toys.link(toys.get(name), toys.get(name));
    onBench('*a', { finalizers: { a: tieKnot } }, (bench) => {
      bench.toys.drop('a');
      expectRule(rule.COLLECTED, 'collected', bench.collect().collected, 1);
      expectRule(rule.ONCE, 'finalized by the collection', bench.finalized, []);
    });
  });

  test('a finalizer may cut the cycle that holds its own object', () =>
    onBench('a -> a, b -> b', { finalizers: { a: dropping('a'), b: quiet } }, (bench) => {
      const { collected } = bench.collect();
      expectRule(rule.LIST_ORDER, 'finalized', bench.finalized, ['a', 'b']);
      expectRule(rule.COLLECTED, 'collected, when a has died in its finalizer', collected, 1);
    }));

  test('a finalizer may free the next object of the list', () => {
    const finalizers = { a: dropping('b'), b: quiet, c: quiet, d: quiet };
    onBench('a -> a -> b, c -> d -> c', { finalizers }, (bench) => {
      bench.collect();
      const steps = bench.steps.filter((step) => !step.startsWith('collectable')).slice(0, 4);
      const expected = ['finalize a', 'finalize b', 'finalize c', 'finalize d'];
      expectRule(rule.LIST_ORDER, 'the first steps', steps, expected);
      expectRule(rule.DIES, 'alive afterwards', bench.toys.alive(), []);
    });
  });

  test('weak references go first, and those that are freed are counted', () =>
    onBench('a -> a', { finalizers: { a: quiet } }, (bench) => {
      const calls: string[] = [];
      bench.heap.weakrefs.clearGarbage = (garbage) => {
        calls.push(`${bench.toys.names(garbage)}, after ${bench.finalized.length} finalizers`);
        return 10;
      };
      const { collected } = bench.collect();
      expectRule(rule.WEAK_FIRST, 'its calls', calls, ['a, after 0 finalizers']);
      expectRule(rule.COLLECTED, 'collected, when the hook returns 10', collected, 11);
    }));

  kit.property('all the garbage is finalized in list order, and then freed', scenes(), (scene) =>
    onScene(scene, '3.14', (bench) => {
      const { garbage, collected } = bench.collect();
      const due = garbage.filter((name) => scene.finalizing.includes(name));
      const firstClear = bench.steps.findIndex((step) => step.startsWith('clear'));
      const late = bench.steps.slice(firstClear).filter((step) => step.startsWith('finalize'));
      expectRule(rule.WHOLE, 'after the first clear', late, []);
      expectRule(rule.LIST_ORDER, 'finalized', bench.finalized, due);
      expectRule(rule.COLLECTED, 'collected', collected, garbage.length);
      const living = sorted(reachable(parseShape(scene.shape)));
      expectRule(rule.DIES, 'alive afterwards', bench.toys.alive(), living);
    }),
  );

  kit.program('a revived object is finalized again only on 2.7', 'encore');
  kit.program('each finalizer finds its partner whole', 'partners');
  kit.program('[B18] [B19] a pair is finalized, and counted with any other garbage', 'pair');
  kit.program('[B20] the order is that of the list, not of the references', 'order');
  kit.program('closing a generator can free its cycle before the count', 'generator-closed');
});

kit.task(3, () => {
  test('a revived object saves all that it holds', () =>
    onBench('a -> b -> a, b -> c', { finalizers: { b: revive } }, (bench) => {
      const { collected, survivors } = bench.collect();
      const cleared = bench.steps.filter((step) => step.startsWith('clear'));
      expectRule(rule.REVIVED, 'cleared after b saves itself', cleared, []);
      expectRule(rule.SURVIVORS, 'the survivors', sorted(survivors), ['a', 'b', 'c']);
      expectRule(rule.COLLECTED, 'collected', collected, 0);
    }));

  test('it does not save what merely holds it, or a bystander', () =>
    onBench('a -> a -> b, c -> c', { finalizers: { b: revive } }, (bench) => {
      const { collected } = bench.collect();
      expectRule(rule.DIES, 'alive after b saves itself', bench.toys.alive(), ['b']);
      expectRule(rule.COLLECTED, 'collected', collected, 2);
    }));

  test('a finalizer can revive an object that has none', () =>
    onBench('a -> a -> b -> c', { finalizers: { a: (bench) => bench.save('b') } }, (bench) => {
      bench.collect();
      expectRule(rule.REVIVED, 'alive after a saves b', bench.toys.alive(), ['b', 'c']);
    }));

  test('a new reference from other garbage revives nothing', () => {
    const linkToB: Finalizer = ({ toys }) => toys.link(toys.get('b'), toys.get('a'));
    onBench('a -> a -> b', { finalizers: { a: linkToB } }, (bench) => {
      bench.collect();
      expectRule(rule.DIES, 'alive after a is stored in b', bench.toys.alive(), []);
    });
  });

  test.each([
    ['3.14', ['b']],
    ['3.9', []],
  ] as const)('late weak references to the revived are never silenced (%s)', (version, expected) =>
    onBench('a -> a, b -> b', { version, finalizers: { a: revive } }, (bench) => {
      const silenced = new Set<string>();
      bench.heap.weakrefs.clearGarbage = () => 0;
      bench.heap.weakrefs.clearSilently = (object) => silenced.add(bench.toys.nameOf(object));
      bench.collect();
      expectRule(rule.LATE, 'silenced after a saves itself', [...silenced], [...expected]);
    }),
  );

  kit.property(
    'what lives on is just what the roots and the revived reach',
    scenes({ mostReviving: 2 }),
    (scene) =>
      onScene(scene, '3.9', (bench) => {
        const shape = parseShape(scene.shape);
        const { garbage, survivors, collected } = bench.collect();
        const living = reachable(shape, [...shape.roots, ...bench.revived]);
        const saved = garbage.filter((name) => living.has(name));
        expectRule(rule.REVIVED, 'alive afterwards', bench.toys.alive(), sorted(living));
        expectRule(rule.SURVIVORS, 'the survivors', sorted(survivors), sorted(saved));
        expectRule(rule.COLLECTED, 'collected', collected, garbage.length - saved.length);

        bench.toys.drop(...bench.revived);
        bench.collect();
        const again = bench.finalized.filter((name) => garbage.includes(name));
        expectRule(rule.ONCE, 'finalized again by a second collection', again, []);
      }),
    200,
  );

  kit.program('[B22] [B23] a revived object is collected later, in silence', 'comeback');
  kit.program('what a revived object holds lives on, finalized', 'passenger');
});

kit.task(4, () => {
  test('garbage is reported first, even if it is then revived', () =>
    onBench('a -> b -> a, *c', { finalizers: { a: revive } }, (bench) => {
      bench.collect();
      const expected = ['collectable a', 'collectable b', 'finalize a'];
      expectRule(rule.REPORTED, 'the steps', bench.steps, expected);
    }));

  test('saved garbage is finalized and counted, but not cleared', () =>
    onBench('a -> b -> a', { finalizers: { b: quiet } }, (bench) => {
      bench.heap.debug.flags = DEBUG_SAVEALL;
      const { collected, survivors } = bench.collect();
      expectRule(rule.SAVED, 'gc.garbage', bench.kept, ['a', 'b']);
      expectRule(rule.SAVED, 'the steps after the reports', bench.steps.slice(2), ['finalize b']);
      expectRule(rule.SURVIVORS, 'the survivors', survivors, ['a', 'b']);
      expectRule(rule.COLLECTED, 'collected', collected, 2);
    }));

  test('the flag is one bit among others', () => {
    for (const flags of [DEBUG_SAVEALL - 1, DEBUG_SAVEALL + 2]) {
      onBench('a -> a', {}, (bench) => {
        bench.heap.debug.flags = flags;
        bench.collect();
        const expected = flags > DEBUG_SAVEALL ? ['a'] : [];
        expectRule(rule.SAVED, `gc.garbage with flags of ${flags}`, bench.kept, expected);
      });
    }
  });

  kit.property('all but the revived is saved', scenes({ mostReviving: 1 }), (scene) =>
    onScene(scene, '3.14', (bench) => {
      const before = bench.toys.alive();
      bench.heap.debug.flags = DEBUG_SAVEALL;
      const { garbage } = bench.collect();
      const revived = reachable(parseShape(scene.shape), bench.revived);
      const dead = garbage.filter((name) => !revived.has(name));
      expectRule(rule.SAVED, 'gc.garbage', bench.kept, dead);
      expectRule(rule.SAVED, 'alive afterwards', bench.toys.alive(), before);
    }),
  );

  kit.program('[B21] an instance is saved in gc.garbage', 'save-instance');
  kit.program('[C9] so is a list that holds itself', 'save-list');
});

kit.task(5, () => {
  const version = '2.7';

  test('one finalizer is enough to leave a cycle stuck', () =>
    onBench('a -> b -> a, b -> c -> d', { version, finalizers: { b: quiet } }, (bench) => {
      const { collected, uncollectable, survivors } = bench.collect();
      expectRule(rule.STUCK, 'finalized', bench.finalized, []);
      expectRule(rule.STUCK, 'the survivors', survivors, ['b', 'a', 'c', 'd']);
      const reports = survivors.map((name) => `uncollectable ${name}`);
      expectRule(rule.STUCK, 'the reports', bench.steps, reports);
      expectRule(rule.KEPT, 'gc.garbage', bench.kept, ['b']);
      expectRule(rule.UNCOLLECTABLE, 'the tally', [collected, uncollectable], [0, 4]);
    }));

  test('the stuck do not take living objects with them', () =>
    onBench("a -> a -> *b, a -> 'x'", { version, finalizers: { a: quiet } }, (bench) => {
      expectRule(rule.STUCK, 'the survivors', bench.collect().survivors, ['a']);
    }));

  test('a stuck object may have no traverse slot', () =>
    onBench('a -> a -> b', { version, finalizers: { a: quiet } }, (bench) => {
      const toy = bench.toys.get('b');
      toy.type = { ...toy.type, traverse: undefined };
      expectRule(rule.STUCK, 'the survivors', bench.collect().survivors, ['a', 'b']);
    }));

  test('an object that only hangs off a cycle dies by its count', () =>
    onBench('a -> a -> b', { version, finalizers: { b: quiet } }, (bench) => {
      const { collected, uncollectable } = bench.collect();
      expectRule(rule.UNCOLLECTABLE, 'the tally', [collected, uncollectable], [1, 0]);
      expectRule(rule.STUCK, 'the steps', bench.steps, ['collectable a', 'clear a', 'finalize b']);
    }));

  test('an object that does not need finalizing is cleared without it', () =>
    onBench('a -> a', { version, finalizers: { a: quiet } }, (bench) => {
      const toy = bench.toys.get('a');
      toy.type = { ...toy.type, needsFinalizing: () => false };
      bench.collect();
      const expected = ['collectable a', 'clear a'];
      const operation = 'the first steps, when needsFinalizing is false';
      expectRule(rule.STUCK, operation, bench.steps.slice(0, 2), expected);
    }));

  test('DEBUG_SAVEALL keeps all of the stuck', () =>
    onBench('a -> b -> a', { version, finalizers: { a: quiet } }, (bench) => {
      bench.heap.debug.flags = DEBUG_SAVEALL;
      bench.collect();
      expectRule(rule.SAVED, 'gc.garbage', bench.kept, ['a', 'b']);
    }));

  kit.property(
    'what stays is the cycles that a finalizer leads to, and what they hold',
    scenes(),
    (scene) =>
      onScene(scene, version, (bench) => {
        const shape = parseShape(scene.shape);
        const { garbage, uncollectable } = bench.collect();
        const finalizing = garbage.filter((name) => scene.finalizing.includes(name));
        const uncleared = reachable(shape, [...shape.roots, ...finalizing]);
        const edges = shape.edges.filter(([from]) => uncleared.has(from));
        const living = keptByCounts({ ...shape, edges });
        const stuck = garbage.filter((name) => living.has(name));
        const kept = finalizing.filter((name) => living.has(name));
        expectRule(rule.STUCK, 'alive afterwards', bench.toys.alive(), sorted(living));
        expectRule(rule.UNCOLLECTABLE, 'uncollectable', uncollectable, stuck.length);
        expectRule(rule.KEPT, 'gc.garbage', bench.kept, kept);
      }),
    200,
  );

  kit.program('[C5] [C11] a stuck cycle can be found, and cut by hand', 'stuck');
  kit.program('[C6] [C7] a stored traceback is counted, but not freed', 'kept-traceback');
  kit.program('[C25] a generator that is paused in a try is stuck', 'generator-stuck');
});

kit.task(6, () => {
  const version = '3.7';

  test('one revival saves the bystanders too', () =>
    onBench('a -> b -> a, c -> c', { version, finalizers: { b: revive } }, (bench) => {
      const { survivors } = bench.collect();
      expectRule(rule.ALL_OR_NOTHING, 'the survivors', survivors, ['a', 'b', 'c']);
    }));

  test('garbage is counted even if a finalizer frees it', () =>
    onBench('a -> b -> a', { version, finalizers: { a: dropping('b') } }, (bench) => {
      bench.heap.weakrefs.clearGarbage = () => 10;
      const { collected } = bench.collect();
      expectRule(rule.FOUND, 'collected, with 10 freed weak references', collected, 12);
    }));

  kit.property('either all the garbage is freed, or none', scenes({ mostReviving: 2 }), (scene) =>
    onScene(scene, version, (bench) => {
      const { garbage, survivors, collected } = bench.collect();
      const saved = garbage.some((name) => scene.reviving.includes(name));
      expectRule(rule.ALL_OR_NOTHING, 'the survivors', survivors, saved ? garbage : []);
      expectRule(rule.FOUND, 'collected', collected, garbage.length);
    }),
  );

  kit.program('a bystander waits for the next collection on 3.7', 'bystander');
});
