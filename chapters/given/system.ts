import { HeapError, OutOfMemoryError } from './errors';
import type { Profile } from './profiles';
import { type Address, formatAddress } from './records/address';
import { Arena } from './records/arena';

/** How much memory the modelled machine has: 64 GiB. */
export const MEMORY_LIMIT = 2 ** 36;

// Blocks from malloc have addresses below the first arena. Only their sizes are modelled, not
// their layout, so these addresses tell blocks apart and say nothing about distance.
const FIRST_MALLOC = 0x0100_0000;
const MALLOC_SPACING = 16;
const FIRST_ARENA = 0x1000_0000;

/** 0 for malloc's first address, 1 for its next. For any other it is negative or a fraction. */
function mallocNumber(address: Address): number {
  return (address - FIRST_MALLOC) / MALLOC_SPACING;
}

/** What lies beneath CPython: the operating system's mappings and the C library's `malloc`. */
export class System {
  /** How many arenas are mapped now. */
  arenaCount = 0;
  /** The most that were mapped at one time. */
  peakArenaCount = 0;
  /** How many were ever mapped. */
  arenasEverMapped = 0;
  /** Bytes that `malloc` has handed out and not had back. */
  mallocBytes = 0;

  private readonly arenaSize: number;
  private readonly poolsPerArena: number;
  private readonly arenaSlots: (Arena | undefined)[] = [];
  private readonly vacantSlots: number[] = [];
  /** By the number of the address. A vacant one has no size. */
  private readonly mallocSizes: (number | undefined)[] = [];
  private readonly vacantAddresses: Address[] = [];

  constructor(profile: Profile) {
    this.arenaSize = profile.arenaSize;
    this.poolsPerArena = profile.arenaSize / profile.poolSize;
  }

  /** All that the process holds: its arenas and its `malloc` blocks. */
  mappedBytes(): number {
    return this.arenaCount * this.arenaSize + this.mallocBytes;
  }

  /** Maps a new arena, with no pools cut from it yet. */
  mapArena(): Arena {
    this.requireRoom(this.arenaSize);
    const slot = this.vacantSlots.pop() ?? this.arenaSlots.length;
    const address = FIRST_ARENA + slot * this.arenaSize;
    const arena = new Arena(this.arenasEverMapped, address, this.poolsPerArena);
    this.arenaSlots[slot] = arena;
    this.arenasEverMapped += 1;
    this.arenaCount += 1;
    this.peakArenaCount = Math.max(this.peakArenaCount, this.arenaCount);
    return arena;
  }

  /** Gives an arena back to the operating system. Its addresses may be mapped again later. */
  unmapArena(arena: Arena): void {
    if (this.arenaAt(arena.address) !== arena) {
      throw new HeapError(`Arena ${arena.number} was unmapped twice.`);
    }
    const slot = this.slotOf(arena.address);
    this.arenaSlots[slot] = undefined;
    this.vacantSlots.push(slot);
    this.arenaCount -= 1;
  }

  /** The mapped arena that contains an address, or undefined if none does. */
  arenaAt(address: Address): Arena | undefined {
    return address < FIRST_ARENA ? undefined : this.arenaSlots[this.slotOf(address)];
  }

  /** The arenas that are mapped now, in address order. */
  mappedArenas(): Arena[] {
    return this.arenaSlots.filter((arena) => arena !== undefined);
  }

  /** Takes a block of any size from the C library. It lies outside every arena. */
  malloc(size: number): Address {
    this.requireRoom(size);
    const address =
      this.vacantAddresses.pop() ?? FIRST_MALLOC + this.mallocSizes.length * MALLOC_SPACING;
    if (address >= FIRST_ARENA) throw new OutOfMemoryError('malloc has run out of addresses.');
    this.mallocSizes[mallocNumber(address)] = size;
    this.mallocBytes += size;
    return address;
  }

  /** Changes the size of a block that came from `malloc`, and returns its address. */
  realloc(address: Address, size: number): Address {
    const growth = size - this.mallocSize(address);
    this.requireRoom(growth);
    this.mallocSizes[mallocNumber(address)] = size;
    this.mallocBytes += growth;
    return address;
  }

  /** Gives back a block that came from `malloc`. */
  free(address: Address): void {
    this.mallocBytes -= this.mallocSize(address);
    this.mallocSizes[mallocNumber(address)] = undefined;
    this.vacantAddresses.push(address);
  }

  /** How many blocks `malloc` has handed out and not had back. */
  mallocCount(): number {
    return this.mallocSizes.length - this.vacantAddresses.length;
  }

  /** The size of a block that came from `malloc`. */
  mallocSize(address: Address): number {
    const size = this.mallocSizes[mallocNumber(address)];
    if (size !== undefined) return size;
    throw new HeapError(
      `${formatAddress(address)} is not a live malloc block: it is in a pool, or was freed already.`,
    );
  }

  private slotOf(address: Address): number {
    return ((address - FIRST_ARENA) / this.arenaSize) | 0;
  }

  private requireRoom(bytes: number): void {
    if (this.mappedBytes() + bytes <= MEMORY_LIMIT) return;
    throw new OutOfMemoryError(`There is no room for ${bytes} more bytes.`);
  }
}
