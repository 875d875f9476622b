import { PROFILES, type Version } from '#given';
import { chapterKit, expectRule, fc, VERSIONS } from '#kit';
import { expectTrace } from '../01-pools/replay';
import { wholeAllocator } from './bench';
import { RULES } from './rules';
import mixed from './traces/mixed.json';
import resize from './traces/resize.json';

const kit = chapterKit('02-arenas');
const allocatorFor = (version: Version) => wholeAllocator(kit.choice, version);
const anyVersion = fc.constantFrom(...VERSIONS);

kit.task(4, () => {
  /** Resizes a block in a pool, and checks where it went and what became of the old one. */
  function expectResize(version: Version, from: number, to: number, moves: boolean) {
    const { allocator, allocateMany, pools, system } = allocatorFor(version);
    const [, block] = allocateMany(2, from);
    const pool = pools.poolOf(block)!;
    const operation = `reallocate(a ${pools.blockSizeOf(pool.sizeClass)}-byte block, ${to})`;
    const result = allocator.reallocate(block, to);
    expectRule(RULES.stay, `does ${operation} move it?`, result !== block, moves);
    const freed = pool.freeBlocks.toArray().includes(block);
    expectRule(RULES.move, `is the old block free after ${operation}?`, freed, moves);
    if (!moves) return;

    const home = pools.poolOf(result);
    const actual = home ? `class ${home.sizeClass}` : `${system.mallocSize(result)} from malloc`;
    const expected = to === 0 || to > 512 ? `${to} from malloc` : `class ${pools.sizeClassOf(to)}`;
    expectRule(RULES.move, `the new block of ${operation}`, actual, expected);
  }

  test('a request grows within its block', () => expectResize('3.14', 50, 64, false));
  test('a request that outgrows its block moves', () => expectResize('3.14', 64, 65, true));
  test('a request that outgrows the pools moves to malloc', () =>
    expectResize('3.14', 512, 513, true));
  test('a block that shrinks a little stays', () => expectResize('3.14', 512, 385, false));
  test('a block that shrinks by a quarter moves', () => expectResize('3.14', 512, 384, true));

  test('the old block is freed last, so its pool cannot serve the new one', () => {
    const { allocator, allocateMany, pools } = allocatorFor('3.14');
    const [, block] = [...allocateMany(1, 200), ...allocateMany(1, 32)];
    const old = pools.poolOf(block);
    const same = pools.poolOf(allocator.reallocate(block, 100)) === old;
    expectRule(RULES.move, "does a pool's only block move to that same pool?", same, false);
  });

  test('a block can move within its own class', () => expectResize('3.14', 16, 12, true));

  test.each([5000, 16])('a block from malloc stays there, resized to %i bytes', (size) => {
    const { allocator, system } = allocatorFor('3.14');
    allocator.reallocate(allocator.allocate(1000), size);
    const operation = `bytes held from malloc after reallocate(a 1000-byte block, ${size})`;
    expectRule(RULES.malloc, operation, system.mallocBytes, size);
  });

  kit.property(
    'a block moves only when it must, or to save a quarter',
    fc.tuple(anyVersion, fc.integer({ min: 1, max: 512 }), fc.nat(600)),
    ([version, from, to]) => {
      const { alignment } = PROFILES[version];
      const blockSize = Math.ceil(from / alignment) * alignment;
      expectResize(version, from, to, to > blockSize || to <= 0.75 * blockSize);
    },
  );

  test.each(VERSIONS)('blocks move as CPython %s moves them', (version) => {
    expectTrace(kit.choice, 'resize', resize, version);
  });

  // The other two versions keep a spare arena, so they run this trace in task 6.
  test.each(['2.7', '3.7'] as const)('100,000 mixed operations end as in CPython %s', (version) => {
    expectTrace(kit.choice, 'mixed', mixed, version);
  });
});
