import type { ObjectType } from '#given';
import { expectRule } from '#kit';
import type { Collector } from '../../workbench/heap/collectors';
import { cratesCurve, heapWith, kit, printed, program, testIndifference } from './bench';
import * as rule from './rules';

const MIB = 2 ** 20;

const INTROSPECTION = `
import gc, sys
def attempt(call):
    try:
        print(call())
    except Exception as error:
        print(type(error).__name__)
print(hasattr(sys, "getrefcount"))
attempt(lambda: sys.getsizeof(1))
attempt(lambda: gc.get_threshold())
attempt(gc.collect)
`;

const LATE_NEWS = `
import gc, time, weakref
news = []
class Guest(object):
    def __del__(self):
        news.append("finalizer")
guest = Guest()
guest.me = guest
watcher = weakref.ref(guest, lambda _: news.append("callback"))
del guest
gc.collect()
print("%s %s" % (watcher(), news))
time.sleep(1)
print(news)
gc.collect()
print(news)
`;

const REVIVAL = `
import gc, time
saved = []
class Guest(object):
    def __del__(self):
        saved.append(self)
guest = Guest()
guest.coat = ["red" * 2]
del guest
for _ in range(3):
    gc.collect()
print(saved.pop().coat)
for _ in range(3):
    gc.collect()
print(len(saved))
`;

const WEAK_SET = `
import gc, weakref
class Guest(object):
    pass
guest = Guest()
guests = weakref.WeakSet([guest, Guest()])
print(len(guests))
del guest
print(len(guests))
gc.collect()
print(len(guests))
`;

/** Python 2.7 is the language that both real interpreters were seen to run. */
function expectLines(collector: Collector, source: string | Uint8Array, expected: string[]): void {
  const broken = collector === 'nursery' ? rule.PYPY : rule.JYTHON;
  for (const version of ['2.7', '3.14'] as const) {
    expectRule(
      broken,
      `the output on ${version}`,
      printed(heapWith(collector, version), source),
      expected,
    );
  }
}

/** The mapped bytes with 20,000 objects, and again once all but every hundredth are collected. */
function thinOut(collector: Collector): [before: number, after: number] {
  const heap = heapWith(collector, '3.9');
  const type: ObjectType = { name: 'label', size: 256, isContainer: false };
  const labels = Array.from({ length: 20_000 }, () => heap.counts.create(type, null));
  heap.thresholds.collect(2);
  const before = heap.usage().mappedBytes;
  labels.forEach((label, index) => index % 100 !== 0 && heap.counts.decref(label));
  heap.thresholds.collect(2);
  return [before, heap.usage().mappedBytes];
}

kit.task(4, () => {
  testIndifference('nursery');

  test('tiny objects wait and heavy cycles go, where CPython does the opposite', () => {
    const { source, recordings } = program('race');
    expectLines('nursery', source, [
      'of 10 bytes: most are left',
      'of 100000 bytes: most are gone',
    ]);
    for (const { version, output } of recordings) {
      const lines = printed(heapWith('cpython', version), source);
      const recorded = output!.trimEnd().split('\n');
      expectRule('A program prints what real CPython prints', 'race.py', lines, recorded);
    }
  });

  test('[A20] there is no getrefcount, and gc.collect() returns None', () =>
    expectLines('nursery', INTROSPECTION, ['False', 'TypeError', 'AttributeError', 'None']));

  test('[A20] an object and its weak reference outlive the last del', () =>
    expectLines('nursery', program('farewell').source, [
      'after del: here',
      'goodbye',
      'after collect: gone',
    ]));

  test('[A20] a cycle is finalized, and its callback waits for the next collection', () =>
    expectLines('nursery', LATE_NEWS, [
      "None ['finalizer']",
      "['finalizer']",
      "['finalizer', 'callback']",
    ]));

  test('[A20] a WeakSet shrinks only at a collection', () =>
    expectLines('nursery', WEAK_SET, ['2', '2', '0']));

  test('a finalizer can revive its object whole, and runs once', () =>
    expectLines('nursery', REVIVAL, ["['redred']", '0']));

  test("[A20] memory stays low, where CPython's is a tall sawtooth", () => {
    const [peak, cpython] = [
      Math.max(...cratesCurve('nursery')),
      Math.max(...cratesCurve('cpython')),
    ];
    expectRule(
      rule.PYPY,
      `a peak of ${peak} bytes is under half of ${cpython}`,
      peak > 0 && peak < cpython / 2,
      true,
    );
  });

  test('a builtin that makes garbage with no safe point does not fill memory', () => {
    const heap = heapWith('nursery', '3.14', { nurserySize: 4096 });
    const lines = printed(heap, 'print(sum(range(20000)))');
    expectRule(rule.SAME, 'sum(range(20000))', lines, ['199990000']);
    const { collections } = heap.thresholds.statistics[0];
    expectRule(rule.EMPTY, `${collections} minor collections are over 50`, collections > 50, true);
  });
});

kit.task(5, () => {
  testIndifference('compacting');

  test('[A21] there is no getrefcount or getsizeof, and gc.collect() returns -2', () =>
    expectLines('compacting', INTROSPECTION, [
      'False',
      'AttributeError',
      'NotImplementedError',
      '-2',
    ]));

  test('[A21] an object and its weak reference outlive the last del', () => {
    const lines = printed(heapWith('compacting', '2.7'), program('farewell').source);
    expectRule(rule.JYTHON, 'programs/farewell.py', lines, [
      'after del: here',
      'after collect: gone',
      'goodbye',
    ]);
  });

  test('[A21] the finalizer and callback of a cycle come some time after the collection', () =>
    expectLines('compacting', LATE_NEWS, [
      'None []',
      "['finalizer', 'callback']",
      "['finalizer', 'callback']",
    ]));

  test('a finalizer can revive its object whole, and runs once', () =>
    expectLines('compacting', REVIVAL, ["['redred']", '0']));

  test('[A21] mapped memory is a staircase that does not fall', () => {
    const curve = cratesCurve('compacting');
    expectRule(
      rule.JYTHON,
      'mapped bytes at each collection',
      curve,
      [...curve].sort((a, b) => a - b),
    );
    expectRule(
      rule.JYTHON,
      'the last is over five times the first',
      curve.at(-1)! > 5 * curve[0],
      true,
    );
  });

  test('compaction shrinks a fragmented heap that pymalloc cannot', () => {
    for (const collector of ['cpython', 'nursery'] as const) {
      const [before, after] = thinOut(collector);
      expectRule(
        'One object keeps its whole arena',
        `mapped bytes under ${collector}`,
        after,
        before,
      );
    }
    const [before, after] = thinOut('compacting');
    expectRule(rule.MAPPED, `${before} bytes are over 4 MiB`, before > 4 * MIB, true);
    // 200 survivors of 256 bytes need 13 steps of 4096.
    expectRule(rule.UNMAPPED, 'mapped bytes under compacting', after, 13 * 4096);
  });
});
