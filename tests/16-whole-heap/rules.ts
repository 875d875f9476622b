/** The lesson's invariants, in the lesson's words. */
export const RULES = {
  same: 'Runs leave every pool and arena as the same work would, done block by block',
  order: 'A pool gives its free list first, and untouched blocks only when that is empty',
  used: "A pool's usedBlocks is the number of its blocks in use",
  list: "A pool is in its class's list exactly when it is neither full nor empty",
  freed: 'A freed run goes on the free list in its own order, even if the pool empties',
  own: 'Every block goes back to the pool that contains it',
  cost: 'The work grows with the number of runs, not of blocks',
  whole: 'A pool holds whole blocks, and part of a pool or an arena costs all of it',
};
