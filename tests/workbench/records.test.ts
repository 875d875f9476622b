// Each given record is compared with the plain array or map that it stands for.
import * as fc from 'fast-check';
import {
  FreeBlocks,
  HeapError,
  type HeapObject,
  type Linked,
  LinkedList,
  MEMORY_LIMIT,
  OutOfMemoryError,
  PROFILES,
  Slots,
  System,
  unlink,
  type UnreadInts,
  VERSIONS,
} from '#given';

const SETTINGS = { seed: 1, numRuns: 100 };

function forAll<Input>(title: string, inputs: fc.Arbitrary<Input>, check: (input: Input) => void) {
  test(title, () => fc.assert(fc.property(inputs, check), SETTINGS));
}

/** Steps, each with one of the given actions and three small numbers to use as it likes. */
function steps<const Action extends string>(...actions: Action[]) {
  const step = fc.tuple(fc.constantFrom(...actions), fc.nat(7), fc.nat(7), fc.nat(7));
  return fc.array(step, { maxLength: 40, size: 'max' });
}

const range = (length: number) => Array.from({ length }, (_, index) => index);

describe('FreeBlocks', () => {
  const expand = (start: number, stride: number, count: number) =>
    range(count).map((index) => start + index * stride);

  forAll(
    'is a stack, however its addresses fall into runs',
    steps('push', 'push', 'push', 'pop', 'pushRun', 'popRun', 'clear'),
    (all) => {
      const blocks = new FreeBlocks();
      const stack: number[] = [];
      for (const [action, a, b, c] of all) {
        if (action === 'push') {
          blocks.push(1024 + 16 * a);
          stack.push(1024 + 16 * a);
        } else if (action === 'pushRun') {
          blocks.pushRun({ start: 1024 + 16 * a, stride: 16 * (b - 3), count: c });
          stack.push(...expand(1024 + 16 * a, 16 * (b - 3), c));
        } else if (action === 'clear') {
          blocks.clear();
          stack.length = 0;
        } else if (stack.length === 0) {
          expect(() => (action === 'pop' ? blocks.pop() : blocks.popRun(1))).toThrow(HeapError);
        } else if (action === 'pop') {
          expect(blocks.pop()).toBe(stack.pop());
        } else {
          const { start, stride, count } = blocks.popRun(a + 1);
          expect(count).toBeGreaterThanOrEqual(1);
          expect(count).toBeLessThanOrEqual(a + 1);
          expect(expand(start, stride, count)).toEqual(stack.splice(-count).reverse());
        }
        expect(blocks.toArray()).toEqual(stack.toReversed());
        expect(blocks.isEmpty()).toBe(stack.length === 0);
      }
    },
  );

  test('keeps evenly spaced blocks as one run', () => {
    const blocks = new FreeBlocks();
    for (const address of expand(48, 32, 500)) blocks.push(address);
    expect(blocks.popRun(1000)).toEqual({ start: 48 + 499 * 32, stride: -32, count: 500 });
  });
});

describe('LinkedList', () => {
  type Item = Linked & { id: number };
  const item = (id: number): Item => ({ id, previous: null, next: null });

  forAll(
    'holds each item in one list at most, in order',
    steps('pushFront', 'pushBack', 'unlink', 'takeAll'),
    (all) => {
      const items = range(8).map(item);
      const lists = range(3).map(() => new LinkedList<Item>());
      let arrays: number[][] = [[], [], []];
      for (const [action, id, b, c] of all) {
        const [to, from] = [b % 3, c % 3];
        if (action === 'takeAll') {
          lists[to].takeAll(lists[from]);
          arrays[to].push(...arrays[from].splice(0));
        } else {
          if (action === 'unlink') unlink(items[id]);
          else lists[to][action](items[id]);
          arrays = arrays.map((ids) => ids.filter((other) => other !== id));
          if (action === 'pushFront') arrays[to].unshift(id);
          if (action === 'pushBack') arrays[to].push(id);
        }
        expect(lists.map((list) => [...list].map((each) => each.id))).toEqual(arrays);
        expect(
          lists.map((list) => [list.first()?.id, list.last()?.id, list.size(), list.isEmpty()]),
        ).toEqual(arrays.map((ids) => [ids[0], ids.at(-1), ids.length, ids.length === 0]));
        const linked = items.filter((each) => each.next !== null || each.previous !== null);
        expect(linked.map((each) => each.id)).toEqual(arrays.flat().sort());
      }
    },
  );

  test('a walk reaches the items that are pushed to the back on the way', () => {
    const list = new LinkedList<Item>();
    list.pushBack(item(0));
    const seen: number[] = [];
    for (const { id } of list) if (seen.push(id) < 4) list.pushBack(item(id + 1));
    expect(seen).toEqual([0, 1, 2, 3]);
  });
});

describe('Slots', () => {
  // Slots never look inside an item, so an address is all that one needs.
  const object = (address: number) => ({ address }) as HeapObject;
  const addresses = (items: HeapObject[]) => items.map((each) => each.address);

  /** Ints at addresses 0 to `count - 1`, which note what is read and what is released. */
  function unreadInts(count: number) {
    const read: number[] = [];
    const dropped: number[] = [];
    const ints: UnreadInts = {
      count,
      read: (index) => (read.push(index), object(index)),
      release: (start, end) => void dropped.push(...range(end).slice(start).reverse()),
    };
    return { ints, read, dropped };
  }

  const cases = fc.tuple(
    fc.boolean(),
    fc.nat(12),
    steps('get', 'swap', 'push', 'push', 'splice', 'toArray'),
  );
  forAll('is an array, whether or not its ints have been read', cases, ([unread, count, all]) => {
    const { ints, read, dropped } = unreadInts(count);
    const slots = new Slots(unread ? [] : range(count).map(object));
    if (unread) slots.pushUnread(ints);
    const array = range(count);
    let fresh = 100;
    for (const [action, a, b, c] of all.slice(0, count + 2)) {
      const index = a % (array.length || 1);
      if (action === 'push') {
        array.push(fresh);
        slots.push(object(fresh++));
      } else if (action === 'splice') {
        const added = range(c % 4).map(() => fresh++);
        const removed = slots.splice(index, b, added.map(object));
        expect(addresses(removed)).toEqual(array.splice(index, b, ...added));
      } else if (action === 'toArray') {
        const end = Math.min(index + b, array.length);
        expect(addresses(slots.toArray(index, end))).toEqual(array.slice(index, end));
      } else if (array.length === 0) {
        expect(() => slots.get(0)).toThrow(RangeError);
      } else if (action === 'get') {
        expect(slots.get(index).address).toBe(array[index]);
      } else {
        expect(slots.swap(index, object(fresh)).address).toBe(array[index]);
        array[index] = fresh++;
      }
      expect(slots.length).toBe(array.length);
    }

    const visited: number[] = [];
    slots.visitBackwards((each) => void visited.push(each.address));
    const exists = (address: number) => !unread || address >= 100 || read.includes(address);
    expect(visited).toEqual(array.filter(exists).reverse());
    slots.dropBackwards((each) => void dropped.push(each.address));
    expect(dropped).toEqual(array.toReversed());
    expect(new Set(read).size).toBe(read.length);
  });

  const packings = steps('get', 'swap', 'push', 'push', 'push', 'splice', 'pack', 'pack', 'visit');
  forAll('is an array, however it is packed', packings, (all) => {
    const slots = new Slots();
    const array: number[] = [];
    const dropped: number[] = [];
    let fresh = 0;
    for (const [action, a, b, c] of all) {
      const index = a % (array.length || 1);
      if (action === 'push' || array.length === 0) {
        for (let count = b % 40; count >= 0; count--) {
          array.push(fresh);
          slots.push(object(fresh++));
        }
      } else if (action === 'pack' && slots.countUnsettled() > 0) {
        slots.pack((items) => {
          const held = addresses([...items]);
          const ints: UnreadInts = {
            count: held.length,
            read: (at) => object(held[at]),
            release: (start, end) => void dropped.push(...held.slice(start, end).reverse()),
          };
          const kept = range(held.length).filter((at) => at > 0 && at % (b + 1) === 0);
          return c % 5 === 0 ? null : { ints, kept };
        });
      } else if (action === 'splice') {
        const added = range(c % 4).map(() => fresh++);
        const removed = slots.splice(index, b % 3, added.map(object));
        expect(addresses(removed)).toEqual(array.splice(index, b % 3, ...added));
      } else if (action === 'swap') {
        expect(slots.swap(index, object(fresh)).address).toBe(array[index]);
        array[index] = fresh++;
      } else if (action === 'visit') {
        for (const at of slots.readIndices()) expect(slots.get(at).address).toBe(array[at]);
      } else expect(slots.get(index).address).toBe(array[index]);
      expect(slots.length).toBe(array.length);
    }
    slots.dropBackwards((each) => void dropped.push(each.address));
    expect(dropped).toEqual(array.toReversed());
  });

  test('items move one by one only until reading them all is cheaper', () => {
    const slots = new Slots();
    slots.pushUnread(unreadInts(1000).ints);
    const push = jest.spyOn(slots, 'push');
    for (let turn = 0; turn < 100; turn++) slots.splice(500, 0, [object(turn)]);
    expect(push.mock.calls.length).toBeLessThan(2000);
  });

  test('replacing items one for one reads no others', () => {
    const { ints, read } = unreadInts(1000);
    const slots = new Slots();
    slots.pushUnread(ints);
    expect(addresses(slots.splice(5, 2, [object(0), object(1)]))).toEqual([5, 6]);
    expect(read).toEqual([5, 6]);
  });

  test('items that have been lent are never offered for packing', () => {
    const slots = new Slots();
    for (const address of range(5)) slots.push(object(address));
    slots.toArray();
    slots.splice(0, 0, [object(5)]);
    expect(slots.countUnsettled()).toBe(0);
  });

  test('a hundred million unread ints cost only the ones that are read', () => {
    const { ints, read } = unreadInts(100_000_000);
    const slots = new Slots();
    slots.pushUnread(ints);
    expect(slots.get(99_999_999)).toBe(slots.get(99_999_999));
    expect(read).toEqual([99_999_999]);
    expect(() => slots.get(100_000_000)).toThrow(RangeError);
  });
});

describe('System', () => {
  const cases = fc.tuple(
    fc.constantFrom(...VERSIONS),
    steps('map', 'unmap', 'malloc', 'realloc', 'free'),
  );
  forAll('accounts for every arena and every malloc block', cases, ([version, all]) => {
    const { arenaSize } = PROFILES[version];
    const system = new System(PROFILES[version]);
    const arenas: ReturnType<System['mapArena']>[] = [];
    const sizes = new Map<number, number>();
    let [ever, peak] = [0, 0];
    for (const [action, a, b] of all) {
      const block = [...sizes.keys()][a % sizes.size];
      if (action === 'map') {
        arenas.push(system.mapArena());
        expect(arenas.at(-1)?.number).toBe(ever++);
        peak = Math.max(peak, arenas.length);
      } else if (action === 'unmap' && arenas.length > 0) {
        const [arena] = arenas.splice(a % arenas.length, 1);
        system.unmapArena(arena);
        expect(system.arenaAt(arena.address)).toBeUndefined();
        expect(() => system.unmapArena(arena)).toThrow(HeapError);
      } else if (action === 'malloc') {
        const address = system.malloc(b * 300);
        expect(sizes.has(address)).toBe(false);
        expect(system.arenaAt(address)).toBeUndefined();
        sizes.set(address, b * 300);
      } else if (action === 'realloc' && sizes.size > 0) {
        sizes.delete(block);
        sizes.set(system.realloc(block, b * 300), b * 300);
      } else if (action === 'free' && sizes.size > 0) {
        sizes.delete(block);
        system.free(block);
        expect(() => system.free(block)).toThrow(HeapError);
      }
    }

    for (const arena of arenas) {
      expect(arena.address % arenaSize).toBe(0);
      expect(system.arenaAt(arena.address)).toBe(arena);
      expect(system.arenaAt(arena.address + arenaSize - 1)).toBe(arena);
    }
    expect(system.mappedArenas()).toEqual(arenas.toSorted((x, y) => x.address - y.address));
    expect([system.arenaCount, system.peakArenaCount, system.arenasEverMapped]).toEqual([
      arenas.length,
      peak,
      ever,
    ]);
    expect([...sizes.keys()].map((address) => system.mallocSize(address))).toEqual([
      ...sizes.values(),
    ]);
    const mallocBytes = [...sizes.values()].reduce((sum, size) => sum + size, 0);
    expect(system.mappedBytes()).toBe(arenas.length * arenaSize + mallocBytes);
  });

  test('refuses to pass its memory limit, and is unchanged by the refusal', () => {
    const system = new System(PROFILES['3.14']);
    const block = system.malloc(MEMORY_LIMIT);
    expect(() => system.malloc(1)).toThrow(OutOfMemoryError);
    expect(() => system.realloc(block, MEMORY_LIMIT + 1)).toThrow(OutOfMemoryError);
    expect(() => system.mapArena()).toThrow(OutOfMemoryError);
    system.free(block);
    expect(system.mappedBytes()).toBe(0);
  });

  test('finds an arena whose address needs more than 32 bits', () => {
    const system = new System(PROFILES['3.14']);
    const arena = range(5000).map(() => system.mapArena())[4999];
    expect(arena.address).toBeGreaterThan(2 ** 32);
    expect(system.arenaAt(arena.address + 48)).toBe(arena);
  });
});
