import {
  type Address,
  type Arena,
  Pool,
  type Pools,
  type PoolSource,
  type Profile,
  PROFILES,
  System,
  type Version,
} from '#given';
import { expectRule } from '#kit';
import type { Choice } from '../../workbench/heap/reference';
import { RULES } from './rules';

/** Chapter 1 on a stand-in for chapter 2, which always cuts a new pool and notes what it sees. */
export class Bench implements PoolSource {
  readonly profile: Profile;
  readonly system: System;
  readonly pools: Pools;
  /** The pools handed out. Messages call the first "pool 0". */
  readonly taken: Pool[] = [];
  readonly returned: Pool[] = [];
  private arena: Arena | null = null;

  constructor(choice: Choice, version: Version) {
    this.profile = PROFILES[version];
    this.system = new System(this.profile);
    this.pools = new choice['01-pools'].PoolAllocator(this.profile, this.system, this);
  }

  takePool(): Pool {
    if (this.arena === null || this.arena.pools.length === this.arena.capacity) {
      this.arena = this.system.mapArena();
    }
    const { address, pools } = this.arena;
    const pool = new Pool(this.arena, address + pools.length * this.profile.poolSize);
    pools.push(pool);
    this.taken.push(pool);
    return pool;
  }

  returnPool(pool: Pool): void {
    const when = `when ${this.nameOf(pool)} was given to returnPool()`;
    expectRule(RULES.count, `usedBlocks ${when}`, pool.usedBlocks, 0);
    expectRule(RULES.usable, `still in a list ${when}`, pool.next !== null, false);
    this.returned.push(pool);
  }

  /** A new pool, prepared for a class. */
  prepared(sizeClass: number): Pool {
    const pool = this.takePool();
    this.pools.preparePool(pool, sizeClass);
    return pool;
  }

  allocateMany(count: number, size: number): Address[] {
    return Array.from({ length: count }, () => this.pools.allocate(size));
  }

  nameOf(pool: Pool | undefined): string {
    return pool === undefined ? 'no pool' : `pool ${this.taken.indexOf(pool)}`;
  }

  /** The names of the pools in a class's list, from the front. */
  usable(sizeClass: number): string[] {
    return [...this.pools.usablePools[sizeClass]].map((pool) => this.nameOf(pool));
  }

  holderOf(address: Address): Pool | undefined {
    const { poolSize } = this.profile;
    return this.taken.find((pool) => address >= pool.address && address < pool.address + poolSize);
  }

  /** An address in words, as `pool 0 + 48`. */
  placeOf(address: Address): string {
    const pool = this.holderOf(address);
    return pool === undefined ? 'no pool' : `${this.nameOf(pool)} + ${address - pool.address}`;
  }

  /** Checks the invariants that hold between operations, given each block in use and its request. */
  checkAgainst(live: ReadonlyMap<Address, number>, after: string): void {
    const { alignment, poolSize, poolHeaderSize } = this.profile;
    const used = new Map<Pool | undefined, number>();
    for (const [address, size] of live) {
      const pool = this.holderOf(address);
      used.set(pool, (used.get(pool) ?? 0) + 1);
      const sizeClass = Math.ceil(size / alignment) - 1;
      if (pool?.sizeClass === sizeClass) continue;
      expectRule(RULES.smallest, `the class that served ${size} bytes`, pool?.sizeClass, sizeClass);
    }
    for (const pool of this.taken) {
      const name = `${this.nameOf(pool)} after ${after}`;
      const count = used.get(pool) ?? 0;
      const capacity = Math.floor((poolSize - poolHeaderSize) / ((pool.sizeClass + 1) * alignment));
      const listed = [...this.pools.usablePools[pool.sizeClass]].includes(pool);
      const returns = this.returned.filter((other) => other === pool).length;
      expectRule(RULES.count, `usedBlocks of ${name}`, pool.usedBlocks, count);
      const state = `${name}, with ${count} of ${capacity} blocks in use`;
      expectRule(RULES.usable, `is ${state}, listed?`, listed, count > 0 && count < capacity);
      expectRule(RULES.empty, `calls of returnPool() for ${state}`, returns, count === 0 ? 1 : 0);
    }
  }
}
