import type { SyntaxFeature, SyntaxRules } from '../../../chapters/given/profiles/rules/syntax';
import type { Span } from '../compiler/code';
import { Refusal } from '../refusal';
import { declaredEncoding } from './encoding';

/** A stretch of the text, as offsets. */
export interface Range {
  readonly start: number;
  readonly end: number;
}

export function syntaxError(message: string, at: Span): Refusal {
  return new Refusal('SyntaxError', message, at.line, at.column);
}

/** A program's text, and the dialect that it is written in. */
export class Source {
  /** What `from __future__ import` has turned on so far. */
  readonly futures = new Set<string>();
  readonly encoding: string;
  private readonly lineStarts = [0];
  /** The offsets of the characters that take two UTF-16 units. */
  private readonly wideCharacters: number[];

  constructor(
    readonly text: string,
    readonly rules: SyntaxRules,
  ) {
    this.encoding = declaredEncoding(text) ?? 'utf-8';
    for (const { index } of text.matchAll(/\n/g)) this.lineStarts.push(index + 1);
    this.wideCharacters = Array.from(text.matchAll(/[\ud800-\udbff]/g), ({ index }) => index);
  }

  has(feature: SyntaxFeature): boolean {
    return this.rules.features.includes(feature);
  }

  require(feature: SyntaxFeature, offset: number): void {
    if (!this.has(feature)) this.fail(offset);
  }

  slice({ start, end }: Range): string {
    return this.text.slice(start, end);
  }

  textOf({ line, column, endLine, endColumn }: Span): string {
    const offset = (number: number, characters: number): number => {
      let at = this.lineStarts[number - 1];
      while (characters-- > 0) at += this.match(/[^]/uy, at).length;
      return at;
    };
    return this.text.slice(offset(line, column), offset(endLine, endColumn));
  }

  /** What a sticky pattern matches at `offset`, or ''. */
  match(pattern: RegExp, offset: number): string {
    pattern.lastIndex = offset;
    return pattern.exec(this.text)?.[0] ?? '';
  }

  line(offset: number): number {
    return countBelow(this.lineStarts, offset + 1);
  }

  span({ start, end }: Range): Span {
    const line = this.line(start);
    const endLine = this.line(end);
    return {
      line,
      column: this.column(start, line),
      endLine,
      endColumn: this.column(end, endLine),
    };
  }

  /** Picks the version's wording of an error. Each defaults to the one before. */
  word(terse: string, plain = terse, helpful = plain): string {
    return { terse, plain, helpful }[this.rules.errorWording];
  }

  fail(offset: number, message = 'invalid syntax', kind: Refusal['kind'] = 'SyntaxError'): never {
    const inside = Math.max(0, Math.min(offset, this.text.length - 1));
    const line = this.line(inside);
    throw new Refusal(kind, message, line, this.column(inside, line));
  }

  unsupported(offset: number, construct: string): never {
    this.fail(offset, construct, 'unsupported');
  }

  /** Refuses syntax that is not modelled, and is invalid without `feature`. */
  unmodelled(feature: SyntaxFeature, offset: number, construct: string): never {
    this.require(feature, offset);
    this.unsupported(offset, construct);
  }

  private column(offset: number, line: number): number {
    const start = this.lineStarts[line - 1];
    const wide = countBelow(this.wideCharacters, offset) - countBelow(this.wideCharacters, start);
    return offset - start - wide;
  }
}

export function countBelow(sorted: readonly number[], limit: number): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle] < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}
