import fc from 'fast-check';
import { type ObjectType, PROFILES } from '#given';
import { assemble } from '../../workbench/heap/assemble';
import { COLLECTORS } from '../../workbench/heap/collectors';
import { observe } from '../../workbench/heap/observe';
import { REFERENCE } from '../../workbench/heap/reference';

test('usage agrees with a walk of every pool', () => {
  const step = fc.tuple(fc.integer({ min: 1, max: 600 }), fc.nat(60), fc.nat(80));
  const property = fc.property(fc.array(step), (steps) => {
    const heap = assemble(REFERENCE, PROFILES['3.9']);
    const blocks: number[] = [];
    for (const [size, taken, freed] of steps) {
      for (let count = 0; count < taken; count++) blocks.push(heap.pools.allocate(size));
      for (const block of blocks.splice(size % 7, freed)) heap.pools.free(block);
      expect(heap.usage()).toEqual({
        liveBytes: heap.statistics().usedBytes + heap.system.mallocBytes,
        mappedBytes: heap.system.mappedBytes(),
      });
    }
  });
  fc.assert(property, { seed: 1991, numRuns: 40 });
});

test.each(COLLECTORS)('an observer of collections hears of nothing else (%s)', (collector) => {
  const heap = assemble(REFERENCE, PROFILES['3.9'], collector);
  const kinds: string[] = [];
  observe(heap, ({ kind }) => kinds.push(kind), { only: 'collections' });
  const type: ObjectType = { name: 'atom', size: 32, isContainer: false };
  heap.counts.decref(heap.counts.create(type, null));
  heap.thresholds.collect(2);
  expect(kinds).toEqual(['collection-started', 'collection-finished']);
  expect(heap.usage().liveBytes).toBe(0);
});
