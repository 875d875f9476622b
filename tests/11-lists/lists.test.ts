import { type HeapObject, isTracked, NO_ADDRESS } from '#given';
import { expectRule, fc, type Version } from '#kit';
import { Bench, kit } from './bench';
import { checkEdits, edits, letters } from './edits';
import * as rule from './rules';

const olderVersion = fc.constantFrom<Version>('2.7', '3.7', '3.9');

kit.task(1, () => {
  test('[D12] an empty list is a head alone: 64 bytes on 3.7', () => {
    const { lists, list, storage } = new Bench('');
    expectRule('An empty new list has no block', 'calls to storage', storage.calls, []);
    expectRule(rule.SIZE, 'sizeOf([])', lists.sizeOf(list), 64);
  });

  test('[D13] three items take three slots: 88 bytes on 3.7', () => {
    const bench = new Bench('abc');
    bench.expectCapacity(rule.EXACT, 'create([abc])', 3);
    expectRule(rule.SIZE, 'sizeOf([abc])', bench.lists.sizeOf(bench.list), 88);
  });

  test('a new list is tracked, even if it is empty', () => {
    for (const items of ['', 'a']) {
      expectRule(rule.TRACKED, `isTracked([${items}])`, isTracked(new Bench(items).list), true);
    }
  });

  test('setCapacity allocates the first block, and reallocates after that', () => {
    const bench = new Bench('');
    for (const capacity of [4, 9, 0, 2]) {
      bench.lists.setCapacity(bench.list, capacity);
      bench.expectCapacity(rule.BLOCK, `setCapacity(${capacity})`, capacity);
    }
    const calls = ['allocate', 'reallocate', 'reallocate', 'reallocate'];
    expectRule(rule.MOVES, 'calls to storage for 4, 9, 0 and 2 slots', bench.storage.calls, calls);
  });

  test('spare slots count in the size', () => {
    const { lists, list } = new Bench('a');
    lists.setCapacity(list, 10);
    expectRule(rule.SIZE, 'sizeOf([a] with 10 slots)', lists.sizeOf(list), 64 + 80);
  });

  kit.property('a new list owns its items, and fits them exactly', letters, (items) => {
    const bench = new Bench(items);
    bench.expectItems(`create([${items}])`, items);
    bench.expectCapacity(rule.EXACT, `create([${items}])`, items.length);
  });
});

kit.task(2, () => {
  test('traverse visits each slot, from last to first', () => {
    const { lists, list, toys } = new Bench('abac');
    const visited: HeapObject[] = [];
    lists.traverse(list, (item) => visited.push(item));
    expectRule(rule.BACKWARDS, 'traverse([abac])', toys.names(visited).join(''), 'caba');
  });

  test('clear frees the block, and is safe to repeat', () => {
    const bench = new Bench('aba');
    for (const operation of ['clear([aba])', 'a second clear']) {
      bench.lists.clear(bench.list);
      bench.expectItems(operation, '');
      bench.expectCapacity(rule.CLEARED, operation, 0);
      expectRule(rule.CLEARED, `address after ${operation}`, bench.list.body.address, NO_ADDRESS);
    }
  });

  test('clear frees a block that holds nothing', () => {
    const { lists, list, storage } = new Bench('');
    lists.setCapacity(list, 0);
    lists.clear(list);
    expectRule(rule.CLEARED, 'blocks after setCapacity(0) and clear', storage.blocks.size, 0);
  });

  test('items that die in a clear find the list empty', () => {
    const bench = new Bench('abc');
    const deaths = bench.watchDeaths();
    bench.lists.clear(bench.list);
    expectRule(rule.BACKWARDS, 'deaths in clear([abc])', bench.toys.freed, ['c', 'b', 'a']);
    expectRule(rule.WHOLE, 'clear([abc])', deaths, ['c sees []', 'b sees []', 'a sees []']);
  });

  test('a dying item may give the list a new block', () => {
    const bench = new Bench('a');
    bench.item('a').body.onDealloc = () => bench.lists.setCapacity(bench.list, 4);
    bench.toys.drop('a');
    bench.lists.clear(bench.list);
    bench.expectCapacity(rule.WHOLE, 'clear([a]), in which a calls setCapacity(4)', 4);
  });

  test('the item that set replaces finds its successor in place', () => {
    const bench = new Bench('ab');
    const deaths = bench.watchDeaths();
    bench.lists.set(bench.list, 0, bench.item('c'));
    expectRule(rule.WHOLE, 'set(0, c) on [ab]', deaths, ['a sees [cb]']);
  });

  test('an item survives being put in its own slot', () => {
    const bench = new Bench('a');
    const deaths = bench.watchDeaths();
    bench.toys.explaining(() => bench.lists.set(bench.list, 0, bench.item('a')));
    expectRule(rule.OWNS, 'deaths in set(0, a) on [a]', deaths, []);
  });

  const stores = fc.array(fc.tuple(fc.nat(3), fc.constantFrom(...'abcde')));
  kit.property('set keeps every count true', stores, (script) => {
    const bench = new Bench('abcd');
    const expected = [...'abcd'];
    for (const [index, letter] of script) {
      const operation = `set(${index}, ${letter}) on [${expected.join('')}]`;
      bench.lists.set(bench.list, index, bench.item(letter));
      expected[index] = letter;
      bench.expectItems(operation, expected.join(''));
    }
  });
});

kit.task(3, () => {
  for (const [slots, length, expected] of [
    [16, 16, 16],
    [16, 8, 16],
    [17, 8, 17],
    [16, 17, 25],
    [16, 7, 10],
    [16, 0, 0],
  ]) {
    test(`resizing ${slots} slots for ${length} items leaves ${expected} on 3.7`, () => {
      const bench = new Bench('');
      bench.lists.setCapacity(bench.list, slots);
      bench.lists.resize(bench.list, length);
      const because = slots === expected ? rule.STAYS : rule.ROOM;
      bench.expectCapacity(because, `resize(${length}) with ${slots} slots`, expected);
    });
  }

  test('[D15] appends grow a list from 8 slots to 16, and then to 25, on 3.7', () => {
    const { lists, list, storage, toys } = new Bench('');
    const item = toys.atom('a');
    const capacities = new Set<number>();
    for (let count = 0; count < 25; count++) {
      lists.append(list, item);
      capacities.add(list.body.capacity);
    }
    expectRule(rule.ROOM, 'the capacities in 25 appends', [...capacities], [4, 8, 16, 25]);
    expectRule(rule.STAYS, 'calls to storage in 25 appends', storage.calls.length, 4);
  });

  test('[D14] three appends, as in a comprehension, make 96 bytes on 3.7', () => {
    const bench = new Bench('');
    for (const item of bench.items('abc')) bench.lists.append(bench.list, item);
    bench.expectItems('three appends', 'abc');
    expectRule(rule.ROOM, 'sizeOf after three appends', bench.lists.sizeOf(bench.list), 96);
  });

  test('[D16] one extend, as in list((1, 2, 3)), makes 112 bytes on 3.7', () => {
    const bench = new Bench('');
    bench.lists.extend(bench.list, bench.items('abc'));
    bench.expectCapacity('extend resizes once, for all the items', 'extend([abc]) on []', 6);
    expectRule(rule.SIZE, 'sizeOf after extend([abc])', bench.lists.sizeOf(bench.list), 112);
  });

  test('[D17] the block moves, and the head does not', () => {
    const bench = new Bench('a');
    const { list } = bench;
    const [head, block] = [list.address, list.body.address];
    bench.lists.append(list, bench.item('b'));
    const moved = [list.address !== head, list.body.address !== block];
    expectRule(rule.MOVES, '[head, block] moved in append(b) on [a]', moved, [false, true]);
  });

  test('room that was set aside is not given back by append, or by an empty extend', () => {
    const bench = new Bench('');
    bench.lists.setCapacity(bench.list, 20);
    bench.lists.append(bench.list, bench.item('a'));
    bench.expectCapacity(rule.ONLY_FULL, 'append(a) on [] with 20 slots', 20);
    bench.lists.extend(bench.list, []);
    bench.expectCapacity(rule.UNCHANGED, 'extend([]) on [a] with 20 slots', 20);
  });

  test('listCapacity is told the old length, which matters on 3.9', () => {
    const bench = new Bench('', '3.9');
    bench.lists.extend(bench.list, bench.items('a'.repeat(16)));
    bench.expectCapacity(`${rule.ROOM}. Resize before the slots change`, 'extending [] by 16', 16);
  });

  kit.property(
    'any appends and extends follow the rules',
    fc.tuple(olderVersion, letters, edits('append', 'extend')),
    (input) => checkEdits(...input),
    40,
  );
});

kit.task(4, () => {
  test("pop passes the list's reference to the caller", () => {
    const bench = new Bench('abc');
    const item = bench.lists.pop(bench.list, 1);
    expectRule(rule.ITEMS, 'pop(1) on [abc]', bench.toys.nameOf(item), 'b');
    expectRule('pop changes no count', 'the count of b, which was 2', item.refcount, 2);
    bench.toys.drop('b');
    bench.expectItems('pop(1) on [abc]', 'ac');
  });

  test('the block shrinks when less than half is filled', () => {
    const bench = new Bench('a'.repeat(16));
    for (let count = 0; count < 8; count++) bench.lists.pop(bench.list, 0);
    bench.expectCapacity(rule.STAYS, '8 pops from 16 items', 16);
    bench.lists.pop(bench.list, 0);
    bench.expectCapacity(rule.ROOM, '9 pops from 16 items', 10);
  });

  test('replaced items die last to first, once the list is whole', () => {
    const bench = new Bench('abcd');
    const deaths = bench.watchDeaths();
    bench.lists.replace(bench.list, 1, 3, bench.items('x'));
    const operation = 'replace(1, 3, [x]) on [abcd]';
    expectRule(rule.BACKWARDS, `deaths in ${operation}`, bench.toys.freed, ['c', 'b']);
    expectRule(rule.WHOLE, operation, deaths, ['c sees [axd]', 'b sees [axd]']);
  });

  test('an item that is both removed and added survives', () => {
    const bench = new Bench('ab');
    const deaths = bench.watchDeaths();
    bench.toys.explaining(() => bench.lists.replace(bench.list, 0, 2, bench.items('ba')));
    expectRule(rule.OWNS, 'deaths in replace(0, 2, [ba]) on [ab]', deaths, []);
  });

  test('replacing everything with nothing is a clear', () => {
    const { lists, list, storage } = new Bench('abc');
    lists.replace(list, 0, 3, []);
    expectRule(rule.CLEARED, 'blocks after replace(0, 3, []) on [abc]', storage.blocks.size, 0);
  });

  test('replacing like for like leaves the block alone', () => {
    const bench = new Bench('ab');
    bench.lists.setCapacity(bench.list, 20);
    bench.lists.replace(bench.list, 0, 1, bench.items('x'));
    bench.expectCapacity(rule.UNCHANGED, 'replace(0, 1, [x]) on [ab] with 20 slots', 20);
  });

  kit.property(
    'any edits follow the rules',
    fc.tuple(olderVersion, letters, edits('append', 'extend', 'pop', 'replace')),
    (input) => checkEdits(...input),
    60,
  );
});

kit.task(5, () => {
  test('extending a list with no block wastes at most one slot', () => {
    for (const [count, capacity] of [
      [1, 2],
      [2, 2],
      [5, 6],
    ]) {
      const bench = new Bench('', '3.14');
      bench.lists.extend(bench.list, bench.items('a'.repeat(count)));
      bench.expectCapacity(rule.EVEN, `extending [] by ${count}`, capacity);
    }
  });

  test('an empty list that has a block grows in the usual way', () => {
    const bench = new Bench('', '3.14');
    bench.lists.setCapacity(bench.list, 0);
    bench.lists.extend(bench.list, bench.items('a'));
    bench.expectCapacity(rule.ROOM, 'extend([a]) on [] with a block of 0 slots', 4);
  });

  test('the last pop frees the block on 3.14 alone', () => {
    for (const [version, blocks] of [
      ['3.14', 0],
      ['3.9', 1],
    ] as const) {
      const { lists, list, storage } = new Bench('a', version);
      lists.pop(list, 0);
      const operation = `blocks after pop(0) on [a] (${version})`;
      expectRule(rule.LAST_POP, operation, storage.blocks.size, blocks);
    }
  });

  kit.property(
    'any edits follow the rules of 3.14',
    fc.tuple(fc.constantFrom('', 'a', 'ab'), edits('append', 'extend', 'pop', 'replace')),
    (input) => checkEdits('3.14', ...input),
    40,
  );

  kit.program('[D12] [D13] [D14] [D16] equal lists differ in size', 'three-ways');
  kit.program('[D15] [D17] a list grows in steps, and keeps its id', 'growth');
  kit.program('a list shrinks in steps', 'shrinking');
  kit.program('a pop does not undo an append', 'there-and-back');
  kit.program('dying items see a whole list', 'farewells');
  kit.program('slices, extends and a cycle', 'slices');
});
