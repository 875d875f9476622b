import type { Range, Source } from './source';
import { scanString, STRING_START } from './string-scanner';

export interface Token extends Range {
  readonly kind: 'word' | 'number' | 'string' | 'operator';
  readonly text: string;
  /** How many brackets are open around it. */
  readonly depth: number;
}

/** The tokens of one line, with all of its continuation lines. */
export interface LogicalLine {
  readonly indentation: string;
  readonly tokens: readonly Token[];
}

const MAX_BRACKET_DEPTH = 200;
const INDENTATION = /[ \t\f]*/y;
const BLANK = /(?:[ \t\f]|\\\n(?!$))*(?:#[^\n]*)?/y;
const BLANK_TO_THE_END = /(?:[ \t\f]|\\(?:\n|$))*(?:#[^\n]*)?/y;
const WORD = /[_\p{XID_Start}]\p{XID_Continue}*/uy;
const NUMBER =
  /0[xX][\da-fA-F_]*[lL]?|0[oObB][\d_]*[lL]?|(?:\d[\d_]*\.?|\.\d)[\d_]*(?:[eE][-+]?\d[\d_]*)?[jJlL]?/y;
const OPERATOR = /\.\.\.|->|<>|(?:\*\*|\/\/|<<|>>|[-+*/%&|^@<>=:])=?|!=|[~.,;`()[\]{}]/y;
const BRACKET_PAIRS = ['()', '[]', '{}'];

/** The words that every version reserves. */
const KEYWORDS: ReadonlySet<string> = new Set(
  `and as assert break class continue def del elif else except finally for from global if import in
   is lambda not or pass raise return try while with yield`.split(/\s+/),
);

export function isKeyword(word: string): boolean {
  return KEYWORDS.has(word);
}

/** Splits `range` into lines. If it is `bracketed`, line breaks do not count. */
export function* logicalLines(
  source: Source,
  range: Range,
  bracketed: boolean,
): Generator<LogicalLine> {
  const open: Token[] = [];
  const blank = source.has('old grammar') ? BLANK_TO_THE_END : BLANK;
  let offset = range.start;
  while (offset < range.end) {
    const indentation = source.match(INDENTATION, offset);
    // The versions disagree on what such a line's indentation is.
    if (
      !bracketed &&
      indentation !== '' &&
      source.text.startsWith('\\\n', offset + indentation.length)
    )
      source.unsupported(offset, 'a backslash within indentation');
    const tokens: Token[] = [];
    while ((offset += source.match(blank, offset).length) < range.end) {
      if (source.text[offset] === '\n') {
        offset++;
        if (open.length === 0 && !bracketed) break;
        continue;
      }
      const token = readToken(source, offset, open.length);
      if (token.kind === 'operator') trackBrackets(source, token, open);
      tokens.push(token);
      offset = token.end;
    }
    if (open.length > 0) failUnclosed(source, open[open.length - 1], tokens);
    if (tokens.length > 0) yield { indentation, tokens };
  }
}

function readToken(source: Source, start: number, depth: number): Token {
  const token = (kind: Token['kind'], text: string): Token | null =>
    text ? { kind, text, start, end: start + text.length, depth } : null;
  const string = source.match(STRING_START, start) && source.slice(scanString(source, start));
  return (
    token('string', string) ??
    token('word', source.match(WORD, start)) ??
    token('number', source.match(NUMBER, start)) ??
    token('operator', source.match(OPERATOR, start)) ??
    failOnCharacter(source, start)
  );
}

function failOnCharacter(source: Source, offset: number): never {
  const character = source.match(/[^]/uy, offset);
  if (character === '\\') {
    const atEnd = offset + 2 >= source.text.length;
    source.fail(
      offset,
      atEnd
        ? 'unexpected EOF while parsing'
        : 'unexpected character after line continuation character',
    );
  }
  if (/[!-~]/.test(character) || !source.has('python 3 forms')) source.fail(offset);
  const code = `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;
  const described = /[\p{C}\p{Z}]/u.test(character)
    ? `invalid non-printable character ${code}`
    : `invalid character '${character}' (${code})`;
  source.fail(offset, source.word('invalid character in identifier', described));
}

function trackBrackets(source: Source, token: Token, open: Token[]): void {
  const { text, start } = token;
  if ('([{'.includes(text) && open.push(token) > MAX_BRACKET_DEPTH) {
    source.fail(start, 'too many nested parentheses');
  }
  if (!')]}'.includes(text)) return;
  const opener = open.pop();
  if (!opener) source.fail(start, source.word('invalid syntax', `unmatched '${text}'`));
  if (BRACKET_PAIRS.includes(opener.text + text)) return;
  const line = source.line(opener.start);
  const where = line === source.line(start) ? '' : ` on line ${line}`;
  const mismatch = `closing parenthesis '${text}' does not match opening parenthesis '${opener.text}'`;
  source.fail(start, source.word('invalid syntax', mismatch + where));
}

function failUnclosed(source: Source, opener: Token, tokens: readonly Token[]): never {
  if (source.rules.errorWording === 'helpful') {
    source.fail(opener.start, `'${opener.text}' was never closed`);
  }
  // Older versions read on, and stop where a line cannot continue the one before.
  const stray = tokens.find((token, index) => {
    const previous = tokens[index - 1];
    if (token.start <= opener.start || source.line(previous.end) === source.line(token.start))
      return false;
    if (opener.text !== '(' && tokens[index + 1]?.text === '=') return true;
    const complete = previous.kind !== 'operator' || ')]}:'.includes(previous.text);
    return complete && token.kind === 'word';
  });
  if (stray) source.fail(stray.start);
  source.fail(source.text.length, 'unexpected EOF while parsing');
}
