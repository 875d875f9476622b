import { type Arena, type Pool, type Version } from '#given';
import { chapterKit, expectRule, fc, VERSIONS } from '#kit';
import { expectTrace } from '../01-pools/replay';
import { Bench, expectLine, type Step, wholeAllocator } from './bench';
import { RULES } from './rules';
import holes from './traces/holes.json';
import mixed from './traces/mixed.json';
import tides from './traces/tides.json';

const kit = chapterKit('02-arenas');
const benchFor = (version: Version, capacity?: number) => new Bench(kit.choice, version, capacity);
const allocatorFor = (version: Version) => wholeAllocator(kit.choice, version);
const anyVersion = fc.constantFrom(...VERSIONS);
const WITHOUT_SPARE = ['2.7', '3.7'] as const;
const WITH_SPARE = ['3.9', '3.14'] as const;

/** Fills a few arenas of four pools, and then takes and returns pools at random. */
const steps = fc
  .tuple(
    fc.nat(16),
    fc.array(
      fc.oneof(fc.constant<Step>('take'), {
        arbitrary: fc.record({ giveBack: fc.nat(15) }),
        weight: 2,
      }),
      { maxLength: 40, size: 'max' },
    ),
  )
  .map(([first, rest]): Step[] => [...Array<Step>(first).fill('take'), ...rest]);

kit.task(1, () => {
  function oneArena(version: Version) {
    const { arenas, system } = benchFor(version);
    const arena = system.mapArena();
    const take = (count: number) => Array.from({ length: count }, () => arenas.takePoolFrom(arena));
    return { arenas, arena, take };
  }
  const offsets = (arena: Arena, pools: Pool[]) =>
    pools.map((pool) => pool.address - arena.address);

  test('a new arena has all its pools to give', () => {
    const { arenas, arena } = oneArena('3.14');
    expectRule(RULES.pool, 'freePoolsIn(a new arena)', arenas.freePoolsIn(arena), 64);
  });

  test('pools are cut in address order, and the arena remembers them', () => {
    const { arena, take } = oneArena('3.14');
    const expected = [0, 16_384, 32_768];
    expectRule(RULES.pool, 'the offsets of three pools', offsets(arena, take(3)), expected);
    expectRule(RULES.pool, 'the offsets in arena.pools', offsets(arena, arena.pools), expected);
  });

  test('[D1] on 3.7, an arena of 262,144 bytes is cut into pools of 4,096', () => {
    const { arenas, arena, take } = oneArena('3.7');
    const last = offsets(arena, take(64))[63];
    expectRule(RULES.pool, 'the offset of the 64th pool', last, 262_144 - 4096);
    expectRule(RULES.pool, 'freePoolsIn(arena) after it', arenas.freePoolsIn(arena), 0);
  });

  test('the pool that came back last goes out first, with its header as it was', () => {
    const { arena, take } = oneArena('3.9');
    const [first, , third] = take(3);
    third.sizeClass = 5;
    arena.emptyPools.push(first, third);
    const next = take(3);
    const operation = 'the next three offsets, after the pools at 0 and then 8192 came back';
    expectRule(RULES.pool, operation, offsets(arena, next), [8192, 0, 12_288]);
    expectRule(RULES.pool, 'the sizeClass of a pool that came back with 5', next[0].sizeClass, 5);
    expectRule(RULES.pool, 'the length of arena.pools', arena.pools.length, 4);
  });

  kit.property(
    'free pools are those that came back and those not yet cut',
    fc.tuple(anyVersion, fc.nat(64), fc.nat(64)),
    ([version, cut, wanted]) => {
      const { arenas, arena, take } = oneArena(version);
      const back = take(cut).slice(0, wanted);
      arena.emptyPools.push(...back);
      const operation = `freePoolsIn(arena) with ${cut} of 64 cut and ${back.length} back`;
      expectRule(RULES.pool, operation, arenas.freePoolsIn(arena), 64 - cut + back.length);
    },
  );
});

kit.task(2, () => {
  test('a second arena is mapped only when the first has run out', () => {
    const bench = benchFor('3.14', 4);
    expectRule(RULES.map, 'the arenas that give four pools of four', bench.take(4), [0, 0, 0, 0]);
    expectRule(RULES.map, 'the arenas mapped', bench.mapped(), [0]);
    expectRule(RULES.map, 'the arena that gives a fifth', bench.take(1), [1]);
  });

  test('a full arena that gets a pool back is used again', () => {
    const bench = benchFor('3.14', 4);
    bench.take(4);
    bench.giveBack(0, 1);
    expectRule(RULES.map, 'the arenas that give the next two pools', bench.take(2), [0, 1]);
  });

  test('pools that come back go out again in reverse', () => {
    const { arenas } = benchFor('3.14');
    const pools = [arenas.takePool(), arenas.takePool(), arenas.takePool()];
    arenas.returnPool(pools[0]);
    arenas.returnPool(pools[1]);
    const next = [arenas.takePool(), arenas.takePool()].map((pool) => pools.indexOf(pool));
    expectRule(RULES.pool, 'the next two pools, after 0 and then 1 came back', next, [1, 0]);
  });

  test.each(VERSIONS)(
    '[D4] on %s, an arena with 4 free pools is drained before one with 20',
    (version) => {
      const bench = benchFor(version);
      bench.take(3 * 64);
      bench.giveBack(0, 20);
      bench.giveBack(1, 4);
      bench.giveBack(2, 30);
      const operation = 'the next five pools, when arenas 0, 1 and 2 have 20, 4 and 30 free';
      expectRule(RULES.fullest, operation, bench.take(5), [1, 1, 1, 1, 0]);
    },
  );

  test('of equally full arenas, the latest to become so goes first', () => {
    const bench = benchFor('3.14', 4);
    bench.take(12);
    for (const arena of [0, 2, 1]) bench.giveBack(arena, 1);
    const operation = 'the next three pools, after arenas 0, 2 and then 1 each got one back';
    expectRule(RULES.tie, operation, bench.take(3), [1, 2, 0]);
  });

  kit.property('the line stays in order', steps, (all) =>
    expectLine(benchFor('3.7', 4), all, false),
  );

  test.each(VERSIONS)('holes are filled as CPython %s fills them', (version) => {
    expectTrace(kit.choice, 'holes', holes, version);
  });
});

kit.task(3, () => {
  test('an arena goes back with its last pool, and not before', () => {
    const bench = benchFor('3.7', 4);
    bench.take(8);
    bench.giveBack(0, 3);
    expectRule(RULES.unmap, 'the arenas mapped, with 3 pools of 0 back', bench.mapped(), [0, 1]);
    bench.giveBack(0, 1);
    expectRule(RULES.unmap, 'the arenas mapped, with all 4 back', bench.mapped(), [1]);
  });

  test('pools that were never cut count as free', () => {
    const bench = benchFor('3.7');
    bench.take(1);
    bench.giveBack(0, 1);
    expectRule(RULES.unmap, 'the arenas mapped, after one pool came and went', bench.mapped(), []);
  });

  test('an arena that has gone back has left the line', () => {
    const bench = benchFor('3.7', 4);
    bench.take(4);
    bench.giveBack(0, 4);
    const operation = 'the arena that gives the next pool, after arena 0 was unmapped';
    expectRule(RULES.unmap, operation, bench.take(1), [1]);
  });

  test('[D5] one block in 300 keeps every arena mapped', () => {
    const { allocator, allocateMany, system } = allocatorFor('3.7');
    // 63 blocks to a pool and 64 pools to an arena make five arenas.
    const blocks = allocateMany(5 * 64 * 63, 64);
    for (const block of blocks.filter((_, index) => index % 300 !== 0)) allocator.free(block);
    expectRule(RULES.unmap, 'arenas mapped, with 68 blocks of 20,160 left', system.arenaCount, 5);
    for (const block of blocks.filter((_, index) => index % 300 === 0)) allocator.free(block);
    expectRule(RULES.unmap, 'arenas mapped, with none left', system.arenaCount, 0);
  });

  kit.property('exactly the arenas in use are mapped', steps, (all) =>
    expectLine(benchFor('3.7', 4), all, true),
  );

  test.each(WITHOUT_SPARE)('arenas come and go as in CPython %s', (version) => {
    expectTrace(kit.choice, 'tides', tides, version);
  });
});

kit.task(6, () => {
  /** Three full arenas of four pools. */
  function threeArenas() {
    const bench = benchFor('3.14', 4);
    bench.take(12);
    return bench;
  }

  test('an empty arena with none behind it is kept, and used again', () => {
    const bench = threeArenas();
    bench.giveBack(1, 4);
    expectRule(RULES.spare, 'the arenas mapped, after 1 emptied', bench.mapped(), [0, 1, 2]);
    expectRule(RULES.map, 'the arena that gives the next pool', bench.take(1), [1]);
  });

  test('the spare waits behind every arena in use', () => {
    const bench = threeArenas();
    bench.giveBack(1, 4);
    bench.giveBack(2, 3);
    const operation = 'the next four pools, when arena 1 is empty and arena 2 has 3 free';
    expectRule(RULES.fullest, operation, bench.take(4), [2, 2, 2, 1]);
  });

  test('a second empty arena goes back, because the spare waits behind it', () => {
    const bench = threeArenas();
    bench.giveBack(1, 4);
    bench.giveBack(0, 4);
    expectRule(
      RULES.spare,
      'the arenas mapped, after 1 and then 0 emptied',
      bench.mapped(),
      [1, 2],
    );
  });

  test.each([
    { emptied: 1, mapped: [0, 2], fate: 'the one in front goes back' },
    { emptied: 0, mapped: [0, 1, 2], fate: 'the one behind is kept' },
  ])('of two arenas on their last pool, $fate', ({ emptied, mapped }) => {
    const bench = threeArenas();
    bench.giveBack(0, 3);
    bench.giveBack(1, 3);
    bench.giveBack(emptied, 1);
    const operation = `the arenas mapped, after ${emptied} emptied with 0 waiting behind 1`;
    expectRule(RULES.spare, operation, bench.mapped(), mapped);
  });

  test('[B30] of the 23 arenas that 300,000 blocks fill, 22 go back at once', () => {
    const { allocator, allocateMany, system } = allocatorFor('3.14');
    const blocks = allocateMany(300_000, 80);
    expectRule(RULES.map, 'arenas mapped for 300,000 blocks of 80 bytes', system.arenaCount, 23);
    for (const block of blocks) allocator.free(block);
    expectRule(RULES.spare, 'arenas mapped after all are freed', system.arenaCount, 1);
  });

  kit.property(
    'each version keeps what its rule says',
    fc.tuple(anyVersion, steps),
    ([version, all]) => {
      expectLine(benchFor(version, 4), all, true);
    },
  );

  test.each(WITH_SPARE)('arenas come and go as in CPython %s', (version) => {
    expectTrace(kit.choice, 'tides', tides, version);
  });

  test.each(WITH_SPARE)('100,000 mixed operations end as in CPython %s', (version) => {
    expectTrace(kit.choice, 'mixed', mixed, version);
  });

  kit.program('[D5] a few survivors are spread over every arena', 'survivors');
  kit.program('[C14] nothing moves the survivors together', 'never-moved');
  kit.program('new objects go to the fuller arenas', 'newcomers');
  kit.program('sys._debugmallocstats() runs on your statistics', 'three-reports');
});
