import {
  type Arena,
  type Arenas,
  LinkedList,
  Pool,
  type Profile,
  type System,
  unlink,
} from '#given';

/** The second half of pymalloc: arenas from the system, cut into pools. */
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
    // A pool that has served before costs nothing more: its memory has been touched already.
    const returned = arena.emptyPools.pop();
    if (returned !== undefined) return returned;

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

  /** Takes back an empty pool. If its arena now has all its pools back, calls `retire`. */
  returnPool(pool: Pool): void {
    // #region task 2
    const { arena } = pool;
    arena.emptyPools.push(pool);
    if (this.freePoolsIn(arena) === arena.capacity) this.retire(arena);
    else this.shelve(arena);
    // #endregion
  }

  // #region helper 2
  /** The fullest arena that has a free pool, or null if none has. */
  private firstInLine(): Arena | null {
    // Shelf 0 holds the full arenas, which have nothing to give.
    for (let freePools = 1; freePools < this.shelves.length; freePools++) {
      const arena = this.shelves[freePools].first();
      if (arena !== null) return arena;
    }
    return null;
  }

  /** Puts an arena where it now belongs. That also takes it off the shelf that it was on. */
  private shelve(arena: Arena): void {
    this.shelves[this.freePoolsIn(arena)].pushFront(arena);
  }
  // #endregion

  /** Gives the system an arena that has just become empty, and is still on its old shelf. */
  private retire(arena: Arena): void {
    // #region task 3
    // #region adds 6
    if (this.profile.keepsLastEmptyArena && this.isLastInLine(arena)) return this.shelve(arena);

    // #endregion
    unlink(arena);
    this.system.unmapArena(arena);
    // #endregion
  }

  /** Whether no arena waits behind one that has just become empty, and is still on its old shelf. */
  private isLastInLine(arena: Arena): boolean {
    // #region task 6
    const oldShelf = this.shelves[arena.capacity - 1];
    const spares = this.shelves[arena.capacity];
    return oldShelf.last() === arena && spares.isEmpty();
    // #endregion
  }
}
