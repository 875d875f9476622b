// Encodings. Bytes are held in strings, one character to a byte.
import { countCodePoints, fromBytes, toBytes } from './code-points';
import { numericEscape } from './repr';

export type Encoding = 'utf-8' | 'ascii' | 'latin-1';

/** A stretch of the input that an encoding cannot handle. */
export interface Flaw {
  readonly piece: string;
  /** In code points or bytes. */
  readonly start: number;
  readonly end: number;
  readonly reason: string;
}

/** Gives what to write in place of a flaw, or throws. */
export type Mend = (flaw: Flaw) => string;

export function findEncoding(name: string): Encoding | null {
  const plain = name.toLowerCase().replace(/[-_ ]/g, '');
  if (['utf8', 'u8', 'utf'].includes(plain)) return 'utf-8';
  if (['ascii', 'usascii', '646'].includes(plain)) return 'ascii';
  return ['latin1', 'latin', 'l1', 'iso88591', '8859'].includes(plain) ? 'latin-1' : null;
}

const UNENCODABLE: Record<Encoding, { pattern: RegExp; reason: string }> = {
  ascii: { pattern: /[^\0-\x7f]+/gu, reason: 'ordinal not in range(128)' },
  'latin-1': { pattern: /[^\0-\xff]+/gu, reason: 'ordinal not in range(256)' },
  'utf-8': { pattern: /\p{Surrogate}+/gu, reason: 'surrogates not allowed' },
};

export function encode(text: string, encoding: Encoding, mend: Mend): string {
  const { pattern, reason } = UNENCODABLE[encoding];
  const convert = (good: string): string =>
    encoding === 'utf-8' ? fromBytes(new TextEncoder().encode(good)) : good;
  let bytes = '';
  let done = 0;
  let end = 0;
  for (const { index, 0: piece } of text.matchAll(pattern)) {
    const good = text.slice(done, index);
    const start = end + countCodePoints(good);
    end = start + countCodePoints(piece);
    bytes += convert(good) + mend({ piece, start, end, reason });
    done = index + piece.length;
  }
  return bytes + convert(text.slice(done));
}

const TAIL = '[\\x80-\\xbf]';
const START_OF_3 = `(?:\\xe0[\\xa0-\\xbf]|\\xed[\\x80-\\x9f]|[\\xe1-\\xec\\xee\\xef]${TAIL})`;
const START_OF_4 = `(?:\\xf0[\\x90-\\xbf]|\\xf4[\\x80-\\x8f]|[\\xf1-\\xf3]${TAIL})`;
/** A whole sequence, which is captured, or else as much of one as is valid. */
const UTF8_SEQUENCE = new RegExp(
  `([\\xc2-\\xdf]${TAIL}|${START_OF_3}${TAIL}|${START_OF_4}${TAIL}{2})` +
    `|${START_OF_3}|${START_OF_4}${TAIL}?|[\\x80-\\xff]`,
  'g',
);

export function decode(bytes: string, encoding: Encoding, mend: Mend): string {
  if (encoding === 'latin-1') return bytes;
  if (encoding === 'ascii') {
    const { reason } = UNENCODABLE.ascii;
    return bytes.replace(/[\x80-\xff]/g, (piece, start: number) =>
      mend({ piece, start, end: start + 1, reason }),
    );
  }
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  return bytes.replace(UTF8_SEQUENCE, (piece, whole: string | undefined, start: number) => {
    if (whole !== undefined) return decoder.decode(toBytes(whole));
    const end = start + piece.length;
    const cut = end === bytes.length ? 'unexpected end of data' : 'invalid continuation byte';
    return mend({
      piece,
      start,
      end,
      reason: /^[\xc2-\xf4]/.test(piece) ? cut : 'invalid start byte',
    });
  });
}

type Handlers = ReadonlyMap<string, (character: string) => string>;

/** What each value of `errors` writes for a character that cannot be encoded. */
export const ENCODING_HANDLERS: Handlers = new Map([
  ['ignore', () => ''],
  ['replace', () => '?'],
  ['backslashreplace', numericEscape],
  ['xmlcharrefreplace', (character: string) => `&#${character.codePointAt(0)};`],
]);

/** What each writes for a stretch of bytes that cannot be decoded. */
export const DECODING_HANDLERS: Handlers = new Map([
  ['ignore', () => ''],
  ['replace', () => '\ufffd'],
  ['backslashreplace', (piece: string) => piece.replace(/./gs, numericEscape)],
]);

export function toHex(bytes: string): string {
  return bytes.replace(/./gs, (byte) => byte.charCodeAt(0).toString(16).padStart(2, '0'));
}

/** The bytes that hexadecimal text spells, or the position of its first mistake. */
export function fromHex(text: string): string | number {
  const valid = /^(?:[ \t-\r]|[\da-f]{2})*/i.exec(text)![0].length;
  if (valid < text.length) return valid + Number(/[\da-f]/i.test(text[valid]));
  return text.replace(/\s/g, '').replace(/../g, (pair) => String.fromCharCode(parseInt(pair, 16)));
}
