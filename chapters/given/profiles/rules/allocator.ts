/** Chapters 1 and 2. */
export interface AllocatorRules {
  /** Block sizes are multiples of this. */
  readonly alignment: number;
  /** The largest request that a pool serves. */
  readonly largestBlock: number;
  readonly poolSize: number;
  /** Bytes at the start of a pool that hold its header, not blocks. */
  readonly poolHeaderSize: number;
  readonly arenaSize: number;
  /** Whether an arena that becomes empty stays mapped if it is the last in line to be used. */
  readonly keepsLastEmptyArena: boolean;
  /** Whether the storage behind lists and dicts comes from pools too, not straight from `malloc`. */
  readonly storageUsesPools: boolean;
  /** Whether CPython finds an address's arena in a tree, whose size its statistics then report. */
  readonly hasArenaMap: boolean;
}
