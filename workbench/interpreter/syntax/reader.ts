import type { Expression } from './ast';
import type { Node } from './parser';
import type { Range, Source } from './source';

/** What the parts of the reader need from each other to turn tree-sitter's nodes into ours. */
export interface Reader {
  readonly source: Source;
  expression(node: Node): Expression;
  /** An expression in a place where `*x` and a bare `x := y` may stand. */
  item(node: Node): Expression;
  /** Parses a stretch of the text on its own, as if it were in parentheses. */
  embedded(range: Range): Expression;
  /** The same for one plain expression, which those parentheses are not needed for. */
  bare(range: Range): Expression;
}

export function readName(source: Source, node: Range): string {
  return source.slice(node).normalize('NFKC');
}

export function readOptional(reader: Reader, node: Node | undefined): Expression | null {
  return node ? reader.expression(node) : null;
}

/** tree-sitter has a grammar of its own for types, but to Python they are expressions. */
export function readAnnotation(reader: Reader, node: Node | undefined): Expression | null {
  if (!node) return null;
  reader.source.require('python 3 forms', node.start);
  return reader.bare(node);
}
