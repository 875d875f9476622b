/** The lesson's invariants, in the lesson's words. */
export const RULES = {
  pool: 'An arena gives the pool that came back last, and cuts a new one only when it has none',
  fullest: 'The next pool comes from the fullest arena that has one',
  tie: 'Of equally full arenas, the latest to become so goes first',
  map: 'An arena is mapped only when no other has a free pool',
  unmap: 'An arena goes back to the system when all its pools are free, and never before',
  spare: 'From 3.9, an empty arena is kept if no arena waits behind it',
  stay: 'A block stays where it is while the request fits and fills more than three quarters of it',
  move: 'A block that moves is freed after its new block is allocated',
  malloc: 'A block from malloc stays with malloc',
  bytes: 'Every byte of every mapped arena is counted exactly once',
};
