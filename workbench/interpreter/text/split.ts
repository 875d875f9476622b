// Cutting strings up. A negative `limit` means that there is none.
import { MOST_RECORDS } from '#given';
import type { Alphabet } from './alphabet';

export function split(value: string, separator: string, limit: number): string[] {
  const parts = value.split(separator, MOST_RECORDS);
  if (parts.length === MOST_RECORDS) throw new RangeError('Too many items for one list.');
  if (limit >= 0 && parts.length > limit + 1) parts.push(parts.splice(limit).join(separator));
  return parts;
}

export function splitFromRight(value: string, separator: string, limit: number): string[] {
  const parts: string[] = [];
  let rest = value;
  while (parts.length !== limit) {
    const at = rest.lastIndexOf(separator);
    if (at < 0) break;
    parts.push(rest.slice(at + separator.length));
    rest = rest.slice(0, at);
  }
  return [rest, ...parts.reverse()];
}

/** Where each run of characters other than space starts and ends. */
function findWords(value: string, { space }: Alphabet): [number, number][] {
  const words: [number, number][] = [];
  let start = 0;
  for (let end = 0; end <= value.length; end++) {
    if (end < value.length && !space.test(value[end])) continue;
    if (end > start) words.push([start, end]);
    start = end + 1;
  }
  return words;
}

export function splitWords(value: string, alphabet: Alphabet, limit: number): string[] {
  const words = findWords(value, alphabet);
  if (limit >= 0 && words.length > limit)
    words.splice(limit, Infinity, [words[limit][0], Infinity]);
  return words.map((word) => value.slice(...word));
}

export function splitWordsFromRight(value: string, alphabet: Alphabet, limit: number): string[] {
  const words = findWords(value, alphabet);
  const unsplit = limit < 0 ? 0 : words.length - limit;
  if (unsplit > 0) words.splice(0, unsplit, [0, words[unsplit - 1][1]]);
  return words.map((word) => value.slice(...word));
}

export function splitLines(value: string, alphabet: Alphabet, keepEnds: boolean): string[] {
  const lines: string[] = [];
  let start = 0;
  for (const { index, 0: lineBreak } of value.matchAll(alphabet.lineBreaks)) {
    lines.push(value.slice(start, index + (keepEnds ? lineBreak.length : 0)));
    start = index + lineBreak.length;
  }
  if (start < value.length) lines.push(value.slice(start));
  return lines;
}
