import { HeapObject, NO_ADDRESS, type ObjectType, REGION_STEP, type Space } from '#given';
import { expectRule, fc, ruleBroken } from '#kit';
import { reachable } from '../../workbench/toys';
import { randomShapes } from '../../workbench/toys/random-shapes';
import { chapter, expectPacked, Graph, kit, names, newRegion } from './bench';
import * as rule from './rules';

const someNames = fc.subarray([...'abcdefgh'], { maxLength: 2 });
const sizes = fc.array(fc.integer({ min: 16, max: 3000 }), { minLength: 1, maxLength: 8 });
const sizedShapes = fc.tuple(randomShapes(), sizes);

/** The names that the roots lead to, oldest first. */
function living(graph: Graph): string[] {
  const alive = reachable(graph.shape, graph.roots);
  return names(graph.all).filter((name) => alive.has(name));
}

kit.task(1, () => {
  function traced(graph: Graph, outside: readonly string[] = []): string[] {
    const candidates = new Set(graph.all.filter(({ body }) => !outside.includes(body)));
    const roots = graph.roots.map((name) => graph.get(name));
    return names(chapter.trace(roots, candidates)).sort();
  }

  test.each([
    ['with no roots, nothing is reached', 'a -> b', ''],
    ['a root is reached, and all that it leads to', "*a -> b -> 'c', d -> a", 'abc'],
    ['a cycle is no obstacle, and no protection', '*a -> b -> a, c -> d -> c', 'ab'],
    ['every root counts', '*a -> b, *c -> d, e', 'abcd'],
  ])('%s', (_, shape, expected) => {
    expectRule(rule.REACHED, `trace of ${shape}`, traced(new Graph(shape)), [...expected]);
  });

  test('the trace stops at an object that is no candidate', () => {
    const reached = traced(new Graph('*a -> b -> c'), ['b']);
    expectRule(rule.REACHED, 'trace of *a -> b -> c, where b is no candidate', reached, ['a']);
  });

  test('a chain of 100,000 does not overflow the stack', () => {
    const type: ObjectType = {
      name: 'link',
      size: 32,
      isContainer: true,
      traverse: ({ body }, visit) => void (body !== null && visit(body as HeapObject)),
    };
    const links: HeapObject[] = [];
    while (links.length < 100_000)
      links.push(new HeapObject(type, NO_ADDRESS, 32, links.at(-1) ?? null));
    try {
      const { size } = chapter.trace(links.slice(-1), new Set(links));
      expectRule(rule.REACHED, 'the links reached', size, links.length);
    } catch (error) {
      if (!/call stack|recursion/.test(String(error))) throw error;
      ruleBroken(rule.NO_RECURSION, 'trace of a long chain', 'a result', 'a stack overflow');
    }
  });

  kit.property(
    'any graph is traced exactly, and once',
    fc.tuple(randomShapes(), someNames),
    ([shape, outside]) => {
      const graph = new Graph(shape);
      const inside = (name: string): boolean => !outside.includes(name);
      const edges = graph.shape.edges.filter((edge) => edge.every(inside));
      const expected = [...reachable({ ...graph.shape, edges }, graph.roots.filter(inside))].sort();
      expectRule(
        rule.REACHED,
        `trace, leaving out [${outside.join()}]`,
        traced(graph, outside),
        expected,
      );
      const holders = expected.filter((name) => graph.get(name).type.traverse !== undefined);
      expectRule(rule.ONCE, 'the objects traversed', graph.traversed.sort(), holders);
    },
  );
});

kit.task(2, () => {
  test('the unreachable are condemned, and then destroyed', () => {
    const graph = new Graph('a, b, c, d, *d -> a, b -> c -> b');
    const { survivors, dead } = chapter.reap(graph.all, graph);
    expectRule(rule.HOOKS, 'the calls', graph.calls, [
      'rootsAmong(a b c d)',
      'condemn(b c)',
      'destroy(b c)',
    ]);
    expectRule(rule.ORDER, 'survivors', names(survivors), ['a', 'd']);
    expectRule(rule.ORDER, 'dead', names(dead), ['b', 'c']);
  });

  test('an object that awaits its finalizer is spared, with all that it holds', () => {
    const graph = new Graph('a -> b -> c, *d');
    graph.finalizable = ['b'];
    const { survivors } = chapter.reap(graph.all, graph);
    expectRule(rule.SPARED, 'destroyed, of a -> b -> c with a finalizer on b', graph.destroyed, [
      'a',
    ]);
    expectRule(rule.ORDER, 'survivors', names(survivors), ['b', 'c', 'd']);
  });

  kit.property(
    'any graph is divided exactly',
    fc.tuple(randomShapes(), someNames),
    ([shape, finalizable]) => {
      const graph = new Graph(shape);
      graph.finalizable = finalizable;
      const all = names(graph.all);
      const alive = reachable(graph.shape, [...graph.roots, ...finalizable]);
      const { survivors, dead } = chapter.reap(graph.all, graph);
      const doomed = all.filter((name) => !alive.has(name));
      expectRule(
        rule.SPARED,
        `destroyed, with finalizers on [${finalizable.join()}]`,
        graph.destroyed,
        doomed,
      );
      expectRule(rule.ORDER, 'dead', names(dead), doomed);
      expectRule(
        rule.ORDER,
        'survivors',
        names(survivors),
        all.filter((name) => alive.has(name)),
      );
    },
  );
});

kit.task(3, () => {
  test("a dead object's block is used again", () => {
    const graph = new Graph('*a, b, *c');
    const { pools } = kit.heap();
    const space = graph.fill(new chapter.SweptSpace(pools, graph));
    expectRule(rule.ORDER, 'objects', names(space.objects), ['a', 'b', 'c']);
    space.collect();
    expectRule(
      rule.SWEPT,
      "the next block, which should be b's",
      pools.allocate(32),
      graph.get('b').address,
    );
  });

  kit.property(
    'the survivors keep their blocks, until they die too',
    sizedShapes,
    ([shape, sizes]) => {
      const graph = new Graph(shape, sizes);
      const heap = kit.heap();
      const space = graph.fill(new chapter.SweptSpace(heap.pools, graph));
      const addresses = graph.all.map(({ address }) => address);
      expectRule(
        'Each object gets a block',
        'distinct addresses',
        new Set(addresses).size,
        addresses.length,
      );
      const blockOf = ({ size }: HeapObject): number =>
        size > 512 ? size : Math.ceil(size / 16) * 16;

      for (const roots of [graph.roots, []]) {
        graph.roots = roots;
        space.collect();
        expectRule(rule.ORDER, 'objects after collect()', names(space.objects), living(graph));
        const bytes = space.objects.reduce((sum, object) => sum + blockOf(object), 0);
        expectRule(rule.SWEPT, 'bytes in use after collect()', heap.usage().liveBytes, bytes);
        const moved = space.objects.filter(
          (object) => object.address !== addresses[graph.all.indexOf(object as HeapObject<string>)],
        );
        expectRule(rule.SWEPT, 'the objects that moved', names(moved), []);
      }
    },
  );
});

kit.task(4, () => {
  const LARGEST = 2000;

  function nurseryOf(graph: Graph) {
    const region = newRegion();
    const promoted: HeapObject[] = [];
    const old: Space = {
      objects: promoted,
      add: (object) => void promoted.push(object),
      collect: () =>
        ruleBroken(
          'A minor collection leaves the old space alone',
          'collect()',
          'no call',
          'old.collect()',
        ),
    };
    const nursery = graph.fill(new chapter.Nursery(region, old, graph, LARGEST));
    return { region, promoted, nursery };
  }

  test('bump puts objects side by side, whatever their sizes', () => {
    const { all } = new Graph('a, b, c', [28, 64, 5000]);
    const region = newRegion();
    for (const object of all) chapter.bump(region, object);
    expectPacked('after bumping 28, 64 and 5000 bytes', region, all);
  });

  test('a large object is born old', () => {
    const { nursery, promoted } = nurseryOf(new Graph('a, b', [LARGEST, LARGEST + 1]));
    expectRule(rule.LARGE, `the old space, after ${LARGEST} bytes and one more`, names(promoted), [
      'b',
    ]);
    expectRule(rule.LARGE, 'the nursery', names(nursery.objects), ['a']);
  });

  test('survivors are promoted, and the next object starts again at the bottom', () => {
    const graph = new Graph('a, b, *c -> a');
    const { nursery, region, promoted } = nurseryOf(graph);
    nursery.collect();
    expectRule(rule.ORDER, 'promoted, of a, b, *c -> a', names(promoted), ['a', 'c']);
    expectRule(rule.EMPTY, 'objects after collect()', names(nursery.objects), []);
    expectRule(rule.EMPTY, 'top - start after collect()', region.top - region.start, 0);
    expectRule(rule.STAYS_MAPPED, 'end - start', region.end - region.start, REGION_STEP);
    const next = new Graph('d').all;
    nursery.add(next[0]);
    expectPacked('after collect() and add(d)', region, next);
  });

  kit.property('any nursery promotes exactly its survivors', sizedShapes, ([shape, sizes]) => {
    const graph = new Graph(
      shape,
      sizes.map((size) => Math.min(size, LARGEST)),
    );
    const { nursery, region, promoted } = nurseryOf(graph);
    expectPacked('after add', region, graph.all);
    nursery.collect();
    expectRule(rule.ORDER, 'promoted', names(promoted), living(graph));
    expectRule(rule.EMPTY, 'objects after collect()', names(nursery.objects), []);
  });
});

kit.task(5, () => {
  test('the survivors slide down, in order', () => {
    const graph = new Graph('a, b, c, *d -> b', [32, 48, 16, 24]);
    const region = newRegion();
    const space = graph.fill(new chapter.CompactedSpace(region, graph));
    expectPacked('after add', region, graph.all);
    space.collect();
    expectRule(rule.ORDER, 'objects after collect()', names(space.objects), ['b', 'd']);
    expectPacked('after collect()', region, space.objects);
  });

  kit.property('any space ends packed, with the rest unmapped', sizedShapes, ([shape, sizes]) => {
    const graph = new Graph(shape, sizes);
    const region = newRegion();
    const space = graph.fill(new chapter.CompactedSpace(region, graph));
    for (const roots of [graph.roots, graph.roots.slice(1)]) {
      graph.roots = roots;
      space.collect();
      expectRule(rule.ORDER, 'objects after collect()', names(space.objects), living(graph));
      expectPacked('after collect()', region, space.objects);
      const steps = Math.ceil((region.top - region.start) / REGION_STEP);
      expectRule(rule.UNMAPPED, 'end - start', region.end - region.start, steps * REGION_STEP);
    }
  });
});
