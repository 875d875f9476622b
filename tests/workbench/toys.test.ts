import fc from 'fast-check';
import { PROFILES } from '#given';
import { assemble, type AssembledHeap } from '../../workbench/heap/assemble';
import { REFERENCE } from '../../workbench/heap/reference';
import {
  chain,
  formatShape,
  keptByCounts,
  parseShape,
  reachable,
  ring,
  Toys,
} from '../../workbench/toys';
import { randomShapes } from '../../workbench/toys/random-shapes';

const newHeap = () => assemble(REFERENCE, PROFILES['3.9']);

describe('shapes', () => {
  test('name their kinds, edges and roots', () => {
    expect(parseShape("*a -> (t) -> 'x', *t")).toEqual({
      objects: [
        { name: 'a', kind: 'node' },
        { name: 't', kind: 'tuple' },
        { name: 'x', kind: 'atom' },
      ],
      edges: [
        ['a', 't'],
        ['t', 'x'],
      ],
      roots: ['a', 't'],
    });
    expect(() => parseShape('a > b')).toThrow('"a > b" in "a > b" is not a toy.');
  });

  test('survive being written and read', () => {
    const roundTrip = fc.property(randomShapes(), (text) => formatShape(parseShape(text)) === text);
    expect(fc.check(roundTrip, { seed: 1991 }).counterexample).toBeNull();
  });

  test('have oracles for tracing and for counting', () => {
    const shape = parseShape('*a -> b, c -> d -> e -> d, e -> f');
    expect(reachable(shape)).toEqual(new Set('ab'));
    expect(keptByCounts(shape)).toEqual(new Set('abdef'));
  });
});

describe('toys', () => {
  type Mistake = (toys: Toys, heap: AssembledHeap) => void;
  const mistakes: [string, Mistake][] = [
    ['dead was counted after its block was freed.', (toys) => toys.drop('dead')],
    [
      'dead was counted after its block was freed.',
      (toys) => toys.link(toys.get('a'), toys.get('dead')),
    ],
    [
      'dead was tracked after its block was freed.',
      (toys, heap) => heap.cycles.track(toys.get('dead')),
    ],
    ['The block of dead was freed twice.', (toys, heap) => heap.memory.free(toys.get('dead'))],
    [
      'a was freed before its dealloc slot was called.',
      (toys, heap) => heap.memory.free(toys.get('a')),
    ],
    [
      'a was destroyed while its count was 1',
      (toys) => toys.get('a').type.dealloc?.(toys.get('a')),
    ],
    [
      'loop died in the middle of its own clear',
      (toys) => toys.get('loop').type.clear?.(toys.get('loop')),
    ],
    ['There is a toy called a already.', (toys) => toys.node('a')],
  ];

  test.each(mistakes)('say: %s', (message, mistake) => {
    const heap = newHeap();
    const toys = new Toys(heap);
    toys.build('*a, *b, dead, loop -> loop');
    expect(() => mistake(toys, heap)).toThrow(message);
  });

  test('add what happened to a failure', () => {
    const toys = new Toys(newHeap());
    toys.build("*'x'");
    expect(() => toys.explaining(() => toys.drop('x', 'x'))).toThrow(
      [
        'x was counted after its block was freed.\n\nWhat happened:',
        'the count of x goes from 1 to 0',
        'the dealloc slot of x is called',
        'x is freed',
        'the count of x goes from 0 to -1',
      ].join('\n  '),
    );
  });

  test('take further slots, so that a finalizer can revive one', () => {
    const heap = newHeap();
    const toys = new Toys(heap);
    toys.build('*a -> b', { a: { finalize: (a) => heap.counts.incref(a) } });
    toys.drop('a');
    expect(toys.alive()).toEqual(['a', 'b']);
  });
});

test('a chain dies with its head, and a ring needs the collector', () => {
  const heap = newHeap();
  const [open, closed] = [chain(heap, 5), ring(heap, 5)];
  for (const { head } of [open, closed]) heap.counts.decref(head);
  expect([open.destroyed, open.deepest, closed.destroyed]).toEqual([5, 5, 0]);
  expect([heap.thresholds.collect(2), closed.destroyed]).toEqual([5, 5]);
});

test('a chain and a ring of a million die without overflowing the stack', () => {
  const heap = newHeap();
  heap.thresholds.enabled = false;
  const [open, closed] = [chain(heap, 1_000_000), ring(heap, 1_000_000)];
  for (const { head } of [open, closed]) heap.counts.decref(head);
  heap.thresholds.collect(2);
  expect([open.destroyed, closed.destroyed]).toEqual([1_000_000, 1_000_000]);
});
