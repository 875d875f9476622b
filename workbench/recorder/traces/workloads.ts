// What real pymalloc is asked to do. The tests put the same operations to the model.
import type { Profile } from '#given';
import type { Block, Script } from './operations';

export type Workload = (script: Script, profile: Profile) => void;

/** Requests on both sides of the boundaries between classes, and of the limit. */
export const classes: Workload = (script) => {
  for (const size of [1, 8, 9, 16, 17, 24, 32, 33, 512, 513, 0, 505, 497, 1]) script.allocate(size);
};

/** One class overflows into a second pool, with another class's pool in between. */
export const overflow: Workload = (script, profile) => {
  fillPools(script, profile, 1);
  for (const size of [24, 512, 24, 512]) script.allocate(size);
};

export const growth: Workload = (script) => {
  for (let burst = 0; burst < 400; burst++) {
    script.allocateMany(script.between(1, 30), script.between(0, 530));
  }
};

/** Freed blocks come back in reverse, even from a pool that has been empty in the meantime. */
export const reuse: Workload = (script) => {
  script.allocate(200); // Keeps the arena mapped.
  const [a, b, c, d] = script.allocateMany(4, 32);
  script.free(a, c);
  const [e, f, g] = script.allocateMany(3, 32);
  script.free(b, g, f, e, d);
  script.free(...script.allocateMany(2, 32));
  script.free(script.allocate(64));
  script.allocateMany(2, 32);
};

/** Full pools gain a block, and so return to the front of their list. */
export const fullPools: Workload = (script, profile) => {
  const [first, second] = fillPools(script, profile, 2);
  script.allocate(512);
  script.free(first[2], second[4], first[5]);
  script.allocateMany(4, 512);
};

/** Allocates and frees in a few classes, so that their pools often fill and empty. */
export const churn: Workload = (script) => {
  const live: Block[] = [];
  while (script.operations.length < 10_000) {
    const size = [24, 160, 330, 500, 512, 600][script.between(0, 5)];
    live.push(...script.allocateMany(script.between(1, 40), size));
    for (let bursts = live.length > 600 ? 4 : 1; bursts > 0; bursts--) {
      script.free(...script.takeSome(live, script.between(1, 20)));
    }
  }
};

/** Whole pools come and go in four arenas, none of which ever becomes empty. */
export const holes: Workload = (script, profile) => {
  const perArena = profile.arenaSize / profile.poolSize;
  const pools = fillPools(script, profile, 4 * perArena).filter((_, at) => at % perArena !== 0);
  for (let round = 0; round < 40; round++) {
    for (let n = script.between(1, 12); n > 0; n--)
      script.free(...script.takeSome(pools, 1).flat());
    pools.push(...fillPools(script, profile, script.between(1, 8)));
  }
};

/** Arenas become empty in many orders, with and without others waiting behind them. */
export const tides: Workload = (script, profile) => {
  const perArena = profile.arenaSize / profile.poolSize;
  for (let round = 0; round < 6; round++) {
    const pools = fillPools(script, profile, 3 * perArena + 1);
    const lastOfEach = [3, 2, 1, 0].flatMap((arena) => pools.splice(arena * perArena, 1));
    while (pools.length > 0) script.free(...script.takeSome(pools, 16).flat());
    while (lastOfEach.length > 0) script.free(...script.takeSome(lastOfEach, 1).flat());
    script.free(script.allocate(24));
  }
};

/** Each side of each of `realloc`'s decisions. */
export const resize: Workload = (script) => {
  script.allocate(200); // Keeps the arena mapped.
  const block = script.allocate(60);
  for (const size of [64, 49, 48, 49, 65, 512, 385, 384, 513, 2000, 16]) {
    script.reallocate(block, size);
  }
  const [tiny] = script.allocateMany(2, 8);
  for (const size of [7, 6, 1, 0]) script.reallocate(tiny, size);
};

const MIXED_OPERATIONS = 100_000;

/** All three operations on all sizes, while the heap grows to a few arenas and drains again. */
export const mixed: Workload = (script, profile) => {
  const live: Block[] = [];
  const hasRoom = (): boolean => script.operations.length < MIXED_OPERATIONS;
  const burst = (allocatingPercent: number): void => {
    const [count, size] = [script.between(1, 60), randomSize(script)];
    const roll = script.between(1, 100);
    if (roll <= allocatingPercent) return void live.push(...script.allocateMany(count, size));
    const blocks = script.takeSome(live, count);
    if (roll <= 92) return script.free(...(roll % 2 === 0 ? blocks : blocks.reverse()));
    for (const block of blocks) script.reallocate(block, size);
    live.push(...blocks);
  };
  const blocksPerArena = profile.arenaSize / 300;
  while (hasRoom()) {
    const peak = script.between(2, 4) * blocksPerArena;
    while (hasRoom() && live.length < peak) burst(80);
    const trough = script.between(0, 2) * 20;
    while (hasRoom() && live.length > trough) burst(10);
  }
  script.operations.length = MIXED_OPERATIONS;
};

/** Leaves pools that are full, part used, empty and never cut, in more than one arena. */
export const scatter: Workload = (script) => {
  const kept: Block[] = [];
  for (let burst = 0; burst < 150; burst++) {
    script.allocate(script.between(1, 512)); // Keeps every arena mapped.
    kept.push(...script.allocateMany(script.between(1, 100), randomSize(script)));
  }
  for (let burst = 0; burst < 40; burst++) {
    script.free(...script.takeSome(kept, script.between(1, 200)));
  }
};

function randomSize(script: Script): number {
  return script.between(1, 20) === 1 ? script.between(0, 8) * 128 : script.between(1, 530);
}

/** Fills pools with the largest blocks, and returns the blocks of each. */
function fillPools(script: Script, profile: Profile, count: number): Block[][] {
  const { poolSize, poolHeaderSize, largestBlock } = profile;
  const perPool = Math.floor((poolSize - poolHeaderSize) / largestBlock);
  return Array.from({ length: count }, () => script.allocateMany(perPool, largestBlock));
}
