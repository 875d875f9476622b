// Chapter 2: Arenas. README.md explains each task.
// Test your work with `npm start` or `npx jest tests/02`.

import {
  type Arena,
  type Arenas,
  LinkedList,
  Pool,
  type Profile,
  type System,
  todo,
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
    return todo('02-arenas', 1, 'freePoolsIn');
  }

  /** Takes a pool from an arena that has one: the last to come back, or else a newly cut one. */
  takePoolFrom(arena: Arena): Pool {
    return todo('02-arenas', 1, 'takePoolFrom');
  }

  /** A pool from the fullest arena that has one. If none has, maps a new arena. */
  takePool(): Pool {
    return todo('02-arenas', 2, 'takePool');
  }

  /** Takes back an empty pool. If its arena now has all its pools back, calls `retire`. */
  returnPool(pool: Pool): void {
    return todo('02-arenas', 2, 'returnPool');
  }

  /** Gives the system an arena that has just become empty, and is still on its old shelf. */
  private retire(arena: Arena): void {
    return todo('02-arenas', 3, 'retire');
  }

  /** Whether no arena waits behind one that has just become empty, and is still on its old shelf. */
  private isLastInLine(arena: Arena): boolean {
    return todo('02-arenas', 6, 'isLastInLine');
  }
}
