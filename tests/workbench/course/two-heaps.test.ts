import { PROFILES } from '#given';
import { fc } from '#kit';
import { assemble, type AssembledHeap } from '../../../workbench/heap/assemble';
import { type Choice, REFERENCE } from '../../../workbench/heap/reference';

/** Another chapter 1, whose blocks are easy to tell from the reference's. */
class OneSizePools extends REFERENCE['01-pools'].PoolAllocator {
  override sizeClassOf() {
    return super.sizeClassOf(512);
  }
}
const OTHER: Choice = { ...REFERENCE, '01-pools': { PoolAllocator: OneSizePools } };

const heaps = () => [assemble(REFERENCE, PROFILES['3.14']), assemble(OTHER, PROFILES['3.9'])];

test('two heaps that take turns each allocate as they do alone', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 1, max: 600 }), { size: 'medium' }), (sizes) => {
      const alone = heaps().map((heap) => sizes.map((size) => heap.allocator.allocate(size)));
      const both = heaps();
      const turns = sizes.map((size) => both.map((heap) => heap.allocator.allocate(size)));
      expect([0, 1].map((which) => turns.map((turn) => turn[which]))).toEqual(alone);
    }),
  );
});

test('a program runs to its end on one heap in the middle of a program on another', () => {
  const source = `import gc
gc.collect()
for turn in range(3):
    ring = []
    ring.append(ring)
    print(id(ring))
    del ring
    print(gc.collect())
`;
  const outputOn = (heap: AssembledHeap) => kitHost.runPython(source, 'ring.py', heap).output;
  const alone = heaps().map(outputOn);
  expect(alone[0]).toMatch(/^(\d+\n1\n){3}$/);
  expect(alone[1]).not.toBe(alone[0]);

  const [outer] = heaps();
  const inner: string[] = [];
  const collect = outer.generations.collect.bind(outer.generations);
  outer.generations.collect = (...parameters) => {
    inner.push(outputOn(heaps()[1]));
    return collect(...parameters);
  };
  expect(outputOn(outer)).toBe(alone[0]);
  expect(new Set(inner)).toEqual(new Set([alone[1]]));
});
