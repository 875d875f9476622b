import { type Address, type Pool, PROFILES, type Run } from '#given';
import { chapterKit, expectRule, fc, type Version, VERSIONS } from '#kit';
import type { AllocatorParts } from '../../workbench/heap/heap';
import { wireAllocator } from '../../workbench/heap/wire-allocator';
import { RULES } from './rules';

export const kit = chapterKit('16-whole-heap');

export const version = fc.constantFrom(...VERSIONS);

export function blocksOf({ start, stride, count }: Run): Address[] {
  return Array.from({ length: count }, (_, index) => start + index * stride);
}

/** Two allocators that are given the same work: `byRun` in runs, and `byBlock` one at a time. */
export class Twins {
  readonly byRun: AllocatorParts;
  readonly byBlock: AllocatorParts;

  /** Pools are of 4 KiB, and arenas have four, so that a few hundred blocks cross many edges. */
  constructor(python: Version = '3.9') {
    const profile = { ...PROFILES[python], poolSize: 4096, arenaSize: 4 * 4096 };
    this.byRun = wireAllocator(kit.choice, profile);
    this.byBlock = wireAllocator(kit.choice, profile);
  }

  /** Allocates block by block in both. */
  allocate(size: number, count: number): Address[] {
    return Array.from({ length: count }, () => {
      this.byBlock.pools.allocate(size);
      return this.byRun.pools.allocate(size);
    });
  }

  /** Frees block by block in both. */
  free(blocks: readonly Address[]): void {
    for (const block of blocks)
      for (const { pools } of [this.byRun, this.byBlock]) pools.free(block);
  }

  poolOf(block: Address): Pool {
    return this.byRun.pools.poolOf(block)!;
  }

  takeRun(block: Address, limit: number): Run {
    const operation = `takeRun(pool, ${limit})`;
    const run = this.byRun.bulk.takeRun(this.poolOf(block), limit);
    const fits = Number.isInteger(run.count) && run.count >= 1 && run.count <= limit;
    expectRule('A run has from 1 to limit blocks', `${operation} gave ${run.count}`, fits, true);
    const { pools } = this.byBlock;
    const twin = pools.poolOf(block)!;
    const expected = blocksOf(run).map(() => (pools.isFull(twin) ? NaN : pools.takeBlock(twin)));
    expectRule('A run lies inside its pool', operation, expected.includes(NaN), false);
    expectRule(RULES.order, operation, blocksOf(run), expected);
    this.compare(operation);
    return run;
  }

  allocateRuns(size: number, count: number): Run[] {
    const operation = `allocateRuns(${size}, ${count})`;
    const runs = this.byRun.bulk.allocateRuns(size, count);
    expectRule(
      'A run has at least one block',
      operation,
      runs.every((run) => run.count > 0),
      true,
    );
    const expected = Array.from({ length: count }, () => this.byBlock.pools.allocate(size));
    expectRule(RULES.same, `the blocks of ${operation}`, runs.flatMap(blocksOf), expected);
    this.compare(operation);
    return runs;
  }

  returnRun(run: Run): void {
    this.byRun.bulk.returnRun(this.poolOf(run.start), run);
    this.follow(run, `returnRun(pool, ${JSON.stringify(run)})`, RULES.used);
  }

  freeRun(run: Run): void {
    this.byRun.bulk.freeRun(run);
    this.follow(run, `freeRun(${JSON.stringify(run)})`, RULES.own);
  }

  private follow(run: Run, operation: string, ruleOfCounts: string): void {
    for (const block of blocksOf(run)) this.byBlock.pools.free(block);
    this.compare(operation, ruleOfCounts);
  }

  private compare(operation: string, ruleOfCounts = RULES.used): void {
    const agree = (rule: string, what: string, read: (heap: AllocatorParts) => string): void =>
      expectRule(rule, `${what}, after ${operation}`, read(this.byRun), read(this.byBlock));
    const eachPool = (read: (pool: Pool) => unknown) => (heap: AllocatorParts) =>
      heap.system
        .mappedArenas()
        .flatMap((arena) => arena.pools)
        .map((pool) => `${nameOf(pool)}: ${read(pool)}`)
        .join('; ');

    agree(RULES.same, 'the mapped arenas', ({ system }) =>
      system
        .mappedArenas()
        .map((arena) => arena.number)
        .join(),
    );
    agree(
      ruleOfCounts,
      'usedBlocks',
      eachPool((pool) => pool.usedBlocks),
    );
    agree(
      RULES.same,
      'nextOffset',
      eachPool((pool) => pool.nextOffset),
    );
    agree(
      RULES.freed,
      'the offsets on the free lists',
      eachPool((pool) => pool.freeBlocks.toArray().map((block) => block - pool.address)),
    );
    const usable = (arrange: (names: string[]) => string[]) => (heap: AllocatorParts) =>
      heap.pools.usablePools.flatMap((list) => arrange([...list].map(nameOf))).join();
    agree(
      RULES.list,
      'the usable pools',
      usable((names) => names.sort()),
    );
    agree(
      'A pool joins its list at the front',
      'the usable pools',
      usable((names) => names),
    );
    agree('An empty pool goes back at once', 'the empty pools', ({ system }) =>
      system
        .mappedArenas()
        .flatMap((arena) => arena.emptyPools.map(nameOf))
        .join(),
    );
  }
}

function nameOf(pool: Pool): string {
  return `pool ${pool.arena.number}.${pool.arena.pools.indexOf(pool)}`;
}

/** How many times some methods of an object are called while `work` runs. */
export function callsOf<Part extends object>(part: Part, names: (keyof Part)[], work: () => void) {
  let calls = 0;
  for (const name of names) {
    const original = (part[name] as (...args: unknown[]) => unknown).bind(part);
    Object.assign(part, { [name]: (...args: unknown[]) => (calls++, original(...args)) });
  }
  work();
  return calls;
}
