import type { BinaryOperator, UnaryOperator } from '../compiler/bytecode';
import type { Position } from '../compiler/code';
import type { ComparisonOperator, Entry, Expression, Expressions, ForClause } from './ast';
import { readNumber, readStrings } from './literals';
import type { Node } from './parser';
import { readName, readOptional, type Reader } from './reader';
import { readArguments, readParameters } from './signatures';
import type { Source } from './source';
import { checkBindable, checkTarget } from './targets';
import { childOfType, field, namedChildren, optionalField } from './tree';

const BARE_LIST = /^(expression_list|pattern_list)$/;
const LOOSER_THAN_BAR =
  /^((comparison|not|boolean)_operator|(conditional|named)_expression|lambda)$/;

/** Reads an expression that may be starred, or be a bare `x := y`. */
export function readItem(reader: Reader, node: Node): Expression {
  const { source } = reader;
  if (node.type === 'named_expression') return readNamed(reader, node);
  if (source.text[node.start] !== '*' || BARE_LIST.test(node.type)) return reader.expression(node);
  const at = source.span(node);
  return { type: 'starred', value: reader.expression(withoutStar(node)), at };
}

/** tree-sitter may bind a star to the first name alone, as in `(*a).b()`. */
function withoutStar(node: Node): Node {
  const [first, ...rest] = node.children;
  if (!first.named) return { ...rest[0], field: node.field };
  const bare = withoutStar(first);
  return { ...node, start: bare.start, children: [bare, ...rest] };
}

function readNamed(reader: Reader, node: Node): Expression {
  const { source } = reader;
  source.require('assignment expressions', node.start);
  const [left, , right] = node.children;
  const target = { type: 'name', name: readName(source, left), at: source.span(left) } as const;
  checkBindable(source, target.name, target.at);
  return { type: 'named', target, value: reader.expression(right), at: source.span(node) };
}

export function readOperator(source: Source, text: string, offset: number): BinaryOperator {
  if (text === '@') source.require('python 3 forms', offset);
  const classic = source.rules.classicDivision && !source.futures.has('division');
  return text === '/' && classic ? 'classic /' : (text as BinaryOperator);
}

export function readExpression(reader: Reader, node: Node): Expression {
  const source: Source = reader.source;
  const at: Position = source.span(node);
  const part = (name: string): Expression => reader.expression(field(node, name));
  switch (node.type) {
    case 'identifier':
    case 'integer':
    case 'float':
      // The outline has a name in place of some brackets, and digits in place of some names.
      if (/[([{]/.test(source.text[node.start])) return reader.embedded(node);
      if (!/[\d.]/.test(source.text[node.start]))
        return { type: 'name', name: readName(source, node), at };
      return { type: 'literal', value: readNumber(source, node), at };
    case 'true':
    case 'false':
      return { type: 'literal', value: { kind: 'bool', value: node.type === 'true' }, at };
    case 'none':
      return { type: 'literal', value: { kind: 'none' }, at };
    case 'ellipsis':
      source.require('python 3 forms', node.start);
      return { type: 'literal', value: { kind: 'ellipsis' }, at };
    case 'string':
      return readStrings(reader, [node], at);
    case 'concatenated_string':
      return readStrings(reader, node.children, at);
    case 'attribute': {
      const name = readName(source, field(node, 'attribute'));
      return { type: 'attribute', owner: part('object'), name, at };
    }
    case 'subscript': {
      const anchor = source.span({ start: node.children[1].start, end: node.end });
      const owner = part('value');
      return { type: 'subscript', owner, key: readKey(reader, node), at: { ...at, anchor } };
    }
    case 'call': {
      const list = field(node, 'arguments');
      const callee = part('function');
      const marked = { ...at, anchor: source.span(list) };
      if (source.text[list.start] === '`') source.fail(list.start);
      return { type: 'call', callee, ...readArguments(reader, list), at: marked };
    }
    case 'parenthesized_expression':
    case 'tuple':
    case 'tuple_pattern':
      return readParenthesized(reader, node);
    case 'expression_list':
    case 'pattern_list':
      return { type: 'tuple', items: readItems(reader, node, false), at };
    case 'list':
    case 'list_pattern':
      return { type: 'list', items: readItems(reader, node, true), at };
    case 'set':
      return { type: 'set', items: readItems(reader, node, true), at };
    case 'dictionary':
      if (node.children[1].type === ',') source.fail(node.start);
      return { type: 'dict', entries: namedChildren(node).map((n) => readEntry(reader, n)), at };
    case 'list_comprehension':
      return readComprehension(reader, node, 'list');
    case 'set_comprehension':
      return readComprehension(reader, node, 'set');
    case 'dictionary_comprehension':
      return readComprehension(reader, node, 'dict');
    case 'generator_expression':
      return readComprehension(reader, node, 'generator');
    case 'unary_operator':
      return readUnary(reader, node);
    case 'not_operator':
      return { type: 'not', operand: readOperand(reader, field(node, 'argument')), at };
    case 'binary_operator': {
      const sign = field(node, 'operator');
      const operator = readOperator(source, source.slice(sign), sign.start);
      const marked = { ...at, anchor: source.span(sign) };
      return { type: 'binary', operator, left: part('left'), right: part('right'), at: marked };
    }
    case 'boolean_operator': {
      const [left, right] = namedChildren(node).map((child) => readOperand(reader, child));
      return { type: 'logical', operator: node.children[1].type as 'and' | 'or', left, right, at };
    }
    case 'comparison_operator': {
      const signs = node.children.filter((child) => !child.named);
      const operators = signs.map((sign) => readComparison(source, sign));
      const operands = namedChildren(node).map((child) => reader.expression(child));
      return { type: 'compare', operators, operands, at };
    }
    case 'conditional_expression': {
      const [first, second, third] = namedChildren(node);
      const then = reader.expression(first);
      const test = readOperand(reader, second);
      return { type: 'conditional', test, then, otherwise: reader.expression(third), at };
    }
    case 'lambda': {
      const parameters = readParameters(reader, optionalField(node, 'parameters'));
      return { type: 'lambda', parameters, body: part('body'), at };
    }
    default:
      return source.fail(node.start);
  }
}

/** An operand of `and`, `or`, `not` or `if`, which needs parentheses if it binds more loosely. */
function readOperand(reader: Reader, node: Node): Expression {
  if (/^(lambda|conditional_expression)$/.test(node.type)) reader.source.fail(node.start);
  return reader.expression(node);
}

/** Reads what stands after `=`, or alone as a statement: there `yield` needs no parentheses. */
export function readValue(reader: Reader, node: Node): Expression {
  const { source } = reader;
  if (node.type === 'named_expression') source.fail(node.start);
  if (source.text[node.start] === '*') source.require('python 3 forms', node.start);
  if (node.type !== 'yield') return reader.item(node);
  const at = source.span(node);
  const [operand] = namedChildren(node);
  if (!childOfType(node, 'from')) return { type: 'yield', value: readResult(reader, operand), at };
  source.require('python 3 forms', node.start);
  return { type: 'yieldFrom', value: reader.expression(operand), at };
}

/** Reads what follows `return`, `yield`, `+=` or a loop's `in`. */
export function readResult(reader: Reader, node: Node | undefined): Expression | null {
  if (!node) return null;
  const value = readValue(reader, node);
  const items = BARE_LIST.test(node.type) && value.type === 'tuple' ? value.items : [value];
  if (items.some(({ type }) => type === 'starred')) {
    reader.source.require('bare star in return', node.start);
  }
  return value;
}

export function readItems(reader: Reader, node: Node, bracketed: boolean): Expression[] {
  return namedChildren(node).map((child) => {
    if (child.type === 'named_expression' && !bracketed) reader.source.fail(child.start);
    const item = reader.item(child);
    if (item.type !== 'starred') return item;
    reader.source.require('python 3 forms', child.start);
    requireTight(reader.source, withoutStar(child));
    return item;
  });
}

/** What a display unpacks, or `exec` runs, needs parentheses if it binds more loosely than `|`. */
export function requireTight(source: Source, node: Node): void {
  if (LOOSER_THAN_BAR.test(node.type)) source.fail(node.start);
}

function readParenthesized(reader: Reader, node: Node): Expression {
  const { source } = reader;
  const at = source.span(node);
  const [only] = namedChildren(node);
  let value: Expression;
  if (!only || childOfType(node, ',')) {
    value = { type: 'tuple', items: readItems(reader, node, true), at };
  } else {
    value = only.type === 'yield' ? readValue(reader, only) : reader.item(only);
    if (value.type === 'starred' && !source.has('stray stars')) {
      const terse = "can't use starred expression here";
      source.fail(only.start, source.word(terse, terse, 'cannot use starred expression here'));
    }
  }
  return source.text[node.start] === '`' ? { type: 'repr', value, at } : value;
}

function readEntry(reader: Reader, node: Node): Entry {
  if (node.type === 'pair') {
    const [key, value] = namedChildren(node).map((child) => reader.expression(child));
    return { key, value };
  }
  reader.source.require('python 3 forms', node.start);
  requireTight(reader.source, node.children[1]);
  return { key: null, value: reader.expression(node.children[1]) };
}

function readUnary(reader: Reader, node: Node): Expression {
  const { source } = reader;
  const at = source.span(node);
  const [sign, operand] = node.children;
  if (source.text[sign.start] === '*') source.fail(sign.start);
  if (sign.type === '-' && /^(integer|float)$/.test(operand.type) && source.has('python 2 forms')) {
    return { type: 'literal', value: readNumber(source, operand, -1), at };
  }
  const operator = sign.type as UnaryOperator;
  return { type: 'unary', operator, operand: reader.expression(operand), at };
}

function readComparison(source: Source, sign: Node): ComparisonOperator {
  if (sign.type !== '<>') return sign.type as ComparisonOperator;
  source.require('python 2 forms', sign.start);
  return '!=';
}

function readKey(reader: Reader, subscript: Node): Expression {
  const { source } = reader;
  const nodes = subscript.children.slice(2, -1);
  const items = nodes
    .filter(({ named }) => named)
    .map((node): Expression => {
      if (node.type === 'slice') return readSlice(reader, node);
      if (node.type === 'named_expression') source.require('star in subscripts', node.start);
      if (node.type !== 'ellipsis') return reader.item(node);
      return { type: 'literal', value: { kind: 'ellipsis' }, at: source.span(node) };
    });
  const starred = items.some(({ type }) => type === 'starred');
  if (starred) source.require('star in subscripts', nodes[0].start);
  if (nodes.length === 1 && !starred) return items[0];
  const at = source.span({ start: nodes[0].start, end: nodes[nodes.length - 1].end });
  return { type: 'tuple', items, at };
}

function readSlice(reader: Reader, node: Node): Expression {
  const bounds: (Node | undefined)[] = [undefined];
  for (const child of node.children) {
    if (child.named) bounds[bounds.length - 1] = child;
    else bounds.push(undefined);
  }
  const at = reader.source.span(node);
  const [start, stop, step = null] = bounds.map((bound) => readOptional(reader, bound));
  // In Python 2 a second colon makes an extended slice, even with no step.
  const extended = bounds.length === 3 && reader.source.has('python 2 forms');
  const none = extended ? ({ type: 'literal', value: { kind: 'none' }, at } as const) : null;
  return { type: 'slice', start, stop, step: step ?? none, at };
}

function readComprehension(
  reader: Reader,
  node: Node,
  makes: Expressions['comprehension']['makes'],
): Expression {
  const { source } = reader;
  const [body, ...rest] = namedChildren(node);
  const { key, value } =
    makes === 'dict' ? readEntry(reader, body) : { key: null, value: reader.item(body) };
  if (value.type === 'starred') {
    source.fail(body.start, 'iterable unpacking cannot be used in comprehension');
  }
  const clauses: ForClause[] = [];
  for (const clause of rest) {
    if (clause.type === 'for_in_clause') clauses.push(readForClause(reader, clause, makes));
    else clauses[clauses.length - 1].conditions.push(readOperand(reader, clause.children[1]));
  }
  return { type: 'comprehension', makes, key, value, clauses, at: source.span(node) };
}

function readForClause(reader: Reader, clause: Node, makes: string): ForClause {
  const { source } = reader;
  const [left, ...right] = namedChildren(clause);
  const target = checkTarget(source, reader.item(left));
  const items = right.map((node) => readOperand(reader, node));
  if (!childOfType(clause, ',')) return { target, iterable: items[0], conditions: [] };
  if (makes === 'generator')
    source.fail(clause.start, 'Generator expression must be parenthesized');
  if (makes !== 'list' || items.length < 2 || !source.has('python 2 forms'))
    source.fail(right[0].end);
  const at = source.span({ start: right[0].start, end: clause.end });
  return { target, iterable: { type: 'tuple', items, at }, conditions: [] };
}
