// Powers, logarithms and angles, correctly rounded. C's library nearly always gives the nearest
// float and JavaScript's often gives its neighbour, which a program's output would show.
// So these work in fixed point, on bigints, and leave only the special cases to JavaScript.
import { exactRatio, scale, split } from './float';
import { squareRoot, trueDivide } from './integer';

const BITS = 160n;
const ONE = 1n << BITS;
/** Below this size too few bits are left, but the first terms of a series give the answer. */
const TINY = 2 ** -60;

function toFixed(value: number): bigint {
  const [top, bottom] = exactRatio(value);
  return (top << BITS) / bottom;
}

function toFloat(fixed: bigint, exponent = 0): number {
  if (exponent > -1000) return scale(Number(fixed), exponent - Number(BITS));
  return trueDivide(fixed, ONE << BigInt(-exponent));
}

const times = (a: bigint, b: bigint): bigint => (a * b) >> BITS;
const over = (a: bigint, b: bigint): bigint => (a << BITS) / b;

/** x + sign·x³/3 + x⁵/5 + …, which is atanh(x) for a sign of 1, and atan(x) for -1. */
function oddSeries(x: bigint, sign: bigint): bigint {
  const ratio = sign * times(x, x);
  let sum = 0n;
  for (let term = x, n = 1n; term / n !== 0n; n += 2n, term = times(term, ratio)) sum += term / n;
  return sum;
}

/** The terms 1, x, x²/2!, x³/3!…, dealt in turn into four sums. */
function factorialSeries(x: bigint): bigint[] {
  const sums = [0n, 0n, 0n, 0n];
  for (let term = ONE, n = 0; term !== 0n; term = times(term, x) / BigInt(++n)) sums[n % 4] += term;
  return sums;
}

const LN_2 = 2n * oddSeries(ONE / 3n, 1n);
const HALF_PI = 2n * (oddSeries(ONE / 2n, -1n) + oddSeries(ONE / 3n, -1n));

function fixedLog(value: number): bigint {
  const [mantissa, exponent] = split(value);
  // The series is quickest around 1.
  const shift = mantissa < Math.SQRT1_2 ? 1 : 0;
  const x = toFixed(mantissa) << BigInt(shift);
  return 2n * oddSeries(over(x - ONE, x + ONE), 1n) + BigInt(exponent - shift) * LN_2;
}

function fixedExp(x: bigint): number {
  const doublings = x / LN_2;
  const sums = factorialSeries(x - doublings * LN_2);
  return toFloat(sums[0] + sums[1] + sums[2] + sums[3], Number(doublings));
}

function isOrdinary(value: number): boolean {
  return Number.isFinite(value) && value !== 0;
}

export function exp(value: number): number {
  return isOrdinary(Math.exp(value)) ? fixedExp(toFixed(value)) : Math.exp(value);
}

export function log(value: number): number {
  return isOrdinary(Math.log(value)) ? toFloat(fixedLog(value)) : Math.log(value);
}

export function log2(value: number): number {
  return isOrdinary(Math.log(value)) ? toFloat(over(fixedLog(value), LN_2)) : Math.log(value);
}

/** log₁₀ 2 in two parts, the first so short that its multiples are exact. */
const LOG10_2 = [0.30102999566361177, 3.694239077158931e-13];

/** This one is not the nearest float in C, which adds the exponent's share to the mantissa's. */
export function log10(value: number): number {
  if (!isOrdinary(Math.log(value))) return Math.log(value);
  const doublings = split(value)[1] - (value < 1 ? 0 : 1);
  const rest = doublings * LOG10_2[1] + Math.LOG10E * log(scale(value, -doublings));
  return rest + doublings * LOG10_2[0];
}

/** C's `pow`, which unlike JavaScript's gives 1 for any power of 1. */
export function power(base: number, exponent: number): number {
  if (base === 1 || (base === -1 && Math.abs(exponent) === Infinity)) return 1;
  if (exponent === 2) return base * base;
  const estimate = base ** exponent;
  if (!isOrdinary(estimate) || !isOrdinary(exponent) || base === -1) return estimate;
  if (exponent === 0.5) return Math.sqrt(base);
  if (Number.isInteger(exponent) && Math.abs(exponent) <= 64) {
    const [top, bottom] = exactRatio(base).map((part) => part ** BigInt(Math.abs(exponent)));
    return exponent < 0 ? trueDivide(bottom, top) : trueDivide(top, bottom);
  }
  return Math.sign(estimate) * fixedExp(times(fixedLog(Math.abs(base)), toFixed(exponent)));
}

/** `pick` chooses a result from the angle's sine and cosine. */
function circular(
  estimate: (angle: number) => number,
  pick: (sine: bigint, cosine: bigint) => bigint,
): (angle: number) => number {
  return (angle) => {
    if (!(Math.abs(angle) > TINY && Math.abs(angle) < 2 ** 80)) return estimate(angle);
    const [a, b, c, d] = factorialSeries(toFixed(angle) % (4n * HALF_PI));
    return toFloat(pick(b - d, a - c));
  };
}

export const sin = circular(Math.sin, (sine) => sine);
export const cos = circular(Math.cos, (_sine, cosine) => cosine);
export const tan = circular(Math.tan, over);

/** Improves an estimate of the angle of the point (x, y), by one step of Newton's method. */
function refineAngle(estimate: number, point: () => [bigint, bigint]): number {
  if (!(Math.abs(estimate) > TINY)) return estimate;
  const [x, y] = point();
  const angle = toFixed(estimate);
  const [a, b, c, d] = factorialSeries(angle);
  const [sine, cosine] = [b - d, a - c];
  return toFloat(angle + over(y * cosine - x * sine, x * cosine + y * sine));
}

export function atan2(y: number, x: number): number {
  if (!isOrdinary(x) || !isOrdinary(y)) return Math.atan2(y, x);
  const [[xTop, xBottom], [yTop, yBottom]] = [exactRatio(x), exactRatio(y)];
  return refineAngle(Math.atan2(y, x), () => [xTop * yBottom, yTop * xBottom]);
}

/** The other side of a right triangle whose hypotenuse is 1. */
function otherSide(side: number): bigint {
  return BigInt(squareRoot(ONE * ONE - toFixed(side) ** 2n));
}

export function asin(value: number): number {
  return refineAngle(Math.asin(value), () => [otherSide(value), toFixed(value)]);
}

export function acos(value: number): number {
  return refineAngle(Math.acos(value), () => [toFixed(value), otherSide(value)]);
}

export function hypot(sides: readonly number[]): number {
  const estimate = Math.hypot(...sides);
  if (!isOrdinary(estimate)) return estimate;
  const [, exponent] = split(estimate);
  const squares = sides.reduce((sum, side) => sum + toFixed(scale(side, -exponent)) ** 2n, 0n);
  return toFloat(BigInt(squareRoot(squares)), exponent);
}

/** The float nearest to the exact sum of finite floats. */
export function exactSum(values: readonly number[]): number {
  const unit = 1n << 1074n;
  const total = values
    .map(exactRatio)
    .reduce((sum, [top, bottom]) => sum + top * (unit / bottom), 0n);
  return trueDivide(total, unit);
}
