import { expectRule, fc, ruleBroken } from '#kit';
import { parseShape, reachable } from '../../workbench/toys';
import { randomShapes } from '../../workbench/toys/random-shapes';
import { finder, kit, ringOf, Sketch, withoutRecursion } from './bench';
import { testCure } from './cures';
import { testRecipes } from './recipes';
import * as rule from './rules';

const LONG_RING = 200_000;

/** The knots among some one-letter names, or among all, each as its members' letters in order. */
function knotsIn(shape: string, among?: string): string[] {
  const sketch = Sketch.of(shape);
  const objects = sketch.objects.filter((object) => among?.includes(sketch.nameOf(object)) ?? true);
  const knots = finder.findCycles(sketch, objects);
  const spelt = knots.map((knot) => knot.map((object) => sketch.nameOf(object)).sort());
  return spelt.map((letters) => letters.join('')).sort();
}

kit.task(1, () => {
  test.each([
    ['two objects that hold each other', rule.KNOT, 'a -> b -> a', ['ab']],
    ['an object that holds itself', rule.ALONE, 'a -> a', ['a']],
    ['an object that holds nothing', rule.ALONE, 'a', []],
    ['a chain has no knot', rule.KNOT, 'a -> b -> c', []],
    [
      'what holds a cycle, or hangs off it, is outside',
      rule.KNOT,
      'a -> b -> c -> b, c -> d',
      ['bc'],
    ],
    ['cycles that share an object are one knot', rule.KNOT, 'a -> b -> a, b -> c -> b', ['abc']],
    ['a one-way bridge joins nothing', rule.KNOT, 'a -> b -> a, b -> c -> d -> c', ['ab', 'cd']],
    ['nor does one that points back', rule.KNOT, 'a -> b -> a, c -> d -> c, d -> a', ['ab', 'cd']],
    ['two ways to one object are no cycle', rule.KNOT, 'a -> b, a -> c -> b', []],
    ['whichever way is listed first', rule.KNOT, 'a -> b -> c, a -> c', []],
    ['a reference may be repeated', rule.KNOT, 'a -> b -> a -> b', ['ab']],
  ])('%s', (_, broken, shape, knots) => {
    expectRule(broken, `findCycles on ${shape}`, knotsIn(shape), knots);
  });

  test('a way round through an object that is not listed does not count', () => {
    const knots = knotsIn('a -> b -> c -> a, b -> b', 'ab');
    expectRule(rule.KNOT, 'findCycles among a and b, on a -> b -> c -> a, b -> b', knots, ['b']);
  });

  kit.property(
    'the knots are the objects that lead to each other',
    randomShapes({ largest: 10 }),
    (text) => {
      const shape = parseShape(text);
      const leads = (from: string, to: string) =>
        shape.edges.some((edge) => edge[0] === from && reachable(shape, [edge[1]]).has(to));
      const names = shape.objects.map(({ name }) => name).sort();
      const knots = names.map((a) => names.filter((b) => leads(a, b) && leads(b, a)).join(''));
      const expected = [...new Set(knots)].filter((knot) => knot !== '').sort();
      expectRule(rule.KNOT, 'findCycles', knotsIn(text), expected);
    },
    200,
  );

  test('a ring of 200,000', () => {
    const ring = ringOf(LONG_RING);
    const operation = 'findCycles on a ring of 200,000';
    const knots = withoutRecursion(operation, () => finder.findCycles(ring, ring.objects));
    const sizes = knots.map((knot) => knot.length);
    expectRule(rule.KNOT, `the sizes of the knots from ${operation}`, sizes, [LONG_RING]);
  });
});

/** The names along the path to an object, which is first checked to be a real one. */
function pathIn(shape: string, target: string): string[] | null {
  const sketch = Sketch.of(shape);
  const path = finder.retainingPath(sketch, sketch.get(target));
  if (path === null) return null;
  const { root, edges } = path;
  const operation = `retainingPath to ${target} on ${shape}`;
  const isRoot = sketch.rootList.some(
    (one) => one.label === root.label && one.object === root.object,
  );
  expectRule(rule.SHORTEST, `whether ${operation} starts at a root`, isRoot, true);
  const names = [root.object, ...edges.map(({ to }) => to)].map((one) => sketch.nameOf(one));
  const joinsUp = edges.every(({ from }, index) => sketch.nameOf(from) === names[index]);
  if (!joinsUp || names.at(-1) !== target) {
    const steps = edges.map(({ from, to }) => `${sketch.nameOf(from)} -> ${sketch.nameOf(to)}`);
    const expected = `edges in order from ${names[0]} to ${target}`;
    ruleBroken(rule.SHORTEST, operation, expected, steps.join(', ') || 'no edges');
  }
  const isReal = edges.every((edge) => sketch.objects[edge.from.address].body.includes(edge));
  expectRule(rule.SHORTEST, `whether ${operation} has the graph's own edges`, isReal, true);
  return names;
}

kit.task(2, () => {
  test.each([
    ['a root may hold the target itself', '*t', ['t']],
    ['the edges come in order from the root', '*a -> b -> c -> t', ['a', 'b', 'c', 't']],
    ['garbage has no path', '*a, t -> u -> t, t -> a', null],
    ['a cycle on the way is no trap', '*a -> b -> a, b -> c -> t', ['a', 'b', 'c', 't']],
    ['nor is one that leads nowhere', '*a -> b -> a, t', null],
    [
      'the short way wins when it is listed last',
      '*a -> b -> c -> t, a -> d -> t',
      ['a', 'd', 't'],
    ],
    ['and when it is listed first', '*a -> d -> t, a -> b -> c -> t', ['a', 'd', 't']],
    ['the nearest root wins', '*a -> b -> t, *c -> t', ['c', 't']],
    ['a root that another root leads to is still a root', '*a -> b -> t, *b', ['b', 't']],
  ])('%s', (_, shape, names) => {
    expectRule(rule.SHORTEST, `retainingPath to t on ${shape}`, pathIn(shape, 't'), names);
  });

  kit.property(
    'a path is as short as any',
    fc.tuple(randomShapes({ largest: 10 }), fc.nat()),
    ([text, pick]) => {
      const { objects, edges, roots } = parseShape(text);
      const target = objects[pick % objects.length].name;
      let within = roots;
      let distance = 0;
      for (; !within.includes(target) && distance < objects.length; distance++)
        within = [...new Set(edges.filter(([from]) => within.includes(from)).map(([, to]) => to))];
      const path = pathIn(text, target);
      const expected = within.includes(target) ? distance : null;
      expectRule(rule.SHORTEST, `the edges to ${target}`, path && path.length - 1, expected);
    },
    200,
  );

  test('the far side of a ring of 200,000', () => {
    const ring = ringOf(LONG_RING);
    const operation = 'retainingPath to the last of a ring of 200,000';
    const last = ring.objects[LONG_RING - 1];
    const path = withoutRecursion(operation, () => finder.retainingPath(ring, last));
    expectRule(rule.SHORTEST, `the edges from ${operation}`, path?.edges.length, LONG_RING - 1);
  });

  // To a finder, the versions in between are much like these two.
  testRecipes(['2.7', '3.14']);
});

kit.task(3, () => testCure('callbacks.py'));
kit.task(4, () => testCure('tracebacks.py'));
kit.task(5, () => testCure('generators.py'));
kit.task(6, () => testCure('weak_keys.py'));
