import type { Range, Source } from './source';

/** `{value=!conversion:spec}` in an f-string. */
export interface Field extends Range {
  readonly value: Range;
  /** The text that `=` repeats. */
  readonly echo: Range | null;
  readonly conversion: string;
  readonly spec: readonly Piece[] | null;
}

/** Literal text with its escapes still in it, or a field. */
export type Piece = Range | Field;

export interface StringToken extends Range {
  /** In lower case. */
  readonly prefix: string;
  readonly pieces: readonly Piece[];
}

export const STRING_START = /(?:[bBfFtTuU][rR]?|[rR][bBfFtT]?)?(?:'''|"""|'|")/y;
const MAX_NESTING = 50;

/** Finds the end and the pieces of the string literal at `start`. */
export function scanString(source: Source, start: number, nesting = 0): StringToken {
  if (nesting > MAX_NESTING) source.fail(start, 'too many nested f-strings');
  return new StringScanner(source, start, nesting).scan();
}

class StringScanner {
  private readonly prefix: string;
  private readonly quote: string;
  private offset: number;
  /** Where the text must stop. In a free f-string that is not known in advance. */
  private limit: number;

  constructor(
    private readonly source: Source,
    private readonly start: number,
    private readonly nesting: number,
  ) {
    const opening = source.match(STRING_START, start);
    this.prefix = opening.replace(/['"]/g, '').toLowerCase();
    this.quote = opening.slice(this.prefix.length);
    this.offset = start + opening.length;
    this.limit = source.text.length;
  }

  scan(): StringToken {
    const { source, start, prefix } = this;
    if (prefix.includes('t')) source.unmodelled('recent statements', start, 't-string');
    if (prefix === 'ur') source.require('python 2 forms', start);
    const formatted = prefix.includes('f');
    if (formatted || prefix === 'rb') source.require('python 3 forms', start);
    if (!formatted || !source.has('free f-strings')) this.limit = this.closingQuote();
    const pieces = formatted ? this.pieces(0) : [{ start: this.offset, end: this.limit }];
    const end = (formatted ? this.offset : this.limit) + this.quote.length;
    return { start, end, prefix, pieces };
  }

  private closingQuote(): number {
    const { text } = this.source;
    let offset = this.offset;
    while (!this.closesAt(offset)) offset += text[offset] === '\\' ? 2 : 1;
    return offset;
  }

  private closesAt(offset: number): boolean {
    const { source, quote } = this;
    const triple = quote.length === 3;
    if (offset < source.text.length && (triple || source.text[offset] !== '\n')) {
      return source.text.startsWith(quote, offset);
    }
    const last = Math.min(offset, source.text.length - 1);
    const kind = `${triple ? 'triple-quoted ' : ''}${this.prefix.includes('f') ? 'f-' : ''}string`;
    if (source.rules.errorWording === 'helpful') {
      const line = source.line(last);
      source.fail(this.start, `unterminated ${kind} literal (detected at line ${line})`);
    }
    const what = triple ? 'EOF while scanning triple-quoted' : 'EOL while scanning';
    return source.fail(last, `${what} string literal`);
  }

  /** Reads up to the closing quote or, in a format spec, the closing brace. */
  private pieces(specDepth: number): Piece[] {
    const { source } = this;
    const pieces: Piece[] = [];
    let start = this.offset;
    const endText = (): void => {
      if (this.offset > start) pieces.push({ start, end: this.offset });
    };
    while (!this.closesAt(this.offset)) {
      const character = source.text[this.offset];
      if (character === '\\') {
        const escape = this.prefix.includes('r') ? /\\[^{}]?/y : /\\(?:N\{[^}'"]*\}|[^{}])?/y;
        this.offset += source.match(escape, this.offset).length;
      } else if (character !== '{' && character !== '}') {
        this.offset++;
      } else if (specDepth === 0 && source.text[this.offset + 1] === character) {
        this.offset++;
        endText();
        start = ++this.offset;
      } else if (character === '{') {
        endText();
        pieces.push(this.field(specDepth));
        start = this.offset;
      } else if (specDepth > 0) {
        break;
      } else {
        this.fail("single '}' is not allowed");
      }
    }
    endText();
    return pieces;
  }

  private field(specDepth: number): Field {
    const { source } = this;
    const free = source.has('free f-strings');
    if (specDepth > (free ? 2 : 1)) this.fail('expressions nested too deeply');
    const start = this.offset++;
    this.skipExpression();
    const value = { start: start + 1, end: this.offset };
    if (source.slice(value).trim() === '') {
      const hint = `valid expression required before '${source.text[this.offset]}'`;
      this.fail(free ? hint : 'empty expression not allowed');
    }
    if (!free && source.slice(value).includes('\\')) {
      source.fail(start, 'f-string expression part cannot include a backslash');
    }
    const echo = this.take(/=\s*/y) ? { start: value.start, end: this.offset } : null;
    if (echo) source.require('f-string =', start);
    const conversion = this.take(free ? /![sra]\s*/y : /![sra]/y).charAt(1);
    if (source.text[this.offset] === '!') {
      this.fail("invalid conversion character: expected 's', 'r', or 'a'");
    }
    const spec = this.take(/:/y) ? this.pieces(specDepth + 1) : null;
    if (!this.take(/\}/y)) this.fail("expecting '}'");
    return { start, end: this.offset, value, echo, conversion, spec };
  }

  private skipExpression(): void {
    const { source } = this;
    for (let depth = 0; this.offset < this.limit;) {
      if (this.take(/[=!<>]=/y)) continue;
      const character = source.text[this.offset];
      if (depth === 0 && '}!:='.includes(character)) return;
      if (source.match(STRING_START, this.offset)) {
        this.offset = scanString(source, this.offset, this.nesting + 1).end;
      } else if (character === '#') {
        if (!source.has('free f-strings')) {
          source.fail(this.offset, "f-string expression part cannot include '#'");
        }
        this.take(/[^\n]*/y);
      } else if (!this.take(/\w+/y)) {
        if ('([{'.includes(character)) depth++;
        if (')]}'.includes(character) && --depth < 0) this.fail(`unmatched '${character}'`);
        this.offset++;
      }
    }
    this.fail("expecting '}'");
  }

  private take(pattern: RegExp): string {
    const text = this.source.match(pattern, this.offset);
    this.offset += text.length;
    return text;
  }

  private fail(message: string): never {
    this.source.fail(this.start, `f-string: ${message}`);
  }
}
