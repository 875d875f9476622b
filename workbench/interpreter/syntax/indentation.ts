import type { Source } from './source';
import type { LogicalLine } from './tokens';

const MAX_LEVELS = 100;
const HEADER_WORD = /^(if|elif|else|for|while|try|except|finally|with|def|class|async)$/;

/** An indentation's width with tab stops of 8, and of 1. */
interface Level {
  readonly wide: number;
  readonly narrow: number;
}

function measure(indentation: string): Level {
  const counted = indentation.slice(indentation.lastIndexOf('\f') + 1);
  let wide = 0;
  for (const character of counted) wide += character === '\t' ? 8 - (wide % 8) : 1;
  return { wide, narrow: counted.length };
}

/** Follows the indentation from line to line, and rejects what tree-sitter would let pass. */
export class Indentation {
  private readonly levels: Level[] = [{ wide: 0, narrow: 0 }];
  /** The line before, if it ended in a colon. */
  private header: LogicalLine | null = null;

  constructor(private readonly source: Source) {}

  /** Returns how many blocks the line is inside. */
  enter(line: LogicalLine): number {
    const { source, levels, header } = this;
    const { start } = line.tokens[0];
    const level = measure(line.indentation);
    const fail = (message: string): never => source.fail(start, message, 'IndentationError');
    const indents = level.wide > levels[levels.length - 1].wide;
    while (level.wide < levels[levels.length - 1].wide) levels.pop();
    const outer = levels[levels.length - 1];
    if (!indents && level.wide !== outer.wide) {
      fail('unindent does not match any outer indentation level');
    }
    const consistent = indents ? level.narrow > outer.narrow : level.narrow === outer.narrow;
    if (!consistent && source.rules.strictTabs) {
      source.fail(start, 'inconsistent use of tabs and spaces in indentation', 'TabError');
    }
    if (indents && !header) fail('unexpected indent');
    if (indents && levels.push(level) > MAX_LEVELS) fail('too many levels of indentation');
    if (!indents) this.expectNoBlock(start);
    this.expectColon(line);
    this.header = line.tokens[line.tokens.length - 1].text === ':' ? line : null;
    return levels.length - 1;
  }

  private expectColon({ tokens }: LogicalLine): void {
    const { source } = this;
    const [{ text: first }] = tokens;
    if (first === 'async' || !HEADER_WORD.test(first)) return;
    if (tokens.some(({ text, depth }) => text === ':' && depth === 0)) return;
    const message = source.word('invalid syntax', undefined, "expected ':'");
    source.fail(tokens[tokens.length - 1].end, message);
  }

  expectNoBlock(offset: number): void {
    if (!this.header) return;
    const { source } = this;
    const { text, start } = this.header.tokens[0];
    if (!HEADER_WORD.test(text)) {
      source.fail(start);
    }
    const definition = text === 'def' ? 'function definition' : 'class definition';
    const what = text === 'def' || text === 'class' ? definition : `'${text}' statement`;
    const message = 'expected an indented block';
    const hinted = `${message} after ${what} on line ${source.line(start)}`;
    source.fail(offset, source.word(message, message, hinted), 'IndentationError');
  }
}
