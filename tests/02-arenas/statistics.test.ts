import { type Version } from '#given';
import { chapterKit, expectRule, fc, VERSIONS } from '#kit';
import { replay } from '../01-pools/replay';
import { wholeAllocator } from './bench';
import { RULES } from './rules';
import scatter from './traces/scatter.json';

const kit = chapterKit('02-arenas');
const allocatorFor = (version: Version) => wholeAllocator(kit.choice, version);
const anyVersion = fc.constantFrom(...VERSIONS);

kit.task(5, () => {
  const NOTHING = {
    classes: [],
    usedBytes: 0,
    freeBlockBytes: 0,
    freePoolBytes: 0,
    headerBytes: 0,
    leftoverBytes: 0,
  };

  /** Compares field by field, so that a failure names the one that is wrong. */
  function expectFields(when: string, actual: object, expected: object) {
    for (const [field, value] of Object.entries(expected)) {
      if (field === 'classes') expectRows(when, Reflect.get(actual, field), value);
      else expectRule(RULES.bytes, `${field} ${when}`, Reflect.get(actual, field), value);
    }
  }

  function expectRows(when: string, actual: { sizeClass: number }[], expected: typeof actual) {
    const [found, wanted] = [actual, expected].map((rows) => rows.map((row) => row.sizeClass));
    expectRule(RULES.bytes, `the classes listed ${when}`, found, wanted);
    expected.forEach((row, at) =>
      expectFields(`of class ${row.sizeClass} ${when}`, actual[at], row),
    );
  }

  test('with no arena, there is nothing to count', () => {
    const { allocator, statistics } = allocatorFor('3.14');
    allocator.allocate(1000);
    expectFields('with one block from malloc', statistics(), NOTHING);
  });

  test('an arena that has gone back is not counted', () => {
    const { allocator, statistics } = allocatorFor('3.7');
    allocator.free(allocator.allocate(16));
    expectFields('after the only arena was unmapped', statistics(), NOTHING);
  });

  test('three blocks account for a whole arena', () => {
    const { allocateMany, statistics } = allocatorFor('3.14');
    allocateMany(3, 500);
    expectFields('after allocate(500) × 3 on 3.14', statistics(), {
      classes: [{ sizeClass: 31, blockSize: 512, pools: 1, usedBlocks: 3, freeBlocks: 28 }],
      usedBytes: 3 * 512,
      freeBlockBytes: 28 * 512,
      freePoolBytes: 63 * 16_384,
      headerBytes: 48,
      leftoverBytes: 464,
    });
  });

  test('full pools count, although they are in no list', () => {
    const { allocateMany, statistics } = allocatorFor('3.9');
    allocateMany(15, 512);
    expectFields('with two full pools and one more block', statistics(), {
      classes: [{ sizeClass: 31, blockSize: 512, pools: 3, usedBlocks: 15, freeBlocks: 6 }],
      headerBytes: 3 * 48,
      leftoverBytes: 3 * 464,
    });
  });

  test('an empty pool is a free pool, whatever class it served', () => {
    const { allocator, statistics } = allocatorFor('3.9');
    allocator.allocate(16);
    allocator.free(allocator.allocate(100));
    expectFields('with one pool in use and one emptied', statistics(), {
      classes: [{ sizeClass: 0, pools: 1 }],
      freePoolBytes: 63 * 4096,
      headerBytes: 48,
    });
  });

  test('classes are listed smallest first', () => {
    const { allocator, statistics } = allocatorFor('3.14');
    for (const size of [176, 16, 48]) allocator.allocate(size);
    const classes = [0, 2, 10].map((sizeClass) => ({ sizeClass }));
    expectFields('after requests for 176, 16 and 48 bytes', statistics(), { classes });
  });

  const burst = fc.record({
    size: fc.integer({ min: 1, max: 512 }),
    kept: fc.nat(300),
    freed: fc.nat(50),
  });
  kit.property(
    'the five counts add up to the mapped arenas',
    fc.tuple(anyVersion, fc.array(burst, { maxLength: 6 })),
    ([version, bursts]) => {
      const { allocator, allocateMany, statistics, system } = allocatorFor(version);
      const doomed = bursts.flatMap(({ size, kept, freed }) =>
        allocateMany(kept + freed, size).slice(kept),
      );
      for (const block of doomed) allocator.free(block);
      const { usedBytes, freeBlockBytes, freePoolBytes, headerBytes, leftoverBytes } = statistics();
      const total = usedBytes + freeBlockBytes + freePoolBytes + headerBytes + leftoverBytes;
      expectRule(RULES.bytes, 'the sum of the five counts', total, system.mappedBytes());
    },
    50,
  );

  test.each(['3.7', '3.9', '3.14'] as const)('every figure is that of CPython %s', (version) => {
    const { statistics } = replay(kit.choice, 'scatter', version);
    expectFields(`after the trace "scatter" on ${version}`, statistics(), scatter[version]);
  });
});
