// Python counts code points, and JavaScript counts UTF-16 units. The two agree unless a string has
// a character above U+FFFF.

const PAIR = /[\ud800-\udbff][\udc00-\udfff]/;
const PAIRS = new RegExp(PAIR, 'g');

export const MAX_CODE_POINT = 0x10ffff;

export function countCodePoints(value: string): number {
  return !isShortAscii(value) && PAIR.test(value) ? value.replace(PAIRS, ' ').length : value.length;
}

/** The largest code point that the narrowest of CPython's layouts to fit a string can hold. */
export function ceilingOf(value: string): number {
  if (isShortAscii(value)) return 0x7f;
  if (!/[^\0-\x7f]/.test(value)) return 0x7f;
  if (!/[^\0-\xff]/.test(value)) return 0xff;
  return PAIR.test(value) ? MAX_CODE_POINT : 0xffff;
}

/** On a short string, a loop ends before a regular expression has started. */
function isShortAscii(value: string): boolean {
  if (value.length > 16) return false;
  for (let i = 0; i < value.length; i++) if (value.charCodeAt(i) > 0x7f) return false;
  return true;
}

/** The characters, in a form that can be indexed and sliced by code point. */
export function characters(value: string): string | readonly string[] {
  return PAIR.test(value) ? [...value] : value;
}

/** The characters from `start` up to `end`. */
export function pick(from: string | readonly string[], start: number, end: number): string {
  return typeof from === 'string' ? from.slice(start, end) : from.slice(start, end).join('');
}

export function firstCodePoints(value: string, count: number): string {
  const all = characters(value);
  return count >= all.length ? value : pick(all, 0, count);
}

/** Negative, zero or positive as `a` sorts before, with or after `b`. */
export function compareCodePoints(a: string, b: string): number {
  if (a === b) return 0;
  let i = 0;
  while (a.charCodeAt(i) === b.charCodeAt(i)) i++;
  return (a.codePointAt(i) ?? -1) - (b.codePointAt(i) ?? -1);
}

/** One character per byte. */
export function fromBytes(bytes: Uint8Array): string {
  const CHUNK = 8192;
  let value = '';
  for (let i = 0; i < bytes.length; i += CHUNK) {
    value += Reflect.apply(String.fromCharCode, null, bytes.subarray(i, i + CHUNK));
  }
  return value;
}

export function toBytes(value: string): Uint8Array {
  const bytes = new Uint8Array(value.length);
  for (let i = 0; i < value.length; i++) bytes[i] = value.charCodeAt(i);
  return bytes;
}
