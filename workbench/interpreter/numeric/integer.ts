import { Fault } from './fault';

/** A number when it is a safe integer and a bigint otherwise, so equal values are `===`. */
export type Integer = number | bigint;

const SAFE = Number.MAX_SAFE_INTEGER;
const BIG_SAFE = BigInt(SAFE);
/** JavaScript's limit on a bigint. */
const MAX_BITS = 2 ** 30;

export function normalize(value: bigint): Integer {
  return value >= -BIG_SAFE && value <= BIG_SAFE ? Number(value) : value;
}

function isSafe(value: number): boolean {
  return value >= -SAFE && value <= SAFE;
}

/** Whether a value fits a C `long`. */
export function fitsWord(value: Integer): boolean {
  return typeof value === 'number' || BigInt.asIntN(64, value) === value;
}

/** The integer part of a finite float. */
export function truncate(value: number): Integer {
  const whole = Math.trunc(value);
  return isSafe(whole) ? whole + 0 : BigInt(whole);
}

export function negate(value: Integer): Integer {
  return typeof value === 'number' ? 0 - value : -value;
}

export function absolute(value: Integer): Integer {
  return value < 0 ? negate(value) : value;
}

export function add(a: Integer, b: Integer): Integer {
  if (typeof a === 'number' && typeof b === 'number' && isSafe(a + b)) return a + b;
  return normalize(BigInt(a) + BigInt(b));
}

export function subtract(a: Integer, b: Integer): Integer {
  if (typeof a === 'number' && typeof b === 'number' && isSafe(a - b)) return a - b;
  return normalize(BigInt(a) - BigInt(b));
}

export function multiply(a: Integer, b: Integer): Integer {
  // Adding zero turns JavaScript's -0 into 0.
  if (typeof a === 'number' && typeof b === 'number' && isSafe(a * b)) return a * b + 0;
  return normalize(BigInt(a) * BigInt(b));
}

/** The remainder with the sign of `b`, which is not zero. */
export function modulo(a: Integer, b: Integer): Integer {
  if (typeof a === 'number' && typeof b === 'number') {
    const rest = a % b;
    return rest !== 0 && rest < 0 !== b < 0 ? rest + b : rest + 0;
  }
  const rest = BigInt(a) % BigInt(b);
  return normalize(rest !== 0n && rest < 0 !== b < 0 ? rest + BigInt(b) : rest);
}

/** The quotient, rounded down. `b` is not zero. */
export function floorDivide(a: Integer, b: Integer): Integer {
  if (typeof a === 'number' && typeof b === 'number') return Math.floor(a / b) + 0;
  return normalize((BigInt(a) - BigInt(modulo(a, b))) / BigInt(b));
}

/** The quotient, rounded to the nearest integer, with ties going to the even one. */
export function divideToNearest(a: bigint, positive: bigint): bigint {
  const twiceRest = 2n * BigInt(modulo(a, positive));
  const floor = BigInt(floorDivide(a, positive));
  const up = twiceRest > positive || (twiceRest === positive && (floor & 1n) === 1n);
  return up ? floor + 1n : floor;
}

/** The float nearest to `a / b`, or an infinity if there is none. `b` is not zero. */
export function trueDivide(a: Integer, b: Integer): number {
  if (typeof a === 'number' && typeof b === 'number') return a / b;
  const top = BigInt(absolute(a));
  const bottom = BigInt(absolute(b));
  const scaled = (shift: number): [bigint, bigint] =>
    shift < 0 ? [top << BigInt(-shift), bottom] : [top, bottom << BigInt(shift)];
  const gap = bitLength(top) - bitLength(bottom);
  const [alignedTop, alignedBottom] = scaled(gap);
  // The weight of the result's last bit: 53 bits are kept, or fewer in a subnormal.
  const lastBit = Math.max(gap - (alignedTop >= alignedBottom ? 52 : 53), -1074);
  const size = Number(divideToNearest(...scaled(lastBit))) * 2 ** lastBit;
  return a < 0 !== b < 0 ? -size : size;
}

/** `exponent` is not negative. */
export function power(base: Integer, exponent: Integer): Integer {
  if (exponent === 0) return 1;
  if (base === 0 || base === 1) return base;
  if (base === -1) return modulo(exponent, 2) === 0 ? 1 : -1;
  if (exponent === 2) return multiply(base, base);
  if (bitLength(base) * Number(exponent) > MAX_BITS) throw new Fault('MemoryError');
  return normalize(BigInt(base) ** BigInt(exponent));
}

/** `exponent` is not negative, and `modulus` is not zero. */
export function powerModulo(base: Integer, exponent: Integer, modulus: Integer): Integer {
  let result = modulo(1, modulus);
  for (const bit of exponent.toString(2)) {
    result = modulo(multiply(result, result), modulus);
    if (bit === '1') result = modulo(multiply(result, base), modulus);
  }
  return result;
}

/** The `x` for which `value * x` leaves 1 when divided by `modulus`, if there is one. */
export function inverseModulo(value: Integer, modulus: Integer): Integer | null {
  let [a, b] = [value, absolute(modulus)];
  let [x, nextX]: Integer[] = [1, 0];
  while (b !== 0) {
    [x, nextX] = [nextX, subtract(x, multiply(floorDivide(a, b), nextX))];
    [a, b] = [b, modulo(a, b)];
  }
  return a === 1 ? x : null;
}

export function greatestCommonDivisor(a: Integer, b: Integer): Integer {
  while (b !== 0) [a, b] = [b, modulo(a, b)];
  return absolute(a);
}

export function leastCommonMultiple(a: Integer, b: Integer): Integer {
  if (a === 0 || b === 0) return 0;
  return absolute(multiply(floorDivide(a, greatestCommonDivisor(a, b)), b));
}

/** The ways to put `k` of `n` things in a row: n × (n − 1) × … for `k` factors. */
export function arrangements(n: Integer, k: Integer): Integer {
  if (k > n) return 0;
  if (k <= 1) return k === 0 ? 1 : n;
  if (bitLength(n) * Number(k) > MAX_BITS) throw new Fault('MemoryError');
  // Halves of like size multiply much faster than one factor at a time.
  const half = shiftRight(k, 1);
  return multiply(arrangements(n, half), arrangements(subtract(n, half), subtract(k, half)));
}

/** The ways to choose `k` of `n` things. */
export function selections(n: Integer, k: Integer): Integer {
  if (k > n) return 0;
  const fewer = multiply(k, 2) > n ? subtract(n, k) : k;
  return floorDivide(arrangements(n, fewer), arrangements(fewer, fewer));
}

export function squareRoot(value: Integer): Integer {
  if (value < 1) return 0;
  let guess = shiftLeft(1, Math.ceil(bitLength(value) / 2));
  for (;;) {
    const better = shiftRight(add(guess, floorDivide(value, guess)), 1);
    if (better >= guess) return guess;
    guess = better;
  }
}

/** `count` is not negative. */
export function shiftLeft(value: Integer, count: Integer): Integer {
  if (value === 0) return 0;
  if (!fitsWord(count)) throw new Fault('OverflowError', 'too many digits in integer');
  if (count < 53) return multiply(value, 2 ** Number(count));
  if (bitLength(value) + Number(count) > MAX_BITS) throw new Fault('MemoryError');
  return normalize(BigInt(value) << BigInt(count));
}

/** `count` is not negative. */
export function shiftRight(value: Integer, count: Integer): Integer {
  if (count < 53) return floorDivide(value, 2 ** Number(count));
  return normalize(BigInt(value) >> BigInt(count));
}

function is32Bit(value: Integer): value is number {
  return typeof value === 'number' && (value | 0) === value;
}

export function and(a: Integer, b: Integer): Integer {
  return is32Bit(a) && is32Bit(b) ? a & b : normalize(BigInt(a) & BigInt(b));
}

export function or(a: Integer, b: Integer): Integer {
  return is32Bit(a) && is32Bit(b) ? a | b : normalize(BigInt(a) | BigInt(b));
}

export function xor(a: Integer, b: Integer): Integer {
  return is32Bit(a) && is32Bit(b) ? a ^ b : normalize(BigInt(a) ^ BigInt(b));
}

/** Bits in the magnitude. */
export function bitLength(value: Integer): number {
  const size = absolute(value);
  if (typeof size === 'number') {
    return size < 2 ** 32 ? 32 - Math.clz32(size) : 64 - Math.clz32(size / 2 ** 32);
  }
  const hex = size.toString(16);
  return 4 * (hex.length - 1) + bitLength(parseInt(hex[0], 16));
}

/** How many of CPython's 30-bit digits the magnitude takes. Zero takes none. */
export function digitCount(value: Integer): number {
  if (value < 2 ** 30 && value > -(2 ** 30)) return value === 0 ? 0 : 1;
  return Math.ceil(bitLength(value) / 30);
}

/** Rounds to a multiple of `10 ** zeros`, with ties going to the even one. */
export function roundToPowerOfTen(value: Integer, zeros: Integer): Integer {
  if (zeros > bitLength(value)) return 0;
  const unit = 10n ** BigInt(zeros);
  return normalize(divideToNearest(BigInt(value), unit) * unit);
}
