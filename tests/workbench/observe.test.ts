import fc from 'fast-check';
import { type HeapObject, PROFILES, type Version } from '#given';
import { assemble } from '../../workbench/heap/assemble';
import { describeEvent, type HeapEvent } from '../../workbench/heap/events';
import { observe } from '../../workbench/heap/observe';
import { REFERENCE } from '../../workbench/heap/reference';
import { Toys } from '../../workbench/toys';
import { randomShapes } from '../../workbench/toys/random-shapes';

function observed(version: Version = '3.14') {
  const heap = assemble(REFERENCE, PROFILES[version]);
  const events: HeapEvent[] = [];
  const stop = observe(heap, (event) => events.push(event));
  return { heap, events, stop, kinds: () => events.splice(0).map(({ kind }) => kind) };
}

test('a block brings its pool and arena, and takes them away again', () => {
  const { heap, kinds } = observed('3.7');
  const block = heap.allocator.allocate(8);
  expect(kinds()).toEqual(['arena-mapped', 'pool-taken', 'block-taken']);
  heap.allocator.free(block);
  expect(kinds()).toEqual(['arena-unmapped', 'pool-returned', 'block-freed']);
});

test.each(['allocator', 'storage'] as const)(
  "a malloc block of 2.7's %s is reported once",
  (part) => {
    const { heap, events } = observed('2.7');
    const address = heap[part].allocate(1000);
    heap[part].free(heap[part].reallocate(address, 2000));
    expect(events).toEqual([
      { kind: 'block-taken', address, size: 1000, source: 'malloc' },
      { kind: 'block-resized', address, size: 2000, source: 'malloc' },
      { kind: 'block-freed', address, source: 'malloc' },
    ]);
  },
);

test('a change of count comes before the deaths that it causes', () => {
  const { heap, events } = observed();
  const toys = new Toys(heap);
  toys.build("*a -> 'x'");
  events.length = 0;
  toys.drop('a');
  const ofObjects = events.filter((event) => 'object' in event);
  expect(ofObjects.map((event) => describeEvent(event, (object) => toys.nameOf(object)))).toEqual([
    'the count of a goes from 1 to 0',
    'a is untracked',
    'a is dying',
    'the count of x goes from 1 to 0',
    'x is dying',
    'x is freed',
    'a is freed',
  ]);
});

test("a collection's phases are seen, though the collector calls them on itself", () => {
  const { heap, events } = observed('2.7');
  new Toys(heap).build('a -> a');
  heap.thresholds.collect(1);
  const ofCollection = events.filter(({ kind }) => kind.startsWith('collection'));
  const story = ofCollection.map((event) => describeEvent(event));
  expect([...story.slice(0, 4), ...story.slice(-2)]).toEqual([
    'a collection of generation 1 starts',
    'the counts are copied to gcRefs',
    'the internal references are subtracted',
    'the unreachable objects are set aside',
    'the garbage is cleared',
    'the collection finishes, having collected 1',
  ]);
});

test('a call that changes nothing is no event', () => {
  const { heap, kinds } = observed();
  const a = new Toys(heap).node('a');
  heap.counts.makeImmortal(a);
  kinds();
  heap.counts.incref(a);
  heap.counts.decref(a);
  heap.cycles.track(a);
  expect(kinds()).toEqual([]);
});

test('stopping puts the methods back, and other heaps never had them changed', () => {
  const { heap, stop } = observed();
  const { incref } = assemble(REFERENCE, PROFILES['3.14']).counts;
  expect(incref).toBe(REFERENCE['03-refcounting'].ReferenceCounter.prototype.incref);
  expect(heap.counts.incref).not.toBe(incref);
  stop();
  expect(heap.counts.incref).toBe(incref);
});

test('one observer can stop while a later one goes on', () => {
  const { heap, events, stop } = observed();
  const later: string[] = [];
  observe(heap, ({ kind }) => later.push(kind));
  stop();
  heap.system.malloc(1);
  expect([events, later]).toEqual([[], ['block-taken']]);
});

test('the events alone are enough to follow every count and block', () => {
  const property = fc.property(randomShapes(), (shape) => {
    const { heap, events } = observed();
    const toys = new Toys(heap);
    toys.build(shape);
    heap.thresholds.collect(2);

    const counts = new Map<HeapObject, number>();
    const blocks = new Set<number>();
    for (const event of events) {
      if (event.kind === 'block-taken') blocks.add(event.address);
      if (event.kind === 'block-freed') blocks.delete(event.address);
      if (event.kind === 'object-created') counts.set(event.object, 1);
      if (event.kind === 'object-destroyed') counts.delete(event.object);
      if (event.kind !== 'count-changed') continue;
      expect(event.from).toBe(counts.get(event.object));
      counts.set(event.object, event.to);
    }
    const alive = toys.alive().map((name) => toys.get(name));
    expect([...counts.values()]).toEqual(alive.map((toy) => toy.refcount));
    expect([...blocks]).toEqual(alive.map((toy) => toy.address));
  });
  fc.assert(property, { seed: 1991 });
});
