import {
  type Arena,
  type Arenas,
  LinkedList,
  Pool,
  type Profile,
  type System,
  unlink,
} from '#given';

/** The large half of pymalloc: arenas from the system, cut into pools. */
export class ArenaAllocator implements Arenas {
  /**
   * `shelves[n]` holds the arenas that have exactly `n` free pools, the latest arrival first.
   * Read from shelf 1 upwards, they are the line in which arenas wait to be used.
   */
  private readonly shelves: LinkedList<Arena>[];

  constructor(
    private readonly profile: Profile,
    private readonly system: System,
  ) {
    const poolsPerArena = profile.arenaSize / profile.poolSize;
    this.shelves = Array.from({ length: poolsPerArena + 1 }, () => new LinkedList<Arena>());
  }

  /** How many more pools an arena can give: those that came back, and those not yet cut. */
  freePoolsIn(arena: Arena): number {
    // #region task 1
    return arena.emptyPools.length + (arena.capacity - arena.pools.length);
    // #endregion
  }

  /** Takes a pool from an arena that has one: the last to come back, or else a newly cut one. */
  takePoolFrom(arena: Arena): Pool {
    // #region task 1
    const used = arena.emptyPools.pop();
    if (used !== undefined) return used;

    const pool = new Pool(arena, arena.address + arena.pools.length * this.profile.poolSize);
    arena.pools.push(pool);
    return pool;
    // #endregion
  }

  /** A pool from the fullest arena that has one. If none has, maps a new arena. */
  takePool(): Pool {
    // #region task 2
    const arena = this.firstInLine() ?? this.system.mapArena();
    const pool = this.takePoolFrom(arena);
    this.shelve(arena);
    return pool;
    // #endregion
  }

  // #region helper 2
  private firstInLine(): Arena | null {
    for (let freePools = 1; freePools < this.shelves.length; freePools++) {
      const arena = this.shelves[freePools].first();
      if (arena !== null) return arena;
    }
    return null;
  }

  private shelve(arena: Arena): void {
    this.shelves[this.freePoolsIn(arena)].pushFront(arena);
  }
  // #endregion

  /** Takes back an empty pool. An arena that has all its pools back returns to the system. */
  returnPool(pool: Pool): void {
    // #region task 3
    const { arena } = pool;
    arena.emptyPools.push(pool);
    if (this.freePoolsIn(arena) < arena.capacity) return this.shelve(arena);
    if (this.profile.keepsLastEmptyArena && this.isLastInLine(arena)) return this.shelve(arena); // task 6

    unlink(arena);
    this.system.unmapArena(arena);
    // #endregion
  }

  /** Whether no arena waits behind one that has just become empty, and has not been moved yet. */
  private isLastInLine(arena: Arena): boolean {
    // #region task 6
    const oldShelf = this.shelves[arena.capacity - 1];
    return oldShelf.last() === arena && this.shelves[arena.capacity].isEmpty();
    // #endregion
  }
}
