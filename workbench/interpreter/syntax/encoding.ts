import { Refusal } from '../refusal';
import { fromBytes, toBytes } from '../text/code-points';

const CODING_LINE = /^(?:[ \t\f]*(?:#.*)?(?:\r\n?|\n))??[ \t\f]*#.*?coding[:=][ \t]*([-\w.]+)/;

/** Python's spellings of the encodings that are modelled, and the one that `decode` knows. */
const SPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/^(utf-8(-.*)?)$/, 'utf-8'],
  [/^(utf8|u8)$/, 'utf8'],
  [/^((latin-1|iso-8859-1|iso-latin-1)(-.*)?|latin1?|l1|iso8859-1)$/, 'latin-1'],
  [/^(us-)?ascii$/, 'ascii'],
  [/^iso-?8859-([2-9]|1[0345])$/, 'iso-8859-$1'],
  [/^(?:latin|l)([234])$/, 'iso-8859-$1'],
  [/^(?:cp|windows-)(125[0-8])$/, 'windows-$1'],
  [/^(koi8-[ru]|cp866|gb18030|gb2312|gbk|big5|macintosh)$/, '$1'],
  [/^euc-?(jp|kr)$/, 'euc-$1'],
  [/^(shift-?jis|sjis|cp932|ms932)$/, 'shift_jis'],
  [/^(cp|ms)936$/, 'gbk'],
  [/^mac-?roman$/, 'macintosh'],
];

/** The encoding that one of the first two lines names. */
export function declaredEncoding(text: string): string | null {
  const name = CODING_LINE.exec(text)?.[1].toLowerCase().replaceAll('_', '-');
  if (name === undefined) return null;
  const known = SPELLINGS.find(([spelling]) => spelling.test(name));
  if (known === undefined) throw new Refusal('unsupported', `the source encoding ${name}`, 1);
  return name.replace(...known);
}

/** Where the line that names an encoding starts and ends. */
export function codingLineIn(text: string): { start: number; end: number } | null {
  const head = CODING_LINE.exec(text)?.[0];
  if (head === undefined) return null;
  const start = Math.max(head.lastIndexOf('\n'), head.lastIndexOf('\r')) + 1;
  return { start, end: start + text.slice(start).search(/[\r\n]|$/) };
}

export function hasByteOrderMark(source: string | Uint8Array): boolean {
  if (typeof source === 'string') return source.startsWith('\ufeff');
  return source[0] === 0xef && source[1] === 0xbb && source[2] === 0xbf;
}

/** A byte that is not UTF-8 is kept as a lone surrogate, which no valid source holds. */
export const STRAY_BYTE = /[\udc80-\udcff]/u;
const STRAY_BYTE_BASE = 0xdc00;
/** A leading byte with as many others as it asks for, or else any byte that is not ASCII. */
export const UTF_8_SEQUENCE =
  /[\xc0-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf7][\x80-\xbf]{3}|[\x80-\xff]/g;

function decodeKeepingStrays(bytes: Uint8Array): string {
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  return fromBytes(bytes).replace(UTF_8_SEQUENCE, (sequence) => {
    const character = decoder.decode(toBytes(sequence));
    if (!character.includes('\ufffd') || sequence === '\xef\xbf\xbd') return character;
    return sequence.replace(/[^]/g, (byte) =>
      String.fromCharCode(STRAY_BYTE_BASE + byte.charCodeAt(0)),
    );
  });
}

/** The comments up to the end of the coding line are read before their encoding is known. */
function withPlainHead(bytes: Uint8Array): Uint8Array {
  const end = codingLineIn(fromBytes(bytes))?.end ?? 0;
  return bytes.map((byte, at) => (at < end && byte > 0x7f ? '?'.charCodeAt(0) : byte));
}

/** A byte that the encoding lacks is an error if `fatal`, and otherwise becomes U+FFFD. */
function decode(bytes: Uint8Array, encoding: string, fatal: boolean): string {
  // TextDecoder takes both of these names to mean windows-1252.
  const isPlain = encoding === 'latin-1' || encoding === 'ascii';
  const decoder = new TextDecoder(isPlain ? 'utf-8' : encoding, { fatal, ignoreBOM: true });
  // Without `stream`, some releases of Node read windows-1252 as Latin-1.
  const text = isPlain
    ? fromBytes(bytes)
    : decoder.decode(bytes, { stream: true }) + decoder.decode();
  // The web fills the gaps in Windows' encodings with control characters, and mixes up these two.
  if (encoding === 'iso-8859-9')
    return text.replace(/[^]/g, (c, at) => (bytes[at] < 0xa0 ? String.fromCharCode(bytes[at]) : c));
  const gaps =
    encoding === 'ascii' ? /[\x80-\xff]/g : /^windows/.test(encoding) ? /[\x80-\x9f]/g : null;
  if (fatal && gaps?.test(text)) throw new TypeError(`Not ${encoding}`);
  return gaps ? text.replace(gaps, '\ufffd') : text;
}

function decodeFile(bytes: Uint8Array, isLax: boolean): string {
  const declared = declaredEncoding(new TextDecoder().decode(bytes));
  const encoding = declared ?? 'utf-8';
  if (hasByteOrderMark(bytes) && encoding !== 'utf-8') {
    throw new Refusal('SyntaxError', `encoding problem: ${encoding} with BOM`, 1);
  }
  if (isLax && encoding === 'utf-8') return decodeKeepingStrays(bytes);
  try {
    return decode(isLax ? withPlainHead(bytes) : bytes, encoding, true);
  } catch (error) {
    // This build of JavaScript lacks the encoding.
    if ((error as Error).name === 'RangeError') {
      throw new Refusal('unsupported', `the source encoding ${encoding}`, 1);
    }
    const line = decode(bytes, encoding, false)
      .split('\ufffd')[0]
      .split(/\r\n?|\n/).length;
    const isWide = line === 1 && bytes[0] + bytes[1] === 0xff + 0xfe;
    const advice = isWide ? ': it is UTF-16, which Python cannot read. Save it as UTF-8' : '';
    throw new Refusal('SyntaxError', `the source is not valid ${encoding}${advice}`, line);
  }
}

/**
 * A program's text, with no byte order mark, and with every line ending in `\n` alone. If `isLax`,
 * bytes that are not the UTF-8 they should be are left for whatever reads them to reject.
 */
export function decodeSource(source: string | Uint8Array, isLax = false): string {
  const text = typeof source === 'string' ? source : decodeFile(source, isLax);
  return text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
}

/** The bytes that `text` had in its file, one character for each, or null if they are unknown. */
export function sourceBytes(text: string, encoding: string): string | null {
  if (/^utf/.test(encoding)) {
    return text.replace(/[^\0-\x7f]/gu, (character) =>
      STRAY_BYTE.test(character)
        ? String.fromCharCode(character.charCodeAt(0) - STRAY_BYTE_BASE)
        : fromBytes(new TextEncoder().encode(character)),
    );
  }
  let bytes = '';
  for (const character of text) {
    let byte = character < '\x80' ? character.charCodeAt(0) : 128;
    while (byte < 256 && decode(Uint8Array.of(byte), encoding, false) !== character) byte++;
    if (byte === 256) return null;
    bytes += String.fromCharCode(byte);
  }
  return bytes;
}
