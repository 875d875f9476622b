import type { Run } from '#given';
import { expectRule, fc } from '#kit';
import { RULES } from './rules';
import { blocksOf, callsOf, kit, Twins, version } from './twins';

// The twins' pools hold 126 blocks of 32 bytes, 8 of 496 and 7 of 512.
const size = fc.constantFrom(32, 90, 368, 496, 512);
const picks = fc.array(fc.nat(), { maxLength: 30 });

const reversed = ({ start, stride, count }: Run): Run => ({
  start: start + (count - 1) * stride,
  stride: 0 - stride,
  count,
});

/** Frees some of the blocks, in any order, and returns the rest. */
function scatter(twins: Twins, blocks: number[], choices: number[]) {
  const left = [...blocks];
  for (const choice of choices) twins.free(left.splice(choice % (left.length || 1), 1));
  return left;
}

kit.task(1, () => {
  test('untouched blocks come as one run', () => {
    const twins = new Twins();
    const [first] = twins.allocate(32, 1);
    const expected = { start: first + 32, stride: 32, count: 10 };
    expectRule(RULES.cost, 'takeRun(pool, 10)', twins.takeRun(first, 10), expected);
  });

  test.each([
    [32, 125],
    [368, 10],
  ])('a run of %i-byte blocks stops at the last whole block', (bytes, rest) => {
    const twins = new Twins();
    const [first] = twins.allocate(bytes, 1);
    expectRule(RULES.cost, 'takeRun(pool, 1000).count', twins.takeRun(first, 1000).count, rest);
  });

  test('freed blocks come first, the latest first', () => {
    const twins = new Twins();
    const blocks = twins.allocate(32, 8);
    twins.free(blocks.slice(2, 6));
    const expected = { start: blocks[5], stride: -32, count: 3 };
    expectRule(RULES.cost, 'takeRun(pool, 3)', twins.takeRun(blocks[0], 3), expected);
    twins.takeRun(blocks[0], 10);
    twins.takeRun(blocks[0], 10);
  });

  kit.property(
    'a run is what takeBlock would give',
    fc.tuple(
      version,
      fc.integer({ min: 1, max: 40 }),
      picks,
      fc.array(fc.integer({ min: 1, max: 60 })),
    ),
    ([python, count, choices, limits]) => {
      const twins = new Twins(python);
      const [kept, ...others] = twins.allocate(96, count);
      scatter(twins, others, choices);
      for (const limit of limits) {
        if (!twins.byRun.pools.isFull(twins.poolOf(kept))) twins.takeRun(kept, limit);
      }
    },
    40,
  );
});

kit.task(2, () => {
  test('a new heap gives one run for each pool', () => {
    const counts = new Twins().allocateRuns(28, 300).map((run) => run.count);
    expectRule(RULES.cost, 'the counts of allocateRuns(28, 300)', counts, [126, 126, 48]);
  });

  test('no blocks take no pool', () => void new Twins().allocateRuns(32, 0));

  test('a pool that the last block fills leaves its list', () =>
    void new Twins().allocateRuns(512, 14));

  test('a pool serves until it is full, however many runs that takes', () => {
    const twins = new Twins();
    const blocks = twins.allocate(512, 12);
    twins.free([blocks[8], blocks[1], blocks[2], blocks[5]]);
    twins.allocateRuns(512, 9);
  });

  test('an empty pool that served this class keeps its free list', () => {
    const twins = new Twins();
    twins.allocate(32, 1);
    twins.free(twins.allocate(512, 5));
    twins.allocateRuns(512, 7);
  });

  kit.property(
    'runs are the blocks that allocate would give',
    fc.tuple(version, fc.array(fc.tuple(size, fc.nat(40), picks), { maxLength: 5 })),
    ([python, rounds]) => {
      const twins = new Twins(python);
      let live: number[] = [];
      for (const [bytes, count, choices] of [
        [32, 1, []] as [number, number, number[]],
        ...rounds,
      ]) {
        live = scatter(
          twins,
          [...live, ...twins.allocateRuns(bytes, count).flatMap(blocksOf)],
          choices,
        );
      }
    },
    40,
  );
});

kit.task(3, () => {
  test('a run goes on the free list in its own order', () => {
    const twins = new Twins();
    const blocks = twins.allocate(32, 20);
    twins.returnRun({ start: blocks[2], stride: 32, count: 4 });
    twins.returnRun({ start: blocks[18], stride: -64, count: 3 });
  });

  test('a full pool rejoins at the front, and any other keeps its place', () => {
    const twins = new Twins();
    const blocks = twins.allocate(512, 18);
    for (const index of [0, 7, 2]) twins.returnRun({ start: blocks[index], stride: 512, count: 2 });
  });

  test('a pool can go from full to empty in one step', () => {
    const twins = new Twins();
    const [start] = twins.allocate(512, 8);
    twins.returnRun({ start, stride: 512, count: 7 });
  });

  test('a part-used pool that empties leaves its list', () => {
    const twins = new Twins();
    const blocks = twins.allocate(512, 10);
    twins.returnRun({ start: blocks[7], stride: 512, count: 3 });
  });

  test('no block is handled alone', () => {
    const twins = new Twins();
    const [start] = twins.allocate(32, 100);
    const run = { start, stride: 32, count: 90 };
    const pushes = callsOf(twins.poolOf(start).freeBlocks, ['push'], () => twins.returnRun(run));
    expectRule(RULES.cost, 'the calls of push() in returnRun', pushes, 0);
  });

  kit.property(
    'runs come and go as their blocks would',
    fc.tuple(
      version,
      fc.array(fc.tuple(size, fc.nat(40), fc.array(fc.nat(), { maxLength: 8 })), { maxLength: 6 }),
    ),
    ([python, rounds]) => {
      const twins = new Twins(python);
      const live: Run[] = [];
      twins.returnRun(twins.allocateRuns(32, 3)[0]);
      for (const [bytes, count, choices] of rounds) {
        live.push(...twins.allocateRuns(bytes, count));
        for (const choice of choices.slice(0, live.length)) {
          const [run] = live.splice((choice >> 1) % live.length, 1);
          twins.returnRun(choice % 2 === 0 ? run : reversed(run));
        }
      }
    },
    30,
  );
});

kit.task(4, () => {
  test('a run may lie in one pool, upwards or downwards', () => {
    const twins = new Twins();
    const blocks = twins.allocate(32, 126);
    twins.freeRun({ start: blocks[100], stride: 32, count: 26 });
    twins.freeRun({ start: blocks[9], stride: -32, count: 10 });
  });

  test('a run of one block may have a stride of zero', () => {
    const twins = new Twins();
    twins.freeRun({ start: twins.allocate(32, 2)[0], stride: 0, count: 1 });
  });

  test.each([
    ['upwards', (run: Run) => run],
    ['downwards', reversed],
  ])('a run may take one block from each pool, %s', (_, turn) => {
    const twins = new Twins();
    const blocks = twins.allocate(512, 42);
    twins.freeRun(turn({ start: blocks[3], stride: 4096, count: 6 }));
  });

  test('a pool is looked up once, not once for each block', () => {
    const twins = new Twins();
    const [start] = twins.allocate(32, 126);
    const run = { start, stride: 32, count: 120 };
    const calls = callsOf(twins.byRun.pools, ['poolOf', 'free'], () => twins.freeRun(run));
    expectRule(RULES.cost, `freeRun made ${calls} calls of poolOf and free`, calls < 10, true);
  });

  kit.property(
    'any evenly spaced blocks can be freed together',
    fc.tuple(version, fc.nat(200), fc.integer({ min: 1, max: 300 }), fc.nat(40), fc.boolean()),
    ([python, first, step, more, downwards]) => {
      const twins = new Twins(python);
      const live = new Set(twins.allocate(16, 1300));
      const [start, stride] = [[...live][first], 16 * step];
      let count = 1;
      while (count <= more && live.has(start + count * stride)) count += 1;
      const run = { start, stride, count };
      twins.freeRun(downwards ? reversed(run) : run);
    },
    40,
  );

  kit.program('ints in runs behave like any others', 'ordinary-ints');
  kit.program('a million ints fill the pools that they should', 'one-report');
});
