import { Refusal } from '../refusal';
import type { Block, Expression } from './ast';
import { diagnose } from './diagnosis';
import { readExpression, readItem } from './expressions';
import { outlineExpression, outlineProgram } from './outline';
import type { Node, PythonParser } from './parser';
import type { Reader } from './reader';
import { type Range, type Source, syntaxError } from './source';
import { readBlock } from './statements';
import { parseOutline } from './tree';

/** Turns a program's text into statements, or throws a `Refusal`. */
export function readProgram(parser: PythonParser, source: Source): Block {
  const parenthesized = (range: Range): Node =>
    parseOutline(parser, source, outlineExpression(source, range)).children[0].children[0];
  const reader: Reader = {
    source,
    expression: (node) => readExpression(reader, node),
    item: (node) => readItem(reader, node),
    embedded: (range) => reader.expression(parenthesized(range)),
    bare: (range): Expression => {
      const { children } = parenthesized(range);
      return children.length === 3 ? reader.expression(children[1]) : source.fail(range.start);
    },
  };
  const outline = outlineProgram(source);
  try {
    return withoutFutures(source, readBlock(reader, parseOutline(parser, source, outline)));
  } catch (error) {
    if (error instanceof Refusal && error.kind === 'SyntaxError') diagnose(reader, error);
    throw error;
  }
}

/** Checks and removes the `__future__` imports at the top. Any other is an error for the compiler. */
function withoutFutures(source: Source, block: Block): Block {
  const [first] = block;
  const start = first?.type === 'expression' && first.value.type === 'literal' ? 1 : 0;
  let end = start;
  for (const statement of block.slice(start)) {
    if (statement.type !== 'importFrom' || statement.module !== '__future__') break;
    for (const { name } of statement.names ?? [{ name: '*' }]) {
      if (name === 'braces') throw syntaxError('not a chance', statement.at);
      if (name === 'barry_as_FLUFL' && source.has('python 3 forms'))
        throw new Refusal('unsupported', `the future feature ${name}`, statement.at.line);
      if (!source.rules.futures.includes(name)) {
        throw syntaxError(`future feature ${name} is not defined`, statement.at);
      }
    }
    end++;
  }
  return block.map((statement, index) =>
    index >= start && index < end ? { type: 'pass', at: statement.at } : statement,
  );
}
