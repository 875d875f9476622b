import type { Block, Expression, Handler, Statement, WithItem } from './ast';
import { readResult } from './expressions';
import type { Node } from './parser';
import { readAnnotation, readName, type Reader } from './reader';
import { readArguments, readParameters } from './signatures';
import { readSimpleStatement } from './simple-statements';
import type { Source } from './source';
import { checkBindable, checkTarget } from './targets';
import { childOfType, field, namedChildren, optionalField } from './tree';

export function readBlock(reader: Reader, block: Node): Block {
  return namedChildren(block).map((node) => readStatement(reader, node));
}

/** The block of a compound statement or of one of its clauses. */
function readBody(reader: Reader, clause: Node | undefined): Block {
  if (!clause) return [];
  const block = childOfType(clause, 'block');
  if (!block?.children.length) reader.source.fail(clause.end);
  return readBlock(reader, block);
}

function readTest(reader: Reader, clause: Node): Expression {
  const node = field(clause, 'condition');
  return node.type === 'named_expression' ? reader.item(node) : reader.expression(node);
}

function readStatement(reader: Reader, node: Node): Statement {
  const { source } = reader;
  const at = source.span(node);
  const readElse = (): Block => readBody(reader, childOfType(node, 'else_clause'));
  switch (node.type) {
    case 'if_statement': {
      const clauses = [node, ...node.children.filter(({ type }) => type === 'elif_clause')];
      const branches = clauses.map((clause) => ({
        test: readTest(reader, clause),
        body: readBody(reader, clause),
      }));
      return { type: 'if', branches, otherwise: readElse(), at };
    }
    case 'while_statement': {
      const test = readTest(reader, node);
      return { type: 'while', test, body: readBody(reader, node), otherwise: readElse(), at };
    }
    case 'for_statement': {
      const target = checkTarget(source, reader.item(field(node, 'left')));
      const iterable = readResult(reader, field(node, 'right')) as Expression;
      const body = readBody(reader, node);
      return { type: 'for', target, iterable, body, otherwise: readElse(), at };
    }
    case 'try_statement':
      return readTry(reader, node);
    case 'with_statement': {
      const items = readWithItems(reader, node.children[1]);
      return { type: 'with', items, body: readBody(reader, node), at };
    }
    case 'function_definition':
    case 'class_definition':
      return readDefinition(reader, node, []);
    case 'decorated_definition': {
      const decorators = node.children.slice(0, -1).map((line) => readDecorator(reader, line));
      return readDefinition(reader, field(node, 'definition'), decorators);
    }
    default:
      return readSimpleStatement(reader, node);
  }
}

function readTry(reader: Reader, node: Node): Statement {
  const { source } = reader;
  const body = readBody(reader, node);
  const clauses = node.children.filter(({ type }) => type === 'except_clause');
  const handlers = clauses.map((clause) => readHandler(reader, clause));
  const otherwise = readBody(reader, childOfType(node, 'else_clause'));
  const final = readBody(reader, childOfType(node, 'finally_clause'));
  if (handlers.length === 0 && (final.length === 0 || otherwise.length > 0)) {
    const { end } = field(node, 'body');
    const next = end + source.match(/(?:\s|#.*)*/y, end).length;
    source.fail(
      next,
      source.word('invalid syntax', undefined, "expected 'except' or 'finally' block"),
    );
  }
  return { type: 'try', body, handlers, otherwise, final, at: source.span(node) };
}

function readHandler(reader: Reader, clause: Node): Handler {
  const source: Source = reader.source;
  if (childOfType(clause, '*')) source.unmodelled('recent statements', clause.start, 'except*');
  const nodes = namedChildren(clause).slice(0, -1);
  const at = source.span(clause);
  let match: Expression | null = null;
  let target: Expression | null = null;
  const legacy = source.has('python 2 forms');
  if (nodes.length === 1) {
    ({ manager: match, target } = readAliased(reader, nodes[0]));
  } else if (nodes.length === 2 && (legacy || childOfType(clause, 'as'))) {
    match = reader.expression(nodes[0]);
    target = checkTarget(source, reader.expression(nodes[1]));
  } else if (nodes.length > 0) {
    source.require('bare except lists', nodes[0].end);
    if (nodes.some(({ type }) => type === 'as_pattern')) {
      source.fail(clause.start, "multiple exception types must be parenthesized when using 'as'");
    }
    match = { type: 'tuple', items: nodes.map((node) => reader.expression(node)), at };
  }
  const isBareName =
    target?.type === 'name' && source.text[nodes[nodes.length - 1].end - 1] !== ')';
  if (target && !isBareName && !legacy) source.fail(clause.start);
  return { match, target, body: readBody(reader, clause), at };
}

/** Reads `value` or `value as target`. */
function readAliased(reader: Reader, node: Node): WithItem {
  if (node.type !== 'as_pattern') return { manager: reader.expression(node), target: null };
  const [value, , alias] = node.children;
  const manager = reader.expression(value);
  return { manager, target: checkTarget(reader.source, reader.expression(alias.children[0])) };
}

function readWithItems(reader: Reader, clause: Node): WithItem[] {
  const { source } = reader;
  let list = clause;
  let nodes = namedChildren(clause).map((item) => item.children[0]);
  if (clause.children.at(-1)?.type === ',') source.fail(clause.end);
  if (nodes.length === 1 && /^(tuple|parenthesized_expression)$/.test(nodes[0].type)) {
    const inner = namedChildren(nodes[0]);
    if (inner.length > 0 && inner.every(({ type }) => !/yield|named_|splat/.test(type))) {
      [list, nodes] = [nodes[0], inner];
    }
  }
  const isTuple =
    !source.has('parenthesized with') || nodes.some(({ start }) => source.text[start] === '*');
  if (list.children[0].type === '(' && isTuple) {
    return [{ manager: reader.embedded(list), target: null }];
  }
  return nodes.map((node) => readAliased(reader, node));
}

function readDecorator(reader: Reader, line: Node): Expression {
  const decorator = reader.item(line.children[1]);
  let base = line.children[1];
  if (base.type === 'call') [base] = base.children;
  while (base.type === 'attribute') [base] = base.children;
  if (base.type !== 'identifier') reader.source.require('any decorator', line.start);
  return decorator;
}

function readDefinition(reader: Reader, node: Node, decorators: Expression[]): Statement {
  const { source } = reader;
  const startsAtDecorator = source.rules.lineNumbers === 'furthest' && decorators.length > 0;
  const at = startsAtDecorator ? decorators[0].at : source.span(node);
  const name = readName(source, field(node, 'name'));
  checkBindable(source, name, at);
  if (node.type === 'function_definition') {
    const parameters = readParameters(reader, field(node, 'parameters'));
    const returns = readAnnotation(reader, optionalField(node, 'return_type'));
    return { type: 'def', name, decorators, parameters, returns, body: readBody(reader, node), at };
  }
  const bases = readArguments(reader, optionalField(node, 'superclasses'));
  if (bases.keywords.length > 0 || bases.positional.some(({ type }) => type === 'starred')) {
    source.require('python 3 forms', node.start);
  }
  return { type: 'class', name, decorators, ...bases, body: readBody(reader, node), at };
}
