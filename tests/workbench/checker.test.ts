import {
  type Container,
  type GcList,
  type HeapObject,
  type ListObject,
  type ObjectType,
  PROFILES,
} from '#given';
import { HeapChecker } from '../../workbench/checker';
import { filesUnder, Workbook } from '../../workbench/course/workbook';
import { assemble, type AssembledHeap } from '../../workbench/heap/assemble';
import { REFERENCE } from '../../workbench/heap/reference';
import { compareOutputs } from '../../workbench/kit/mismatch';

const LEAF: ObjectType = { name: 'leaf', size: 32, isContainer: false };
const BOX: ObjectType = {
  name: 'box',
  size: 48,
  isContainer: true,
  traverse: (box, visit) => (box.body as HeapObject[]).forEach((item) => visit(item)),
};

/** A checked heap. `spoil` puts a mistake into its code before the checker starts to watch. */
function checked(spoil: (heap: AssembledHeap) => void = () => {}) {
  const heap = assemble(REFERENCE, PROFILES['3.14']);
  spoil(heap);
  const checker = new HeapChecker(heap);
  const box = (...items: HeapObject[]): Container => {
    const made = heap.counts.createContainer(BOX, items);
    heap.cycles.track(made);
    return made;
  };
  return { ...heap, heap, checker, box, leaf: () => heap.counts.create(LEAF, null) };
}

describe('names the operation that', () => {
  test.each(['incref', 'decref'] as const)('uses a freed object: %s', (change) => {
    const { counts, leaf } = checked();
    const dead = leaf();
    counts.decref(dead);
    expect(() => counts[change](dead)).toThrow(new RegExp(`^Use after.*\n.*${change} of the leaf`));
  });

  test('frees the block of a living object', () => {
    const { pools, leaf } = checked();
    expect(() => pools.free(leaf().address)).toThrow(/^Use after free[^]*leaf .* still lives/);
  });

  test('gives back a pool that is in use', () => {
    const { pools, arenas } = checked();
    const pool = pools.poolOf(pools.allocate(16))!;
    expect(() => arenas.returnPool(pool)).toThrow(/^Use after free.*\n.*pool at \w+ is returned/);
  });

  test('frees a block twice', () => {
    const { pools } = checked();
    const [block] = [pools.allocate(16), pools.allocate(16)];
    pools.free(block);
    expect(() => pools.free(block)).toThrow(/^Double free[^]*free already/);
  });

  test('frees an object twice', () => {
    const { counts, memory, leaf } = checked();
    const dead = leaf();
    counts.decref(dead);
    expect(() => memory.free(dead)).toThrow(/^Double free.*\n.*the leaf at \w+ is freed/);
  });

  test('hands out part of a block again', () => {
    const { pools } = checked();
    pools.poolOf(pools.allocate(32))!.nextOffset -= 16;
    expect(() => pools.allocate(32)).toThrow(/^Overlapping blocks.*\n.*32 bytes are taken/);
  });

  test("gives a living object's block to another", () => {
    const { counts, leaf } = checked();
    const { address } = leaf();
    const freeList = { take: () => address, park: () => false };
    expect(() => counts.create({ ...LEAF, freeList }, null)).toThrow(/^Overlapping.*\n.*created/);
  });

  test('counts wrongly', () => {
    const { counts, leaf } = checked((heap) => (heap.counts.incref = () => {}));
    expect(() => counts.incref(leaf())).toThrow(/^Wrong count.*\n.*incref[^]*of 2\n.*of 1$/);
  });

  test('frees an object that is still tracked', () => {
    const { counts, box } = checked((heap) => (heap.cycles.untrack = () => {}));
    expect(() => counts.decref(box())).toThrow(/^Broken generation list.*\n.*box at \w+ is freed/);
  });

  test('loses the survivors of a collection', () => {
    const { generations, box } = checked(({ generations: spoilt }) => {
      const promote = spoilt.promote.bind(spoilt);
      spoilt.promote = (age): GcList => {
        spoilt.lists[age].next = spoilt.lists[age].previous = spoilt.lists[age];
        return promote(age);
      };
    });
    box();
    expect(() => generations.collect(0)).toThrow(/^Broken.*\n.*collection finishes[^]*in none/);
  });
});

describe('an audit finds', () => {
  test('a link that does not lead back', () => {
    const { checker, box } = checked();
    const [first, , third] = [box(), box(), box()];
    first.next = third;
    expect(() => checker.audit('the test')).toThrow(/^Broken[^]*does not lead back/);
  });

  test('more references than a count allows', () => {
    const { checker, box, leaf } = checked();
    const item = leaf();
    box(item, item);
    expect(() => checker.audit('the test')).toThrow(/at least 2, .* the box.*\n.*count of 1$/);
  });

  test('a count that is too high, once it knows the roots', () => {
    const { checker, counts, box, leaf } = checked();
    const item = leaf();
    const roots = [box(item)];
    checker.audit('the test', roots);
    counts.incref(item);
    expect(() => checker.audit('the test', roots)).toThrow(/has a count of 1.*\n.*count of 2$/);
  });
});

test('a missing reference is traced to its line, not to the later one that suffers', () => {
  const { heap, checker } = checked(({ lists }) => {
    lists.append = (list: ListObject, item): void => {
      lists.resize(list, list.body.slots.length + 1);
      list.body.slots.push(item);
    };
  });
  const source = 'a = object()\nxs = []\nxs.append(a)\nb = xs\ndel a\nprint(xs)';
  expect(() => kitHost.runPython(source, 'p.py', heap, undefined, checker.follow)).toThrow(
    /^Wrong count.*\n +Operation: line 3 of the program\n/,
  );
});

test('a mismatch shows the Python that printed the line, and both outputs', () => {
  const run = kitHost.runPython('print(1)\n\nprint("2\\n3")', 'p.py', checked().heap);
  expect(run.printedAt?.output).toEqual([1, 3, 3]);
  const compare = () => compareOutputs('p.py', '1\n2\n4\n', run.output, (line) => `by ${line}`);
  expect(compare).toThrow(
    /p.py line 3\n +by 2\n +Expected: +4\n +Actual: +3\n[^]*2 +│ 2\n +≠ 4 +│ 3$/,
  );
});

// These programs bend the rules furthest. Checking all of them takes minutes.
const PROGRAMS = process.env.HEAP_KATA_CHECK_ALL
  ? /^(?!16).*\.py$/
  : /^07-.*\.py$|\/indifferent\.py$/;

test.each(filesUnder(Workbook.own().path('tests')).filter((file) => PROGRAMS.test(file)))(
  'the reference raises no alarm in %s',
  (file) => {
    const { source, recordings } = kitHost.readProgram(`tests/${file}`);
    for (const { version } of recordings) {
      const heap = assemble(REFERENCE, PROFILES[version]);
      const checker = new HeapChecker(heap);
      kitHost.runPython(source, file, heap, undefined, checker.follow);
      expect(() => checker.audit('the end')).not.toThrow();
    }
  },
);
