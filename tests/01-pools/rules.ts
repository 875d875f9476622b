/** The lesson's invariants, in the lesson's words. */
export const RULES = {
  smallest: 'A request gets the smallest block that fits it',
  limit: 'Pools serve requests of 1 to largestBlock bytes, and malloc serves the rest',
  layout: "A pool's blocks have one size, and lie side by side between its header and its end",
  reuse: 'The block freed last is used first, and an untouched block only when none is free',
  count: "A pool's usedBlocks is the number of its blocks in use",
  usable: "A pool is in its class's list exactly when it is neither full nor empty",
  front: 'A pool joins its list at the front, and the pool at the front serves',
  empty: 'An empty pool goes back at once, and starts afresh only to serve another class',
  address: 'An address alone leads to its pool',
};
