import type { Profile } from '#given';
import { formatMagnitude, plainStyle, type FloatStyle } from '../numeric/decimal';
import { Fault } from '../numeric/fault';
import { isNegative } from '../numeric/float';
import { absolute, type Integer } from '../numeric/integer';
import { MAX_CODE_POINT } from './code-points';
import { alignText, type FormatSpec } from './format-spec';

const BASES = new Map(Object.entries({ b: 2, o: 8, x: 16, X: 16 }));

/** A number's text in pieces: padding can go after `prefix`, and separators go into `digits`. */
interface Pieces {
  readonly negative: boolean;
  readonly prefix: string;
  readonly digits: string;
  readonly rest: string;
}

/** Puts in separators, adding leading zeros until the result is `width` long. */
function group(digits: string, separator: string, size: number, width: number): string {
  const all = digits.padStart(width - Math.floor((width - 1) / (size + 1)), '0');
  const groups: string[] = [];
  for (let end = all.length; end > 0; end -= size) {
    groups.push(all.slice(Math.max(end - size, 0), end));
  }
  return groups.reverse().join(separator);
}

function layOut({ negative, prefix, digits, rest }: Pieces, spec: FormatSpec): string {
  const head = (negative ? '-' : spec.sign.replace('-', '')) + prefix;
  if (spec.grouping && digits) {
    const zeroed = spec.fill === '0' && spec.align === '=';
    const width = zeroed ? spec.width - head.length - rest.length : 0;
    digits = group(digits, spec.grouping, BASES.has(spec.code) ? 4 : 3, width);
  }
  if (spec.align !== '=') return alignText(head + digits + rest, spec);
  return head + alignText(digits + rest, { ...spec, width: spec.width - head.length });
}

/** An integer's digits, with no sign. Some versions refuse to write very many in base 10. */
export function digitsOf(value: Integer, base: number, profile: Profile): string {
  const digits = absolute(value).toString(base);
  const { maxDecimalDigits, wording } = profile.values;
  if (base === 10 && digits.length > maxDecimalDigits) {
    throw new Fault('ValueError', wording.tooManyDigits(''));
  }
  return digits;
}

/** The precision, which only `%` allows, is the fewest digits. */
export function formatInteger(
  value: Integer,
  spec: FormatSpec,
  profile: Profile,
  octalPrefix = '0o',
): string {
  const base = BASES.get(spec.code) ?? 10;
  const digits = digitsOf(value, base, profile).padStart(spec.precision ?? 0, '0');
  const marked = spec.alternate && base !== 10 && !(base === 8 && octalPrefix === digits[0]);
  return layOut(
    {
      negative: value < 0,
      prefix: !marked ? '' : base === 8 ? octalPrefix : `0${spec.code}`,
      digits: spec.code === 'X' ? digits.toUpperCase() : digits,
      rest: '',
    },
    spec,
  );
}

/** The character that the code `c` writes. */
export function characterFor(value: Integer, largest = MAX_CODE_POINT): string {
  if (value >= 0 && value <= largest) return String.fromCodePoint(Number(value));
  throw new Fault('OverflowError', `%c arg not in range(0x${(largest + 1).toString(16)})`);
}

export function isFloatCode(code: string): boolean {
  return 'eEfFgGn%'.includes(code);
}

function floatStyle({ code, precision, alternate }: FormatSpec, profile: Profile): FloatStyle {
  if (code === '') return { ...plainStyle(precision ?? profile.values.floatStrDigits), alternate };
  const notation = 'eE'.includes(code) ? 'e' : 'fF%'.includes(code) ? 'f' : 'g';
  return { notation, precision: precision ?? 6, alternate };
}

/** `spec.code` passes {@link isFloatCode}. */
export function formatFloat(value: number, spec: FormatSpec, profile: Profile): string {
  const percent = spec.code === '%';
  const lower = formatMagnitude(percent ? value * 100 : value, floatStyle(spec, profile));
  const text = /[EFG]/.test(spec.code) ? lower.toUpperCase() : lower;
  const digits = /^\d*/.exec(text)![0];
  return layOut(
    {
      negative: isNegative(value) && !(spec.unsignedZero && Number(lower) === 0),
      prefix: '',
      digits,
      rest: text.slice(digits.length) + (percent ? '%' : ''),
    },
    spec,
  );
}
