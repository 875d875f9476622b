import { Refusal } from '../refusal';

const CODING_LINE = /^(?:[ \t\f]*(?:#.*)?\r?\n)??[ \t\f]*#.*?coding[:=][ \t]*([-\w.]+)/;

/** The encoding that one of the first two lines names. */
export function declaredEncoding(text: string): string | null {
  const name = CODING_LINE.exec(text)?.[1].toLowerCase().replaceAll('_', '-');
  if (name === undefined) return null;
  if (/^utf-?8(-|$)/.test(name)) return 'utf-8';
  return /^(latin-?1|iso-?8859-1|iso-latin-1)(-|$)/.test(name) ? 'latin-1' : name;
}

export function hasByteOrderMark(source: string | Uint8Array): boolean {
  if (typeof source === 'string') return source.startsWith('\ufeff');
  return source[0] === 0xef && source[1] === 0xbb && source[2] === 0xbf;
}

function oneCharacterPerByte(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
}

function decode(bytes: Uint8Array, encoding: string, fatal: boolean): string {
  // TextDecoder takes both of these names to mean windows-1252.
  if (encoding === 'latin-1') return oneCharacterPerByte(bytes);
  if (/^(us-)?ascii$/.test(encoding)) {
    if (fatal && bytes.some((byte) => byte > 127)) throw new TypeError('Not ASCII');
    return oneCharacterPerByte(bytes).replace(/[\x80-\xff]/g, '\ufffd');
  }
  // Without `stream`, some releases of Node read windows-1252 as Latin-1.
  const decoder = new TextDecoder(encoding, { fatal });
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

function decodeFile(bytes: Uint8Array): string {
  const declared = declaredEncoding(new TextDecoder().decode(bytes.subarray(0, 1024)));
  const encoding = declared ?? 'utf-8';
  if (hasByteOrderMark(bytes) && encoding !== 'utf-8') {
    throw new Refusal('SyntaxError', `encoding problem: ${encoding} with BOM`, 1);
  }
  try {
    return decode(bytes, encoding, true);
  } catch (error) {
    if ((error as Error).name === 'RangeError') {
      throw new Refusal('unsupported', `the source encoding ${encoding}`, 1);
    }
    const line = decode(bytes, encoding, false).split('\ufffd')[0].split('\n').length;
    throw new Refusal('SyntaxError', `the source is not valid ${encoding}`, line);
  }
}

/** A program's text, with no byte order mark, and with every line ending in `\n` alone. */
export function decodeSource(source: string | Uint8Array): string {
  const text = typeof source === 'string' ? source : decodeFile(source);
  return text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
}

/** The bytes that `text` had in its file, one character for each, or null if they are unknown. */
export function sourceBytes(text: string, encoding: string): string | null {
  if (encoding === 'utf-8') return oneCharacterPerByte(new TextEncoder().encode(text));
  let bytes = '';
  for (const character of text) {
    let byte = character < '\x80' ? character.charCodeAt(0) : 128;
    while (byte < 256 && decode(Uint8Array.of(byte), encoding, false) !== character) byte++;
    if (byte === 256) return null;
    bytes += String.fromCharCode(byte);
  }
  return bytes;
}
