/**
 * tree-sitter's grammar serves editors: it blends Python 2 and 3, is lax about layout, and reads a
 * few valid programs wrongly. So it is given an outline of the program instead, in which each
 * logical line is one line, and each token that it would misread has a stand-in of equal length.
 * Names, literals and operators are then read from the real text.
 */
import { Indentation } from './indentation';
import type { Range, Source } from './source';
import { isKeyword, logicalLines, type LogicalLine, type Token } from './tokens';

const PYTHON_3_KEYWORDS: ReadonlySet<string> = new Set(['nonlocal', 'async', 'await']);
const CONSTANT_WORDS: ReadonlySet<string> = new Set(['None', 'True', 'False']);

export interface Outline {
  readonly text: string;
  /** Where the real text has each logical line, and where the outline has it. */
  readonly lines: readonly { readonly real: Range; readonly start: number }[];
}

export function outlineProgram(source: Source): Outline {
  const indentation = new Indentation(source);
  const lines: Outline['lines'][number][] = [];
  let text = '';
  for (const line of logicalLines(source, { start: 0, end: source.text.length }, false)) {
    const { tokens } = line;
    refuseSoftKeywords(source, line);
    text += ' '.repeat(indentation.enter(line));
    noteFutures(source, line);
    const real = { start: tokens[0].start, end: tokens[tokens.length - 1].end };
    lines.push({ real, start: text.length });
    text += `${outlineTokens(source, tokens)}\n`;
  }
  indentation.expectNoBlock(source.text.length);
  return { text, lines };
}

/** The outline of an expression within the program, in parentheses. */
export function outlineExpression(source: Source, range: Range): Outline {
  const [line] = logicalLines(source, range, true);
  if (!line) source.fail(range.start);
  const { tokens } = line;
  const real = { start: tokens[0].start - 1, end: tokens[tokens.length - 1].end + 1 };
  return { text: `(${outlineTokens(source, tokens)})\n`, lines: [{ real, start: 0 }] };
}

/** Futures change how later lines are read, so they cannot wait for the tree. */
function noteFutures(source: Source, { tokens }: LogicalLine): void {
  let importing = false;
  tokens.forEach(({ text }, index) => {
    if (text === ';') importing = false;
    if (importing && tokens[index - 1].text !== 'as') source.futures.add(text);
    if (text === 'import' && tokens[index - 1]?.text === '__future__') importing = true;
  });
}

function refuseSoftKeywords(source: Source, { tokens }: LogicalLine): void {
  const [first, second, third] = tokens;
  if (first.text === 'match' && tokens.length > 2 && tokens[tokens.length - 1].text === ':') {
    source.unmodelled('recent statements', first.start, 'match');
  }
  if (first.text === 'type' && second?.kind === 'word' && /^[=[]$/.test(third?.text)) {
    if (!isKeyword(second.text)) source.unmodelled('recent statements', first.start, 'type alias');
  }
  if (/^(def|class)$/.test(first.text) && third?.text === '[') {
    source.unmodelled('recent statements', third.start, 'type parameters');
  }
}

function isStatementWord(source: Source, text: string): boolean {
  if (!source.rules.printStatement) return false;
  return text === 'exec' || (text === 'print' && !source.futures.has('print_function'));
}

function outlineTokens(source: Source, tokens: readonly Token[]): string {
  let text = '';
  let afterOperand = false;
  let afterUnaryStar = false;
  let inExec = false;
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index];
    const previous: Token | undefined = tokens[index - 1];
    let standIn: string;
    if (afterUnaryStar && /^[([{]$/.test(token.text)) {
      // The grammar can assign only to a starred name. These brackets are parsed on their own.
      do index++;
      while (tokens[index].depth > token.depth + 1 || !/^[)\]}]$/.test(tokens[index].text));
      standIn = '_'.repeat(tokens[index].end - token.start);
    } else if (inExec && token.text === 'in' && token.depth === 0) {
      // This `in` is no comparison: it only parts the code from its variables.
      standIn = ', ';
      inExec = false;
    } else if (token.kind === 'operator') {
      standIn = operatorStandIn(source, token, previous, tokens[index + 1], afterOperand);
    } else {
      standIn = operandStandIn(source, token, previous, tokens[index + 1]);
    }
    const isOperand = /^[_']/.test(standIn) || CONSTANT_WORDS.has(standIn);
    text += ' '.repeat(token.start - (previous?.end ?? token.start)) + standIn;
    inExec = token.text === 'exec' ? source.rules.printStatement : inExec && token.text !== ';';
    afterUnaryStar = standIn === '*' && !afterOperand;
    afterOperand = isOperand || token.kind === 'number' || /^([)\]}]|\.\.\.)$/.test(standIn);
  }
  return text;
}

function mayTouchNumber(source: Source, word: string): boolean {
  return source.has('spaced numbers')
    ? /^(and|else|for|if|in|is|not|or)$/.test(word)
    : isKeyword(word);
}

function operandStandIn(
  source: Source,
  token: Token,
  previous: Token | undefined,
  next: Token | undefined,
): string {
  const { text, start, kind } = token;
  if (kind === 'string') return `'${'_'.repeat(text.length - 2)}'`;
  if (kind === 'number') {
    if (
      next?.start === token.end &&
      next.kind !== 'operator' &&
      !mayTouchNumber(source, next.text)
    ) {
      source.fail(start, source.word('invalid syntax', undefined, 'invalid decimal literal'));
    }
    // A stand-in needs a point of its own, or it would take a neighbouring point or name for one.
    if (text.startsWith('.')) return '.'.padEnd(text.length, '1');
    return (next?.text === '.' && text.length > 1 ? '.' : '').padStart(text.length, '1');
  }
  if (isKeyword(text)) return text;
  // The operands of `print` and `exec` are a list of expressions, like those of `del`.
  if (isStatementWord(source, text)) {
    return (!next || next.text === ';' ? 'pass' : 'del').padEnd(text.length);
  }
  if (source.has('python 3 forms')) {
    if (text === 'async') source.unsupported(start, `async ${next?.text ?? ''}`.trim());
    if (text === 'await') source.unsupported(start, text);
    if (PYTHON_3_KEYWORDS.has(text) || CONSTANT_WORDS.has(text)) return text;
  } else if (/\W/.test(text)) {
    source.fail(start);
  }
  // In an annotation, a name before `[` would bring in the grammar's narrow rules for types.
  const mayBeGeneric = next?.text === '[' && (previous?.text === ':' || previous?.text === '->');
  return (mayBeGeneric ? '1' : '_').repeat(text.length);
}

function isLiteralOrSign(source: Source, { kind, text }: Token): boolean {
  if (CONSTANT_WORDS.has(text)) return source.has('python 3 forms');

  return /^(string|number)$/.test(kind) || /^([-+~]|\.\.\.)$/.test(text);
}

function operatorStandIn(
  source: Source,
  { text, start }: Token,
  previous: Token | undefined,
  next: Token | undefined,
  afterOperand: boolean,
): string {
  switch (text) {
    // The grammar has the precedence of these two the wrong way round.
    case '&':
      return '^';
    case '^':
      return '&';
    // Outside brackets, the grammar allows a star only before a name.
    case '*': {
      const starsLiteral = next !== undefined && isLiteralOrSign(source, next);
      return starsLiteral && !afterOperand && previous?.text !== 'except' ? '~' : text;
    }
    case '`':
      source.require('python 2 forms', start);
      return afterOperand ? ')' : '(';
    case '>>':
      return previous?.text === 'print' && isStatementWord(source, 'print') ? '  ' : text;
    default:
      return text;
  }
}
