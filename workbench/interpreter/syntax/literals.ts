import { CONVERSIONS } from '../compiler/bytecode';
import type { ConstantValue, Span } from '../compiler/code';
import type { Expression } from './ast';
import { sourceBytes, STRAY_BYTE } from './encoding';
import type { Reader } from './reader';
import type { Range, Source } from './source';
import { scanString, type Field, type Piece } from './string-scanner';

const MAX_DIGITS = 4300;
const ESCAPE = /\\(?:[0-7]{1,3}|x[\da-fA-F]{0,2}|u[\da-fA-F]{0,4}|U[\da-fA-F]{0,8}|[^])/g;
const SIMPLE_ESCAPES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    '\n': '',
    '\\': '\\',
    "'": "'",
    '"': '"',
    a: '\x07',
    b: '\b',
    f: '\f',
    n: '\n',
    r: '\r',
    t: '\t',
    v: '\v',
  }),
);

/** Python 2 has `long` for what does not fit a machine word. */
export function integer(source: Source, value: bigint, long = false): ConstantValue {
  const overflows = source.has('python 2 forms') && BigInt.asIntN(64, value) !== value;
  return { kind: long || overflows ? 'long' : 'int', value };
}

/** `sign` is for Python 2, where a minus sign is part of the literal. */
export function readNumber(source: Source, range: Range, sign: 1 | -1 = 1): ConstantValue {
  const { start } = range;
  const written = source.slice(range).toLowerCase();
  const invalid = (plain: string): never => source.fail(start, source.word('invalid token', plain));
  const base = /^0[xob]/.test(written) ? written[1] : '';
  const baseName = { x: 'hexadecimal', o: 'octal', b: 'binary' }[base] ?? 'decimal';
  if (written.includes('_')) source.require('python 3 forms', start);
  if ((base ? /_(?![\da-f])/ : /(?<!\d)_|_(?!\d)/).test(written)) {
    invalid(`invalid ${baseName} literal`);
  }
  if (written.endsWith('j'))
    return { kind: 'imaginary', value: sign * Number(written.replace(/[_j]/g, '')) };
  const long = written.endsWith('l');
  if (long) source.require('python 2 forms', start);
  let digits = written.replace(/[_l]/g, '');
  if (!base && /[.e]/.test(digits)) {
    if (long) source.fail(start);
    return { kind: 'float', value: sign * Number(digits) };
  }
  if (/^0+[1-9]/.test(digits)) {
    if (!source.has('python 2 forms')) {
      invalid(
        'leading zeros in decimal integer literals are not permitted; use an 0o prefix for octal integers',
      );
    }
    digits = `0o${digits}`;
  }
  if (!/^(\d+|0x[\da-f]+|0o[0-7]+|0b[01]+)$/.test(digits)) invalid(`invalid ${baseName} literal`);
  if (!base && digits.length > MAX_DIGITS) {
    source.unsupported(start, `a literal of more than ${MAX_DIGITS} digits`);
  }
  return integer(source, BigInt(sign) * BigInt(digits), long);
}

function isBytes(source: Source, prefix: string): boolean {
  if (prefix.includes('b')) return true;
  const plainIsBytes = source.rules.byteStrings && !source.futures.has('unicode_literals');
  return plainIsBytes && !prefix.includes('u');
}

function readText(source: Source, range: Range, prefix: string): string {
  const bytes = isBytes(source, prefix);
  const raw = prefix.includes('r');
  let text = source.slice(range);
  if (bytes && /[\x80-\uffff]/.test(text)) {
    if (!source.rules.byteStrings) {
      const message = 'bytes can only contain ASCII literal characters';
      source.fail(range.start, source.word(`${message}.`, undefined, message));
    }
    text =
      sourceBytes(text, source.encoding) ??
      source.unsupported(range.start, `a byte string in ${source.encoding}`);
  }
  if (STRAY_BYTE.test(text))
    source.fail(range.start, '(unicode error) the text is not valid utf-8');
  if (raw && (bytes || !source.rules.byteStrings)) return text;
  return text.replace(ESCAPE, (escape: string, index: number) => {
    const letter = escape[1];
    const unicode = letter === 'u' || letter === 'U';
    // Python 2's raw Unicode strings still have \u escapes.
    if (raw ? !unicode : bytes && (unicode || letter === 'N')) return escape;
    if (letter === 'N') source.unsupported(range.start, '\\N{…} escape');
    if (/[0-7]/.test(letter)) {
      return String.fromCharCode(parseInt(escape.slice(1), 8) & (bytes ? 0xff : 0x1ff));
    }
    if (!unicode && letter !== 'x') return SIMPLE_ESCAPES.get(letter) ?? escape;
    const width = unicode ? (letter === 'u' ? 4 : 8) : 2;
    const complete = escape.length === width + 2;
    const code = parseInt(escape.slice(2), 16);
    if (complete && code <= 0x10ffff) return String.fromCodePoint(code);
    if (bytes) source.fail(range.start, `(value error) invalid \\x escape at position ${index}`);
    const where = `bytes in position ${index}-${index + escape.length - 1}`;
    const why = complete
      ? 'illegal Unicode character'
      : `truncated \\${letter}${'X'.repeat(width)} escape`;
    source.fail(range.start, `(unicode error) 'unicodeescape' codec can't decode ${where}: ${why}`);
  });
}

function textLiteral(value: string, at: Span): Expression {
  return { type: 'literal', value: { kind: 'text', value }, at };
}

/** Reads string literals that stand side by side. */
export function readStrings(reader: Reader, ranges: readonly Range[], at: Span): Expression {
  const { source } = reader;
  const tokens = ranges.map(({ start }) => scanString(source, start));
  const byteTokens = tokens.filter(({ prefix }) => isBytes(source, prefix));
  const bytes = byteTokens.length === tokens.length;
  if (!bytes && byteTokens.length > 0 && !source.rules.byteStrings) {
    source.fail(ranges[0].start, 'cannot mix bytes and nonbytes literals');
  }
  const parts = tokens.flatMap(({ pieces, prefix }) => readPieces(reader, pieces, prefix));
  if (tokens.some(({ prefix }) => prefix.includes('f'))) return join(parts, at);
  return { type: 'literal', value: { kind: bytes ? 'bytes' : 'text', value: parts.join('') }, at };
}

function readPieces(
  reader: Reader,
  pieces: readonly Piece[],
  prefix: string,
): (string | Expression)[] {
  return pieces.flatMap((piece) =>
    'value' in piece ? readField(reader, piece, prefix) : readText(reader.source, piece, prefix),
  );
}

function readField(reader: Reader, field: Field, prefix: string): (string | Expression)[] {
  const at = reader.source.span(field);
  const value = reader.embedded(field.value);
  // Older versions read a field as if it were in parentheses, which a generator expression needs.
  const isBare =
    value.type === 'comprehension' && !reader.source.match(/\s*[([{]/y, field.value.start);
  if (isBare && reader.source.has('free f-strings')) reader.source.fail(field.value.start);
  const spec = field.spec && join(readPieces(reader, field.spec, prefix), at);
  const letter = field.conversion || (field.echo && !spec ? 'r' : '');
  const conversion = CONVERSIONS.findIndex((known) => known === letter);
  const echo = field.echo ? reader.source.slice(field.echo) : '';
  return [echo, { type: 'formatted', value, conversion, spec, at }];
}

/** Makes an f-string, with neighbouring texts run together. */
export function join(pieces: readonly (string | Expression)[], at: Span): Expression {
  const parts: Expression[] = [];
  let text = '';
  for (const piece of pieces) {
    if (typeof piece === 'string') {
      text += piece;
    } else {
      if (text) parts.push(textLiteral(text, at));
      parts.push(piece);
      text = '';
    }
  }
  if (text || parts.length === 0) parts.push(textLiteral(text, at));
  return { type: 'joined', parts, at };
}
