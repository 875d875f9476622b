import { bitLength, normalize, type Integer } from './integer';

export function isNegative(value: number): boolean {
  return value < 0 || Object.is(value, -0);
}

export function copySign(size: number, sign: number): number {
  return isNegative(sign) ? -Math.abs(size) : Math.abs(size);
}

/** The remainder with the sign of `b`, which is not zero. */
export function modulo(a: number, b: number): number {
  const rest = a % b;
  if (rest === 0) return copySign(0, b);
  return rest < 0 !== b < 0 ? rest + b : rest;
}

/** The whole quotient that goes with {@link modulo}. `b` is not zero. */
export function floorDivide(a: number, b: number): number {
  const rest = a % b;
  const nearlyWhole = (a - rest) / b - (rest !== 0 && rest < 0 !== b < 0 ? 1 : 0);
  if (nearlyWhole === 0) return copySign(0, a / b);
  const floor = Math.floor(nearlyWhole);
  return nearlyWhole - floor > 0.5 ? floor + 1 : floor;
}

/** `value * 2 ** exponent`, even where that power is itself too large or small for a float. */
export function scale(value: number, exponent: number): number {
  const limited = Math.max(-2200, Math.min(2200, exponent));
  const third = Math.trunc(limited / 3);
  return value * 2 ** third * 2 ** third * 2 ** (limited - 2 * third);
}

/** A finite float as `[mantissa, exponent]`, with `0.5 <= |mantissa| < 1` unless it is zero. */
export function split(value: number): [number, number] {
  if (value === 0) return [value, 0];
  const estimate = Math.floor(Math.log2(Math.abs(value))) + 1;
  const mantissa = scale(value, -estimate);
  if (Math.abs(mantissa) < 0.5) return [mantissa * 2, estimate - 1];
  return Math.abs(mantissa) >= 1 ? [mantissa / 2, estimate + 1] : [mantissa, estimate];
}

/** A finite float's exact value, in lowest terms. The denominator is a power of two. */
export function exactRatio(value: number): [bigint, bigint] {
  if (Number.isInteger(value)) return [BigInt(value), 1n];
  const [mantissa, exponent] = split(value);
  const numerator = BigInt(mantissa * 2 ** 53);
  const lowestBit = numerator & -numerator;
  return [numerator / lowestBit, (1n << BigInt(53 - exponent)) / lowestBit];
}

/** An integer of any size as `[mantissa, exponent]`, like {@link split}. */
export function splitInteger(value: Integer): [number, number] {
  const dropped = Math.max(bitLength(value) - 1000, 0);
  const [mantissa, exponent] = split(Number(normalize(BigInt(value) >> BigInt(dropped))));
  return [mantissa, exponent + dropped];
}

export function roundHalfEven(value: number): number {
  const rounded = Math.round(value);
  return rounded - value === 0.5 && rounded % 2 !== 0 ? rounded - 1 : rounded;
}
