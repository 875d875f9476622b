import type { Version } from './version';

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

const v27: AllocatorRules = {
  alignment: 8,
  largestBlock: 512,
  poolSize: 4 * 1024,
  poolHeaderSize: 48,
  arenaSize: 256 * 1024,
  keepsLastEmptyArena: false,
  storageUsesPools: false,
  hasArenaMap: false,
};
const v37: AllocatorRules = { ...v27, storageUsesPools: true };
const v39: AllocatorRules = { ...v37, alignment: 16, keepsLastEmptyArena: true };
const v314: AllocatorRules = {
  ...v39,
  poolSize: 16 * 1024,
  arenaSize: 1024 * 1024,
  hasArenaMap: true,
};

export const allocator: Record<Version, AllocatorRules> = {
  '2.7': v27,
  '3.7': v37,
  '3.9': v39,
  '3.14': v314,
};
