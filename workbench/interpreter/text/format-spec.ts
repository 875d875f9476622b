// The mini-language after the colon in `{:>8.2f}`.
import type { Profile } from '#given';
import { Fault } from '../numeric/fault';
import { firstCodePoints } from './code-points';
import { pad } from './edit';

export interface FormatSpec {
  readonly fill: string;
  /** One of `<`, `>`, `^` and `=`, which pads between a number's sign and its digits. */
  readonly align: string;
  /** `+`, `-`, a space or nothing. */
  readonly sign: string;
  /** The `z` flag: a result that rounds to zero loses its minus sign. */
  readonly unsignedZero: boolean;
  readonly alternate: boolean;
  readonly width: number;
  /** What separates groups of digits, if anything. */
  readonly grouping: string;
  readonly precision: number | null;
  /** The letter at the end, if any. */
  readonly code: string;
}

function grammar(z: string, grouping: string): RegExp {
  const flags = `(?:(.)?([<>=^]))?([-+ ]?)(${z})(#?)(0?)`;
  return new RegExp(`^${flags}(\\d*)(${grouping})(\\.\\d*)?(.*)$`, 'su');
}

const WITH_COMMA = grammar('', ',?');
const WITH_UNDERSCORE = grammar('', ',_|_,|[,_]?');
const WITH_Z = grammar('z?', ',_|_,|[,_]?');

function grammarOf({ values }: Profile): RegExp {
  if (values.formatHasUnsignedZero) return WITH_Z;
  return values.underscoresInNumbers ? WITH_UNDERSCORE : WITH_COMMA;
}

/** Reads a spec for an object of type `typeName`. Strings and numbers have different defaults. */
export function parseSpec(
  text: string,
  subject: 'string' | 'number',
  typeName: string,
  profile: Profile,
): FormatSpec {
  const [, fill, align, sign, z, hash, zero, width, grouping, precision, code] =
    grammarOf(profile).exec(text)!;
  const invalid = (message: string): Fault => new Fault('ValueError', message);
  if (grouping.length > 1) throw invalid("Cannot specify both ',' and '_'.");
  if (precision === '.') throw invalid('Format specifier missing precision');
  if ([...code].length > 1) throw invalid(profile.values.wording.invalidSpec(text, typeName));
  if (Math.max(Number(width), Number(precision?.slice(1) ?? 0)) >= 2 ** 63) {
    throw invalid('Too many decimal digits in format string');
  }
  const shownCode = code || (subject === 'string' ? 's' : '');
  if (grouping && !`deEfFgG%${grouping === '_' ? 'boxX' : ''}`.includes(shownCode)) {
    throw invalid(`Cannot specify '${grouping}' with '${shownCode}'.`);
  }
  const zeroAligns = subject === 'number' || !profile.values.zeroPadsStrings;
  const usualAlign = subject === 'number' ? '>' : '<';
  return {
    fill: fill ?? (zero || ' '),
    align: align ?? (zero && fill === undefined && zeroAligns ? '=' : usualAlign),
    sign,
    unsignedZero: z !== '',
    alternate: hash !== '',
    width: Number(width),
    grouping,
    precision: precision === undefined ? null : Number(precision.slice(1)),
    code,
  };
}

export function unknownCode({ code }: FormatSpec, typeName: string): Fault {
  const shown = /[!-\x7f]/.test(code) ? code : `\\x${code.codePointAt(0)!.toString(16)}`;
  return new Fault('ValueError', `Unknown format code '${shown}' for object of type '${typeName}'`);
}

export function alignText(value: string, { fill, align, width }: FormatSpec): string {
  return pad(value, width, fill, (spare) =>
    align === '<' ? 0 : align === '^' ? Math.floor(spare / 2) : spare,
  );
}

export function formatString(
  value: string,
  text: string,
  typeName: string,
  profile: Profile,
): string {
  const spec = parseSpec(text, 'string', typeName, profile);
  const forbidden = (what: string): Fault =>
    new Fault('ValueError', `${what} not allowed in string format specifier`);
  if (spec.code !== '' && spec.code !== 's') throw unknownCode(spec, typeName);
  if (spec.sign) throw forbidden(spec.sign === ' ' ? profile.values.wording.spaceFlag : 'Sign');
  if (spec.unsignedZero) throw forbidden('Negative zero coercion (z)');
  if (spec.alternate) throw forbidden('Alternate form (#)');
  if (spec.align === '=') throw forbidden("'=' alignment");
  return alignText(spec.precision === null ? value : firstCodePoints(value, spec.precision), spec);
}
