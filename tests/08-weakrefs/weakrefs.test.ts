import { isTracked } from '#given';
import { expectRule, fc, VERSIONS } from '#kit';
import { parseShape, reachable } from '../../workbench/toys';
import { randomShapes } from '../../workbench/toys/random-shapes';
import { type Bench, CALLING, kit, onBench, requests } from './bench';
import * as rule from './rules';

/** Makes weak references to `a`, in order, each with the callback `f`. */
function watch({ refs }: Bench, ...names: string[]): void {
  for (const name of names) refs.create(name, 'a', CALLING);
}

/** Runs a check while an object's count is zero, as it is while it waits in the trashcan. */
function whileDying(object: { refcount: number }, check: () => void): void {
  const { refcount } = object;
  object.refcount = 0;
  check();
  object.refcount = refcount;
}

kit.task(1, () => {
  test('a weak reference finds its referent, and leaves its count alone', () =>
    onBench('*a', (bench) => {
      const r = bench.refs.create('r', 'a');
      expectRule(rule.CHAIN, 'get(r)', bench.target('r'), 'a');
      expectRule(rule.OWNS, 'a.refcount after create and get', bench.toys.get('a').refcount, 1);
      expectRule(
        rule.TRACKED,
        'r.refcount and isTracked(r)',
        [r.refcount, isTracked(r)],
        [1, true],
      );
    }));

  test('it owns its callback until it is freed', () =>
    onBench('*a', (bench) => {
      const f = bench.toys.get('f');
      watch(bench, 'r');
      expectRule(rule.OWNS, 'f.refcount after create', f.refcount, 2);
      bench.refs.drop('r');
      expectRule(rule.OWNS, 'f.refcount after r is freed', f.refcount, 1);
      expectRule(rule.CALLED, 'the calls', bench.refs.calls, []);
    }));

  test('the newest is first in the chain', () =>
    onBench('*a', (bench) => {
      const { heap, refs, toys } = bench;
      watch(bench, 'r', 's', 't');
      expectRule(rule.ORDER, 'the chain of a', bench.chainOf('a'), ['t', 's', 'r']);
      const listed = heap.weakrefs.referencesTo(toys.get('a')).map((each) => refs.nameOf(each));
      expectRule(rule.ORDER, 'referencesTo(a)', listed, ['t', 's', 'r']);
    }));

  test('detach closes the gap, and may be repeated', () =>
    onBench('*a', (bench) => {
      watch(bench, 'r', 's', 't');
      const s = bench.refs.get('s');
      for (const time of ['once', 'twice']) {
        bench.heap.weakrefs.detach(s);
        const { referent, previousRef, nextRef, callback } = s.body;
        const fields = [referent, previousRef, nextRef, callback];
        expectRule(rule.CHAIN, `the chain after detach(s) ${time}`, bench.chainOf('a'), ['t', 'r']);
        expectRule(rule.CHAIN, 'the four fields of s', fields, [null, null, null, null]);
        expectRule(rule.OWNS, 'f.refcount', bench.toys.get('f').refcount, 3);
      }
    }));

  test('detach drops the callback last', () =>
    onBench("*a, *'g'", (bench) => {
      const r = bench.refs.create('r', 'a', { callback: 'g' });
      bench.toys.drop('g');
      bench.toys.get('g').body.onDealloc = () => {
        expectRule(rule.CHAIN, 'the chain as the callback dies', bench.chainOf('a'), []);
        expectRule(rule.OWNS, 'r.callback as the callback dies', r.body.callback, null);
      };
      bench.heap.weakrefs.detach(r);
      expectRule(rule.OWNS, 'freed by detach(r)', bench.toys.freed, ['g']);
    }));

  test('a dying referent is not handed out, nor is a dying reference', () =>
    onBench('*a', (bench) => {
      const a = bench.toys.get('a');
      watch(bench, 'r', 's');
      whileDying(a, () => expectRule(rule.DYING, 'get(r)', bench.target('r'), null));
      whileDying(bench.refs.get('s'), () => {
        const listed = bench.heap.weakrefs.referencesTo(a).map((each) => bench.refs.nameOf(each));
        expectRule(rule.DYING, 'referencesTo(a) while s is dying', listed, ['r']);
      });
    }));

  test('an immortal referent is alive', () =>
    onBench('*a', (bench) => {
      watch(bench, 'r');
      bench.heap.counts.makeImmortal(bench.toys.get('a'));
      expectRule('Only a count of zero means dying', 'get(r)', bench.target('r'), 'a');
    }));

  kit.property(
    'a chain stays whole as references come and go',
    fc.array(fc.oneof(fc.constant('create' as const), fc.nat(5)), { maxLength: 30, size: 'max' }),
    (steps) =>
      onBench('*a', (bench) => {
        const chain: string[] = [];
        steps.forEach((step, index) => {
          if (step === 'create') {
            watch(bench, `r${index}`);
            chain.unshift(`r${index}`);
          } else if (chain.length > 0) {
            bench.refs.drop(chain.splice(step % chain.length, 1)[0]);
          }
          expectRule(rule.CHAIN, `the chain after step ${index}`, bench.chainOf('a'), chain);
        });
      }),
  );
});

kit.task(2, () => {
  for (const kind of ['ref', 'proxy'] as const) {
    test(`a second request for a ${kind} gets the first`, () =>
      onBench('*a', ({ refs }) => {
        const r = refs.create('r', 'a', { kind });
        const second = refs.nameOf(refs.create('s', 'a', { kind }));
        expectRule(rule.SHARED, 'the second result', second, 'r');
        expectRule(rule.TRACKED, 'r.refcount, with two owners', r.refcount, 2);
      }));
  }

  test('a callback, a subclass or another kind gets a reference of its own', () =>
    onBench('*a', (bench) => {
      const { refs } = bench;
      refs.create('calling', 'a', CALLING);
      refs.create('proxy', 'a', { kind: 'proxy' });
      refs.create('sub1', 'a', { kind: 'subclass' });
      refs.create('ref', 'a');
      refs.create('sub2', 'a', { kind: 'subclass' });
      refs.create('calling2', 'a', CALLING);
      expectRule(rule.SHARED, 'references made', refs.byName.size, 6);
      const expected = ['ref', 'proxy', 'calling2', 'sub2', 'sub1', 'calling'];
      expectRule(rule.ORDER, 'the chain of a', bench.chainOf('a'), expected);
    }));

  test('a dying reference is not shared', () =>
    onBench('*a', ({ refs }) =>
      whileDying(refs.create('r', 'a'), () => {
        expectRule(rule.DYING, 'create while r is dying', refs.nameOf(refs.create('s', 'a')), 's');
      }),
    ));

  kit.property('any requests leave the chain in order', fc.array(requests), (all) =>
    onBench('*a', (bench) => {
      const shared = new Map<string | undefined, string>();
      const others: string[] = [];
      all.forEach((request, index) => {
        const name = `r${index}`;
        const { kind, callback } = request;
        const isShared = callback === undefined && kind !== 'subclass';
        if (!isShared) others.unshift(name);
        else if (!shared.has(kind)) shared.set(kind, name);
        const result = bench.refs.nameOf(bench.refs.create(name, 'a', request));
        expectRule(rule.SHARED, `request ${index}`, result, isShared ? shared.get(kind) : name);
      });
      const front = ['ref', 'proxy'].flatMap((kind) => shared.get(kind) ?? []);
      expectRule(rule.ORDER, 'the chain of a', bench.chainOf('a'), [...front, ...others]);
    }),
  );
});

kit.task(3, () => {
  test('clearSilently kills the references, and leaves them their callbacks', () =>
    onBench('*a', (bench) => {
      watch(bench, 'r', 's');
      bench.heap.weakrefs.clearSilently(bench.toys.get('a'));
      expectRule(rule.CHAIN, 'references with a referent', bench.hooked(), []);
      expectRule(rule.CHAIN, 'the chain of a', bench.chainOf('a'), []);
      expectRule(rule.CALLED, 'the calls', bench.refs.calls, []);
      expectRule(rule.OWNS, 'f.refcount', bench.toys.get('f').refcount, 3);
    }));

  test('callbacks run newest first', () =>
    onBench('*a', (bench) => {
      bench.refs.create('plain', 'a');
      watch(bench, 'r', 's');
      bench.toys.drop('a');
      expectRule(rule.CALL_ORDER, 'the calls after drop(a)', bench.refs.calls, ['f(s)', 'f(r)']);
      expectRule(rule.CHAIN, 'references with a referent', bench.hooked(), []);
    }));

  test('each callback finds every reference dead', () =>
    onBench('*a', (bench) => {
      watch(bench, 'r', 's');
      bench.refs.onCall = (name) =>
        expectRule(rule.DEAD_FIRST, `with a referent during f(${name})`, bench.hooked(), []);
      bench.toys.drop('a');
      expectRule(rule.CALLED, 'the number of calls', bench.refs.calls.length, 2);
    }));

  test('a reference gives up its callback', () =>
    onBench('*a', (bench) => {
      const r = bench.refs.create('r', 'a', CALLING);
      bench.toys.drop('a');
      const counts = { f: bench.toys.get('f').refcount, r: r.refcount };
      expectRule(rule.RELEASED, 'the counts after drop(a)', counts, { f: 1, r: 1 });
      expectRule(rule.RELEASED, 'r.callback', r.body.callback, null);
    }));

  test('a callback may drop its own reference, and the next one', () =>
    onBench('*a', (bench) => {
      const { refs } = bench;
      watch(bench, 'r', 's');
      refs.onCall = (name) => name === 's' && ['s', 'r'].forEach((each) => refs.drop(each));
      bench.toys.drop('a');
      expectRule(rule.CALLED, 'the calls', refs.calls, ['f(s)', 'f(r)']);
      expectRule(`${rule.RELEASED}, last first`, 'freed', refs.freed, ['r', 's']);
    }));

  test('a dying reference is cleared, but not called', () =>
    onBench('*a', (bench) => {
      watch(bench, 'r', 's');
      whileDying(bench.refs.get('s'), () => bench.toys.drop('a'));
      expectRule(rule.DYING, 'the calls while s is dying', bench.refs.calls, ['f(r)']);
      expectRule(rule.CHAIN, 'references with a referent', bench.hooked(), []);
    }));

  kit.property(
    'a death calls just the references that are still held',
    fc.array(fc.tuple(requests, fc.boolean())),
    (all) =>
      onBench('*a', (bench) => {
        const due: string[] = [];
        all.forEach(([request, held], index) => {
          const reference = bench.refs.create(`r${index}`, 'a', request);
          if (!held) bench.heap.counts.decref(reference);
          else if (request.callback) due.unshift(`f(r${index})`);
        });
        bench.toys.drop('a');
        expectRule(rule.CALLED, 'the calls', bench.refs.calls, due);
        expectRule(rule.CHAIN, 'references with a referent', bench.hooked(), []);
        expectRule(rule.RELEASED, 'f.refcount', bench.toys.get('f').refcount, 1);
      }),
  );
});

kit.task(4, () => {
  test('a reference from outside is cleared and called', () =>
    onBench('a -> a, *b', (bench) => {
      watch(bench, 'r');
      bench.refs.create('plain', 'a');
      bench.refs.create('other', 'b', CALLING);
      const { freed, survivors, garbage } = bench.clearGarbage();
      expectRule(rule.CALLED, 'the calls', bench.refs.calls, ['f(r)']);
      expectRule(rule.CHAIN, 'references with a referent', bench.hooked(), ['other']);
      expectRule(rule.SURVIVORS, 'freed and survivors', [freed, survivors], [0, ['r']]);
      expectRule(rule.RELEASED, 'r.refcount', bench.refs.get('r').refcount, 1);
      expectRule(rule.OWNS, 'f.refcount, as r keeps its callback', bench.toys.get('f').refcount, 3);
      expectRule('The garbage stays in its list', 'the garbage', garbage, ['a']);
    }));

  test('a reference that is garbage too is cleared, but not called', () => {
    for (const version of VERSIONS) {
      const check = (bench: Bench) => {
        watch(bench, 'r');
        bench.refs.giveTo('a', 'r');
        bench.clearGarbage();
        expectRule(rule.CALLED, `the calls on ${version}`, bench.refs.calls, []);
        expectRule(rule.CHAIN, 'references with a referent', bench.hooked(), []);
      };
      onBench('a -> a', check, version);
    }
  });

  test('a callback cannot reach other garbage through another reference', () =>
    onBench('a -> b -> a', (bench) => {
      watch(bench, 'r');
      bench.refs.create('s', 'b');
      bench.refs.onCall = () =>
        expectRule(rule.DEAD_FIRST, 'get(s) during f(r)', bench.target('s'), null);
      bench.clearGarbage();
      expectRule(rule.CALLED, 'the calls', bench.refs.calls, ['f(r)']);
    }));

  test('a reference that its callback drops is counted', () =>
    onBench('a -> a', (bench) => {
      const { refs } = bench;
      watch(bench, 'r', 's', 't');
      refs.onCall = (name) => name === 't' && ['t', 'r'].forEach((each) => refs.drop(each));
      const { freed, survivors } = bench.clearGarbage();
      expectRule(rule.CALL_ORDER, 'the calls', refs.calls, ['f(t)', 'f(s)', 'f(r)']);
      expectRule(rule.SURVIVORS, 'freed and survivors', [freed, survivors], [2, ['s']]);
    }));

  for (const version of VERSIONS) {
    test(`a garbage reference to a living object (${version})`, () => {
      const check = (bench: Bench) => {
        watch(bench, 'r');
        bench.refs.giveTo('b', 'r');
        bench.clearGarbage();
        const expected = version === '2.7' || version === '3.7' ? ['r'] : [];
        expectRule(rule.UNREACHABLE, `the chain of a on ${version}`, bench.chainOf('a'), expected);
        expectRule(rule.OWNS, 'f.refcount', bench.toys.get('f').refcount, 2);
      };
      onBench('*a, b -> b', check, version);
    });
  }

  kit.property(
    'a collection calls just the living references to garbage',
    fc.tuple(randomShapes(), fc.array(fc.tuple(fc.nat(7), fc.option(fc.nat(7), { freq: 2 })))),
    ([graph, links]) => {
      // The toys of a random shape are called a to h, and the bench has an f of its own.
      const text = graph.replaceAll('f', 'z');
      onBench(text, (bench) => {
        const { toys, refs } = bench;
        const living = reachable(parseShape(text));
        const nodes = toys.alive().filter((name) => toys.get(name).type.clear);
        if (nodes.length === 0) return;
        const made = links.map(([to, from], index) => {
          const [name, referent] = [`r${index}`, nodes[to % nodes.length]];
          const owner = from === null ? null : nodes[from % nodes.length];
          refs.create(name, referent, CALLING);
          if (owner !== null) refs.giveTo(owner, name);
          return { name, referent, lives: owner === null || living.has(owner) };
        });

        const { garbage } = bench.clearGarbage();
        const held = made.filter(({ lives }) => lives);
        const due = garbage.flatMap((dead) => held.filter((r) => r.referent === dead).reverse());
        const calls = due.map(({ name }) => `f(${name})`);
        const hooked = held.filter(({ referent }) => living.has(referent)).map(({ name }) => name);
        expectRule(rule.CALLED, 'the calls', refs.calls, calls);
        expectRule(rule.CHAIN, 'references with a referent', bench.hooked(), hooked);
      });
    },
    200,
  );

  kit.program('a weak reference lets its object go', 'watcher');
  kit.program('[A3] [A4] a weak reference is listed, but not counted', 'uncounted');
  kit.program('plain references are shared, and come first', 'shared');
  kit.program('a dead proxy raises an error', 'proxy');
  kit.program('a reference that nobody keeps is never called back', 'unkept');
  kit.program('[A8] a callback can keep a set tidy', 'roster');
  kit.program('[C10] a weak reference to itself makes no cycle', 'weak-self');
  kit.program('callbacks come after __del__, except on 2.7', 'farewells');
  kit.program('in a cycle they come before it', 'two-deaths');
  kit.program('a revived object does not get its references back', 'revived');
  kit.program('a reference that removes itself is counted', 'self-removing');
});
