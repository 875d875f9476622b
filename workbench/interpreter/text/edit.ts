import { characters, countCodePoints, pick } from './code-points';

export type Side = 'left' | 'right' | 'both';

export function strip(value: string, side: Side, unwanted: (character: string) => boolean): string {
  const all = characters(value);
  let start = 0;
  let end = all.length;
  while (side !== 'right' && start < end && unwanted(all[start])) start++;
  while (side !== 'left' && start < end && unwanted(all[end - 1])) end--;
  return pick(all, start, end);
}

/** Replaces the first `limit` matches, or all if it is negative. `''` matches at every boundary. */
export function replace(value: string, old: string, replacement: string, limit: number): string {
  const parts = old === '' ? ['', ...value, ''] : value.split(old);
  if (limit >= 0 && parts.length > limit + 1) parts.push(parts.splice(limit).join(old));
  return parts.join(replacement);
}

/** Matches that do not overlap. */
export function countMatches(value: string, part: string): number {
  if (part === '') return countCodePoints(value) + 1;
  let count = 0;
  for (let at = value.indexOf(part); at >= 0; at = value.indexOf(part, at + part.length)) count++;
  return count;
}

/** Pads to `width`. Of the `spare` places, `onLeft` says how many go in front. */
export function pad(
  value: string,
  width: number,
  fill: string,
  onLeft: (spare: number) => number,
): string {
  const spare = width - countCodePoints(value);
  if (spare <= 0) return value;
  const left = onLeft(spare);
  return fill.repeat(left) + value + fill.repeat(spare - left);
}

export function zeroFill(value: string, width: number): string {
  const sign = /^[+-]/.test(value) ? value[0] : '';
  return sign + pad(value.slice(sign.length), width - sign.length, '0', (spare) => spare);
}

export function expandTabs(value: string, tabSize: number): string {
  let expanded = '';
  let column = 0;
  for (const character of value) {
    if (character === '\t') {
      const gap = tabSize > 0 ? tabSize - (column % tabSize) : 0;
      expanded += ' '.repeat(gap);
      column += gap;
    } else {
      expanded += character;
      column = character === '\n' || character === '\r' ? 0 : column + 1;
    }
  }
  return expanded;
}
