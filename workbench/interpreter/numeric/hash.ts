import type { Profile } from '#given';
import { exactRatio, split } from './float';
import { bitLength, normalize, truncate, type Integer } from './integer';

/** A signed 64-bit hash: a number when it is a safe integer, so that equal hashes are `===`. */
export type Hash = number | bigint;

const MERSENNE_BITS = 61;
const MERSENNE_PRIME = 2n ** 61n - 1n;
const ALL_ONES = 2n ** 64n - 1n;

/** Cuts a value to a signed word. In C a hash of -1 means failure, so it becomes -2. */
function finish(value: bigint): Hash {
  const hash = normalize(BigInt.asIntN(64, value));
  return hash === -1 ? -2 : hash;
}

export function hashInteger(value: Integer, profile: Profile): Hash {
  if (typeof value === 'number') return value === -1 ? -2 : value;
  if (profile.values.numberHash === 'modular') return finish(value % MERSENNE_PRIME);
  const folded = value % ALL_ONES;
  return finish(folded === 0n ? (value < 0 ? -ALL_ONES : ALL_ONES) : folded);
}

/** A float that equals an integer hashes as that integer. A NaN gives 0. */
export function hashFloat(value: number, profile: Profile): Hash {
  const modular = profile.values.numberHash === 'modular';
  if (Number.isInteger(value)) return hashInteger(truncate(value), profile);
  if (Number.isNaN(value)) return 0;
  if (value === Infinity) return 314159;
  if (value === -Infinity) return modular ? -314159 : -271828;
  if (modular) {
    // Since 2 ** 61 leaves 1, dividing by a power of two is multiplying by another.
    const [numerator, denominator] = exactRatio(value);
    const shift = MERSENNE_BITS - ((bitLength(denominator) - 1) % MERSENNE_BITS);
    return finish((numerator << BigInt(shift)) % MERSENNE_PRIME);
  }
  const [mantissa, exponent] = split(value);
  const high = mantissa * 2 ** 31;
  const hash = Math.trunc(high) + Math.trunc((high % 1) * 2 ** 31) + exponent * 2 ** 15;
  return hashInteger(hash, profile);
}

export function hashString(value: string, profile: Profile): Hash {
  if (value === '') return 0;
  return profile.values.stringHashIsRandom ? arbitraryHash(value) : multiplyingHash(value);
}

/** FNV-1a. No program can depend on a hash that is random in CPython, so any quick one will do. */
function arbitraryHash(value: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < value.length; i++) hash = Math.imul(hash ^ value.charCodeAt(i), 0x01000193);
  // Small tables look at the low bits, which are the worst mixed.
  return (hash ^ (hash >>> 15)) >>> 2;
}

/** Works on the word's two halves, since bigints are slow. */
function multiplyingHash(value: string): Hash {
  let low = value.codePointAt(0)! << 7;
  let high = 0;
  let length = 0;
  for (let i = 0; i < value.length; length++) {
    const code = value.codePointAt(i)!;
    i += code > 0xffff ? 2 : 1;
    const product = low * 1000003;
    high = (Math.imul(high, 1000003) + Math.floor(product / 2 ** 32)) | 0;
    low = (product ^ code) >>> 0;
  }
  return finish((BigInt(high) << 32n) | BigInt((low ^ length) >>> 0));
}

/** Combines the hashes of a tuple's items. */
export function hashTuple(hashes: readonly Hash[], profile: Profile): Hash {
  return profile.values.tupleHash === 'xxhash' ? xxHash(hashes) : multiplyingTupleHash(hashes);
}

function multiplyingTupleHash(hashes: readonly Hash[]): Hash {
  let state = 0x345678n;
  let multiplier = 1000003;
  let remaining = hashes.length;
  for (const hash of hashes) {
    state = BigInt.asUintN(64, (state ^ BigInt(hash)) * BigInt(multiplier));
    multiplier += 82520 + 2 * --remaining;
  }
  return finish(state + 97531n);
}

const XX_PRIME_1 = 11400714785074694791n;
const XX_PRIME_2 = 14029467366897019727n;
const XX_PRIME_5 = 2870177450012600261n;

function xxHash(hashes: readonly Hash[]): Hash {
  let state = XX_PRIME_5;
  for (const hash of hashes) {
    state = BigInt.asUintN(64, state + BigInt(hash) * XX_PRIME_2);
    state = BigInt.asUintN(64, ((state << 31n) | (state >> 33n)) * XX_PRIME_1);
  }
  state = BigInt.asUintN(64, state + (BigInt(hashes.length) ^ XX_PRIME_5 ^ 3527539n));
  return state === ALL_ONES ? 1546275796 : finish(state);
}

/** The default hash: the address, with its four low bits, which are nearly always 0, moved to the top. */
export function hashAddress(address: number): Hash {
  const lowBits = address % 16;
  const rest = (address - lowBits) / 16;
  return lowBits === 0 ? rest : finish((BigInt(lowBits) << 60n) | BigInt(rest));
}

/** 32 bits that depend on all 64, for a table whose order no program can see. */
export function fold32(hash: Hash): number {
  if (typeof hash === 'number' && hash === (hash | 0)) return hash | 0;
  return low32(hash) ^ Math.imul(high32(hash), 0x9e3779b1);
}

/** The high 32 bits, signed. */
export function high32(hash: Hash): number {
  return typeof hash === 'number' ? Math.floor(hash / 2 ** 32) : low32(hash >> 32n);
}

/** The low 32 bits, signed. */
export function low32(hash: Hash): number {
  return typeof hash === 'number' ? hash | 0 : Number(BigInt.asIntN(32, hash));
}
