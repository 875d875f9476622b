import type { Profile } from '#given';
import { negate, normalize, type Integer } from './integer';

const PREFIX_BASES = new Map([
  ['0b', 2],
  ['0o', 8],
  ['0x', 16],
]);

/** Digits that a number can hold exactly in any base. */
const SAFE_DIGITS = 10;

function trimmed(text: string): string {
  return text.replace(/^[ \t-\r]+|[ \t-\r]+$/g, '').toLowerCase();
}

function valueOf(digits: string, base: number): bigint {
  if (base === 10) return BigInt(digits);
  if (digits.length <= SAFE_DIGITS) return BigInt(parseInt(digits, base));
  const half = digits.length >> 1;
  const high = valueOf(digits.slice(0, -half), base);
  return high * BigInt(base) ** BigInt(half) + valueOf(digits.slice(-half), base);
}

/** What `int(text, base)` gives, or null if the text is no integer. Base 0 goes by the prefix. */
export function parseInteger(text: string, base: number, profile: Profile): Integer | null {
  const { separateLong, underscoresInNumbers } = profile.values;
  const signed = trimmed(text);
  let digits = signed.replace(separateLong ? /^[+-][ \t-\r]*/ : /^[+-]/, '');

  const prefixBase = PREFIX_BASES.get(digits.slice(0, 2));
  if (prefixBase !== undefined && (base === 0 || base === prefixBase)) {
    base = prefixBase;
    digits = digits.slice(underscoresInNumbers && digits[2] === '_' ? 3 : 2);
  } else if (base === 0) {
    // Where a leading zero does not mean octal, only more zeros may follow it: base 1.
    base = !digits.startsWith('0') ? 10 : profile.values.leadingZeroIsOctal ? 8 : 1;
  }
  if (underscoresInNumbers) digits = digits.replace(/(?<=[^_])_(?=[^_])/g, '');
  if (digits === '' || ![...digits].every((digit) => parseInt(digit, 36) < base)) return null;

  const size = base === 1 ? 0 : normalize(valueOf(digits, base));
  return signed.startsWith('-') ? negate(size) : size;
}

/** What `float(text)` gives, or null if the text is no float. */
export function parseFloatText(text: string, profile: Profile): number | null {
  let signed = trimmed(text);
  if (profile.values.underscoresInNumbers) signed = signed.replace(/(?<=\d)_(?=\d)/g, '');
  if (/^[+-]?nan$/.test(signed)) return NaN;
  if (/^[+-]?inf(inity)?$/.test(signed)) return signed.startsWith('-') ? -Infinity : Infinity;
  return /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/.test(signed) ? Number(signed) : null;
}

/** Replaces the digits and spaces of other scripts, which `int` and `float` accept, with ASCII's. */
export function toAsciiDigits(text: string): string {
  return text.replace(/(?![\0-\x7f])(?:(\p{Nd})|\p{White_Space})/gu, (_, digit?: string) => {
    if (digit === undefined) return ' ';
    // Unicode keeps each script's digits together, from 0 to 9.
    const code = digit.codePointAt(0)!;
    let first = code;
    while (/\p{Nd}/u.test(String.fromCodePoint(first - 1))) first--;
    return String((code - first) % 10);
  });
}
