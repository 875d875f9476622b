// Floats as decimal text. JavaScript's own toFixed rounds ties up and stops at 100 places, so
// in those cases the digits come from the float's exact value.
import { copySign, exactRatio, isNegative } from './float';
import { divideToNearest } from './integer';

/** No float has more decimal places. */
const MAX_PLACES = 1074;

/** The value `0.DIGITS × 10 ** point`. */
interface Decimal {
  readonly digits: string;
  readonly point: number;
}

export interface FloatStyle {
  /** As in `%e`, `%f` and `%g`. `r` gives the fewest digits that read back as the same float. */
  readonly notation: 'e' | 'f' | 'g' | 'r';
  readonly precision: number;
  /** The `#` flag: keep the point and any trailing zeros. */
  readonly alternate?: boolean;
  /** Write a whole number as `1.0`. */
  readonly pointZero?: boolean;
}

/** `size × 10 ** places`, rounded to an integer. */
function scaled(size: number, places: number): bigint {
  const mayBeTie = Number.isInteger(size * 2 ** (places + 1));
  if (places >= 0 && places <= 100 && !mayBeTie)
    return BigInt(size.toFixed(places).replace('.', ''));
  const [top, bottom] = exactRatio(size);
  const unit = 10n ** BigInt(Math.abs(places));
  return places < 0 ? divideToNearest(top, bottom * unit) : divideToNearest(top * unit, bottom);
}

function toPlaces(size: number, places: number): Decimal {
  const computed = Math.min(places, MAX_PLACES);
  const digits = scaled(size, computed).toString();
  return { digits, point: digits.length - computed };
}

function shortest(size: number): Decimal {
  const [mantissa, exponent] = size.toExponential().split('e');
  return { digits: mantissa.replace('.', ''), point: Number(exponent) + 1 };
}

function toSignificant(size: number, count: number): Decimal {
  if (size === 0) return shortest(0);
  const point = Number(size.toExponential(40).split('e')[1]) + 1;
  return toPlaces(size, count - point);
}

/** Writes at least `places` digits after the point, and no other trailing zeros. */
function positional({ digits, point }: Decimal, places: number, keepPoint: boolean): string {
  const whole = point > 0 ? digits.slice(0, point).padEnd(point, '0') : '0';
  const rest = point > 0 ? digits.slice(point) : '0'.repeat(-point) + digits;
  const fraction = rest.replace(/0+$/, '').padEnd(places, '0');
  return fraction !== '' || keepPoint ? `${whole}.${fraction}` : whole;
}

function scientific({ digits, point }: Decimal, places: number, keepPoint: boolean): string {
  const exponent = String(Math.abs(point - 1)).padStart(2, '0');
  return `${positional({ digits, point: 1 }, places, keepPoint)}e${point > 0 ? '+' : '-'}${exponent}`;
}

/** Writes a float without its sign. */
export function formatMagnitude(value: number, style: FloatStyle): string {
  if (!Number.isFinite(value)) return Number.isNaN(value) ? 'nan' : 'inf';
  const size = Math.abs(value);
  const { notation, precision, alternate = false, pointZero = false } = style;
  if (notation === 'f') return positional(toPlaces(size, precision), precision, alternate);
  if (notation === 'e') return scientific(toSignificant(size, precision + 1), precision, alternate);

  const count = Math.max(precision, 1);
  const decimal = notation === 'r' ? shortest(size) : toSignificant(size, count);
  const widest = notation === 'r' ? 16 : count - Number(pointZero);
  const padded = alternate && notation === 'g' ? count : 0;
  return decimal.point < -3 || decimal.point > widest
    ? scientific(decimal, padded - 1, alternate)
    : positional(decimal, Math.max(padded && padded - decimal.point, Number(pointZero)), alternate);
}

/** The style of `repr`, or with `digits` that of a `str` which shows no more than those. */
export function plainStyle(digits: number | null): FloatStyle {
  return { notation: digits === null ? 'r' : 'g', precision: digits ?? 0, pointZero: true };
}

export function floatToString(value: number, digits: number | null = null): string {
  return (isNegative(value) ? '-' : '') + formatMagnitude(value, plainStyle(digits));
}

/** `round(value, places)`. The result is infinite if rounding up leaves the range of floats. */
export function roundToPlaces(value: number, places: number, ties: 'even' | 'away'): number {
  if (!Number.isFinite(value) || places > 323) return value;
  if (places < -308) return copySign(0, value);
  const size = Math.abs(value);
  let units = scaled(size, places);
  if (ties === 'away' && isHalfwayAbove(size, units, places)) units++;
  return copySign(Number(`${units}e${-places}`), value);
}

function isHalfwayAbove(size: number, units: bigint, places: number): boolean {
  const [top, bottom] = exactRatio(size);
  const unit = 10n ** BigInt(Math.abs(places));
  const halves = (2n * units + 1n) * bottom;
  return places < 0 ? 2n * top === halves * unit : 2n * top * unit === halves;
}

/** `float.hex`. */
export function floatToHex(value: number): string {
  if (!Number.isFinite(value)) return floatToString(value);
  const sign = isNegative(value) ? '-' : '';
  if (value === 0) return `${sign}0x0.0p+0`;
  const [bits] = new BigUint64Array(Float64Array.of(Math.abs(value)).buffer);
  const biased = Number(bits >> 52n);
  const exponent = Math.max(biased, 1) - 1023;
  const fraction = BigInt.asUintN(52, bits).toString(16).padStart(13, '0');
  return `${sign}0x${biased === 0 ? 0 : 1}.${fraction}p${exponent < 0 ? '' : '+'}${exponent}`;
}
