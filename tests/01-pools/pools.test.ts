import { type Address, formatAddress, type Pool, PROFILES, type Version } from '#given';
import { chapterKit, expectRule, fc, VERSIONS } from '#kit';
import { Bench } from './bench';
import { expectTrace } from './replay';
import { RULES } from './rules';
import churn from './traces/churn.json';
import classes from './traces/classes.json';
import fullPools from './traces/full-pools.json';
import growth from './traces/growth.json';
import overflow from './traces/overflow.json';
import reuse from './traces/reuse.json';

const kit = chapterKit('01-pools');
const benchFor = (version: Version) => new Bench(kit.choice, version);
const anyVersion = fc.constantFrom(...VERSIONS);
const smallSize = fc.integer({ min: 1, max: 512 });

// On 3.9, a pool holds only 7 blocks of 512 bytes, which is class 31. Many examples use that.

kit.task(1, () => {
  function expectClass(version: Version, size: number, sizeClass: number) {
    const actual = benchFor(version).pools.sizeClassOf(size);
    expectRule(RULES.smallest, `sizeClassOf(${size}) on ${version}`, actual, sizeClass);
  }

  test('the smallest request is in class 0', () => expectClass('3.14', 1, 0));
  test('an exact fit stays in its class', () => expectClass('3.14', 16, 0));
  test('one byte more needs the next class', () => expectClass('3.14', 17, 1));

  test('blocks grow by the alignment from one class to the next', () => {
    const { pools } = benchFor('3.14');
    const sizes = [0, 1, 2, 31].map((sizeClass) => pools.blockSizeOf(sizeClass));
    expectRule(RULES.smallest, 'blockSizeOf(0, 1, 2 and 31) on 3.14', sizes, [16, 32, 48, 512]);
  });

  test('[D2] 3.7 has 64 classes, of 8 to 512 bytes in steps of 8', () => {
    const { pools } = benchFor('3.7');
    for (let sizeClass = 0; sizeClass < 64; sizeClass++) {
      const size = 8 + 8 * sizeClass;
      expectClass('3.7', size, sizeClass);
      const operation = `blockSizeOf(${sizeClass}) on 3.7`;
      expectRule(RULES.smallest, operation, pools.blockSizeOf(sizeClass), size);
    }
  });

  kit.property(
    'a request is rounded up, and no further',
    fc.tuple(anyVersion, smallSize),
    ([version, size]) => {
      const { pools, profile } = benchFor(version);
      const rounded = Math.ceil(size / profile.alignment) * profile.alignment;
      const operation = `blockSizeOf(sizeClassOf(${size})) on ${version}`;
      expectRule(RULES.smallest, operation, pools.blockSizeOf(pools.sizeClassOf(size)), rounded);
    },
  );
});

kit.task(2, () => {
  /** Takes blocks, and returns their offsets in the pool. */
  const take = ({ pools }: Bench, pool: Pool, count: number) =>
    Array.from({ length: count }, () => pools.takeBlock(pool) - pool.address);

  /** Does by hand what task 5 will do. */
  function giveBack(pool: Pool, ...offsets: number[]) {
    for (const offset of offsets) pool.freeBlocks.push(pool.address + offset);
    pool.usedBlocks -= offsets.length;
  }

  test('a prepared pool knows its class', () => {
    const { sizeClass } = benchFor('3.14').prepared(2);
    expectRule(RULES.layout, 'pool.sizeClass after preparePool(pool, 2)', sizeClass, 2);
  });

  test('blocks follow the header, one after another', () => {
    const bench = benchFor('3.14');
    const operation = 'takeBlock(pool) - pool.address, three times, in a pool of 32-byte blocks';
    expectRule(RULES.layout, operation, take(bench, bench.prepared(1), 3), [48, 80, 112]);
  });

  test('[D3] the block freed last comes first, not the one with the lowest address', () => {
    const bench = benchFor('3.14');
    const pool = bench.prepared(1);
    take(bench, pool, 4);
    giveBack(pool, 48, 112);
    const operation = 'the next three offsets, after the blocks at 48 and then 112 were freed';
    expectRule(RULES.reuse, operation, take(bench, pool, 3), [112, 48, 176]);
  });

  test('new and reused blocks are both counted', () => {
    const bench = benchFor('3.14');
    const pool = bench.prepared(1);
    take(bench, pool, 3);
    expectRule(RULES.count, 'usedBlocks after three blocks were taken', pool.usedBlocks, 3);
    giveBack(pool, 80);
    take(bench, pool, 1);
    expectRule(RULES.count, 'usedBlocks after one was freed and taken again', pool.usedBlocks, 3);
  });

  test('a block that ends exactly at the end of the pool still fits', () => {
    const bench = benchFor('3.9');
    const pool = bench.prepared(0);
    take(bench, pool, 252);
    const operation = 'isFull(pool) with 16 bytes left, for 16-byte blocks';
    expectRule(RULES.layout, operation, bench.pools.isFull(pool), false);
  });

  test('a pool with a freed block is not full', () => {
    const bench = benchFor('3.9');
    const pool = bench.prepared(31);
    take(bench, pool, 7);
    const operation = 'isFull(pool) with 464 bytes left, for 512-byte blocks';
    expectRule(RULES.layout, operation, bench.pools.isFull(pool), true);
    giveBack(pool, 560);
    expectRule(RULES.reuse, `${operation}, one of them freed`, bench.pools.isFull(pool), false);
  });

  test.each([
    { next: 'the same class keeps its free list', sizeClass: 1, offsets: [80, 48, 112] },
    { next: 'another class starts afresh', sizeClass: 3, offsets: [48, 112, 176] },
  ])('an empty pool prepared for $next', ({ sizeClass, offsets }) => {
    const bench = benchFor('3.14');
    const pool = bench.prepared(1);
    giveBack(pool, ...take(bench, pool, 2));
    bench.pools.preparePool(pool, sizeClass);
    const operation = `three offsets from a pool that served class 1, prepared for ${sizeClass}`;
    expectRule(RULES.empty, operation, take(bench, pool, 3), offsets);
  });

  kit.property(
    'a pool gives every block that fits, and is then full',
    fc.tuple(anyVersion, smallSize),
    ([version, size]) => {
      const bench = benchFor(version);
      const { alignment, poolHeaderSize, poolSize } = bench.profile;
      const steps = Math.ceil(size / alignment);
      const [pool, blockSize] = [bench.prepared(steps - 1), steps * alignment];
      const where = `in a pool of ${blockSize}-byte blocks on ${version}`;
      for (let offset = poolHeaderSize; offset + blockSize <= poolSize; offset += blockSize) {
        expectRule(RULES.layout, `isFull() at ${offset} ${where}`, bench.pools.isFull(pool), false);
        expectRule(RULES.layout, `the next offset ${where}`, take(bench, pool, 1)[0], offset);
      }
      expectRule(RULES.layout, `isFull() at the end ${where}`, bench.pools.isFull(pool), true);
    },
    30,
  );
});

kit.task(3, () => {
  function expectPlaces(rule: string, sizes: number[], places: string[]) {
    const bench = benchFor('3.14');
    const actual = sizes.map((size) => bench.placeOf(bench.pools.allocate(size)));
    expectRule(rule, sizes.map((size) => `allocate(${size})`).join(', '), actual, places);
  }

  test('the first request takes a pool', () => expectPlaces(RULES.layout, [24], ['pool 0 + 48']));

  test('requests of one class share a pool', () => {
    expectPlaces(RULES.usable, [24, 32], ['pool 0 + 48', 'pool 0 + 80']);
  });

  test('[D2] each class has pools of its own', () => {
    expectPlaces(RULES.layout, [24, 100, 24], ['pool 0 + 48', 'pool 1 + 48', 'pool 0 + 80']);
  });

  test('512 bytes still come from a pool', () => expectPlaces(RULES.limit, [512], ['pool 0 + 48']));

  test.each([513, 100_000, 0])('[D2] a request for %i bytes goes to malloc', (size) => {
    const { pools, system, taken } = benchFor('3.14');
    const block = pools.allocate(size);
    expectRule(RULES.limit, `pools taken by allocate(${size})`, taken.length, 0);
    expectRule(RULES.limit, 'the bytes asked of malloc', system.mallocSize(block), size);
  });

  test('a pool leaves its list as it gives its last block', () => {
    const bench = benchFor('3.9');
    bench.allocateMany(6, 512);
    expectRule(RULES.usable, 'the list after 6 blocks of 7', bench.usable(31), ['pool 0']);
    bench.allocateMany(1, 512);
    expectRule(RULES.usable, 'the list after 7 blocks of 7', bench.usable(31), []);
    bench.allocateMany(1, 512);
    expectRule(RULES.usable, 'the list after an 8th block', bench.usable(31), ['pool 1']);
  });

  const bursts = fc.array(fc.tuple(fc.integer({ min: 1, max: 20 }), smallSize), { maxLength: 8 });
  kit.property(
    'no block is given twice, and the lists stay true',
    fc.tuple(anyVersion, bursts),
    ([version, requests]) => {
      const bench = benchFor(version);
      const live = new Map<Address, number>();
      for (const [count, size] of requests) {
        const operation = `allocate(${size}) × ${count} on ${version}`;
        const wanted = live.size + count;
        for (const block of bench.allocateMany(count, size)) live.set(block, size);
        expectRule(RULES.layout, `different blocks after ${operation}`, live.size, wanted);
        bench.checkAgainst(live, operation);
      }
    },
  );

  test.each(VERSIONS)('sizes land where CPython %s puts them', (version) => {
    expectTrace(kit.choice, 'classes', classes, version);
    expectTrace(kit.choice, 'overflow', overflow, version);
    expectTrace(kit.choice, 'growth', growth, version);
  });
});

kit.task(4, () => {
  /** Cuts pools up to the one at `index`, and asks for the pool of a byte of that one. */
  function expectFound(version: Version, index: number, offset: number) {
    const bench = benchFor(version);
    const cut = Array.from({ length: index + 2 }, () => bench.takePool());
    const found = bench.nameOf(bench.pools.poolOf(cut[index].address + offset));
    const operation = `poolOf(pool ${index} + ${offset}) on ${version}`;
    expectRule(RULES.address, operation, found, `pool ${index}`);
  }

  test('the first block leads to the first pool', () => expectFound('3.14', 0, 48));
  test("a pool's last byte is still in that pool", () => expectFound('3.14', 2, 16_383));
  test("a pool's first byte is not in the pool before", () => expectFound('3.14', 2, 0));
  test('a block in a later arena leads to its pool', () => expectFound('3.14', 70, 48));

  test('an address may need more than 32 bits, which is all that & and >> keep', () => {
    const bench = benchFor('3.14');
    for (let arenas = 0; arenas < 5000; arenas++) bench.system.mapArena();
    const block = [bench.takePool(), bench.takePool()][1].address + 48;
    const found = bench.nameOf(bench.pools.poolOf(block));
    expectRule(RULES.address, `poolOf(${formatAddress(block)})`, found, 'pool 1');
  });

  test('a block from malloc is in no pool', () => {
    const bench = benchFor('3.14');
    bench.takePool();
    const found = bench.nameOf(bench.pools.poolOf(bench.system.malloc(1000)));
    expectRule(RULES.address, 'poolOf(a block from malloc)', found, 'no pool');
  });

  kit.property(
    'every byte of every pool leads to that pool',
    fc.tuple(anyVersion, fc.nat(200), fc.nat(16_383)),
    ([version, index, offset]) => {
      expectFound(version, index, offset % PROFILES[version].poolSize);
    },
  );
});

kit.task(5, () => {
  test('[D3] a freed block is the next one used', () => {
    const bench = benchFor('3.14');
    const [first, , third] = bench.allocateMany(4, 32);
    bench.pools.free(first);
    bench.pools.free(third);
    const places = bench.allocateMany(2, 32).map((block) => bench.placeOf(block));
    const operation = 'the next two blocks, after those at 48 and then 112 were freed';
    expectRule(RULES.reuse, operation, places, ['pool 0 + 112', 'pool 0 + 48']);
  });

  test('a block from malloc goes back to malloc', () => {
    const { pools, system } = benchFor('3.14');
    pools.free(pools.allocate(1000));
    expectRule(RULES.limit, 'bytes held after free(allocate(1000))', system.mallocBytes, 0);
  });

  test('a full pool that gains a block joins its list at the front', () => {
    const bench = benchFor('3.9');
    bench.pools.free(bench.allocateMany(8, 512)[0]);
    const operation = 'the list after a block of pool 0, which was full, is freed';
    expectRule(RULES.usable, `the length of ${operation}`, bench.usable(31).length, 2);
    expectRule(RULES.front, operation, bench.usable(31), ['pool 0', 'pool 1']);
    const next = bench.placeOf(bench.pools.allocate(512));
    expectRule(RULES.front, 'the next allocate(512)', next, 'pool 0 + 48');
  });

  test('a pool that is in its list already keeps its place', () => {
    const bench = benchFor('3.9');
    const blocks = bench.allocateMany(14, 512);
    for (const index of [0, 7, 1]) bench.pools.free(blocks[index]);
    const operation = 'the list after blocks of pool 0, pool 1 and pool 0 again are freed';
    expectRule(RULES.front, operation, bench.usable(31), ['pool 1', 'pool 0']);
  });

  test('a pool goes back with its last block, and not before', () => {
    const bench = benchFor('3.14');
    const [first, second] = bench.allocateMany(2, 32);
    bench.pools.free(first);
    expectRule(RULES.empty, 'pools returned with one block in use', bench.returned.length, 0);
    bench.pools.free(second);
    expectRule(RULES.empty, 'pools returned with no block in use', bench.returned.length, 1);
  });

  test('a pool goes back with its class and its whole free list', () => {
    const bench = benchFor('3.14');
    for (const block of bench.allocateMany(2, 32)) bench.pools.free(block);
    const [{ sizeClass, freeBlocks }] = bench.taken;
    const places = freeBlocks.toArray().map((block) => bench.placeOf(block));
    expectRule(RULES.empty, "the returned pool's sizeClass", sizeClass, 1);
    expectRule(RULES.empty, 'its free list', places, ['pool 0 + 80', 'pool 0 + 48']);
  });

  // Large blocks in small pools, so that a few steps fill a pool and empty it.
  const step = fc.oneof(
    fc.record({ allocate: fc.constantFrom(512, 500, 400), times: fc.integer({ min: 1, max: 9 }) }),
    fc.record({ freeAt: fc.nat(40), times: fc.integer({ min: 1, max: 9 }) }),
  );
  kit.property(
    'the lists stay true through any mix',
    fc.array(step, { maxLength: 12 }),
    (steps) => {
      const bench = benchFor('3.9');
      const live = new Map<Address, number>();
      for (const next of steps.flatMap((each) => Array<typeof each>(each.times).fill(each))) {
        if ('allocate' in next) {
          live.set(bench.pools.allocate(next.allocate), next.allocate);
          bench.checkAgainst(live, `allocate(${next.allocate})`);
        } else if (live.size > 0) {
          const block = [...live.keys()][next.freeAt % live.size];
          live.delete(block);
          bench.pools.free(block);
          bench.checkAgainst(live, `free(${bench.placeOf(block)})`);
        }
      }
    },
    50,
  );

  test.each(VERSIONS)('blocks are reused as CPython %s reuses them', (version) => {
    expectTrace(kit.choice, 'reuse', reuse, version);
    expectTrace(kit.choice, 'full-pools', fullPools, version);
    expectTrace(kit.choice, 'churn', churn, version);
  });

  kit.program('a new object takes the address of a dead one', 'same-address');
  kit.program('[D2] objects lie a whole block apart', 'neighbours');
  kit.program('a freed block goes to the next request of its class', 'heir');
  kit.program('[D3] holes are filled in the reverse of the order they were made', 'holes');
});
