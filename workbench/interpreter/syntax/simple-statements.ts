import type { Expression, Imported, Statement } from './ast';
import { readItems, readOperator, readResult, readValue, requireTight } from './expressions';
import type { Node } from './parser';
import { readAnnotation, readName, readOptional, type Reader } from './reader';
import { syntaxError, type Source } from './source';
import { checkBindable, checkTarget, describe } from './targets';
import { childOfType, field, namedChildren, optionalField } from './tree';

export function readSimpleStatement(reader: Reader, node: Node): Statement {
  const source: Source = reader.source;
  const at = source.span(node);
  const parts = namedChildren(node);
  switch (node.type) {
    case 'expression_statement':
      if (node.children.length > 1) {
        const items = readItems(reader, node, false);
        return { type: 'expression', value: { type: 'tuple', items, at }, at };
      }
      if (parts[0].type === 'assignment') return readAssignment(reader, parts[0]);
      if (parts[0].type === 'augmented_assignment') return readAugmented(reader, parts[0]);
      return { type: 'expression', value: readValue(reader, parts[0]), at };
    case 'pass_statement':
    case 'delete_statement': {
      // The outline has these two in place of `print` and `exec`.
      const keyword = source.match(/[a-z]+/y, node.start);
      if (keyword === 'print') return readPrint(reader, node);
      if (keyword === 'exec') return readExec(reader, node);
      if (keyword === 'pass') return { type: 'pass', at };
      return { type: 'delete', target: checkTarget(source, reader.item(parts[0]), 'delete'), at };
    }
    case 'break_statement':
      return { type: 'break', at };
    case 'continue_statement':
      return { type: 'continue', at };
    case 'return_statement': {
      const value = readResult(reader, parts[0]);
      if (value?.type === 'call' && value.callee.type === 'name') unmark(source, node, value);
      return { type: 'return', value, at };
    }
    case 'raise_statement':
      return { type: 'raise', operands: readRaised(reader, node), at };
    case 'assert_statement': {
      if (parts.length > 2) source.fail(parts[1].end);
      const test = reader.expression(parts[0]);
      return { type: 'assert', test, message: readOptional(reader, parts[1]), at };
    }
    case 'global_statement':
      return { type: 'global', names: parts.map((part) => readName(source, part)), at };
    case 'nonlocal_statement':
      return { type: 'nonlocal', names: parts.map((part) => readName(source, part)), at };
    case 'import_statement':
      return { type: 'import', modules: readImported(source, node, parts), at };
    case 'import_from_statement': {
      const [from, ...rest] = parts;
      if (from.type === 'relative_import') source.unsupported(from.start, 'relative import');
      const names = rest[0].type === 'wildcard_import' ? null : readImported(source, node, rest);
      if (names?.some(({ name }) => name.includes('.'))) source.fail(node.start);
      return { type: 'importFrom', module: readDotted(source, from), names, at };
    }
    default:
      return source.fail(node.start);
  }
}

/** A traceback leaves out the marks under a call that is all the point of its line. */
function unmark(source: Source, statement: Node, call: Expression): void {
  const before = source.text.slice(
    statement.start - source.span(statement).column,
    statement.start,
  );
  const { line, endLine } = source.span(statement);
  const sameLines = line === call.at.line && endLine === call.at.endLine;
  if (sameLines && before.trim() === '') call.at = { ...call.at, unmarked: true };
}

function readAssignment(reader: Reader, node: Node): Statement {
  const { source } = reader;
  if (optionalField(node, 'type')) return readAnnotated(reader, node);
  const targets: Expression[] = [];
  let rest = node;
  for (; rest.type === 'assignment' && !optionalField(rest, 'type'); rest = field(rest, 'right')) {
    targets.push(checkTarget(source, reader.item(field(rest, 'left'))));
  }
  const value = readValue(reader, rest);
  if (value.type === 'call' && targets.length === 1 && targets[0].type === 'name') {
    unmark(source, node, value);
  }
  return { type: 'assign', targets, value, at: source.span(node) };
}

function readAnnotated(reader: Reader, node: Node): Statement {
  const { source } = reader;
  const left = field(node, 'left');
  const right = optionalField(node, 'right');
  const annotation = readAnnotation(reader, field(node, 'type')) as Expression;
  const target = checkTarget(source, reader.expression(left));
  if (target.type === 'starred') source.fail(left.start, 'illegal target for annotation');
  if (target.type === 'tuple' || target.type === 'list') {
    source.fail(left.start, `only single target (not ${target.type}) can be annotated`);
  }
  if (right && /^(expression_list|pattern_list|yield)$/.test(right.type))
    source.require('freer annotated assignments', right.start);
  const value = right ? readValue(reader, right) : null;
  const simple = left.type === 'identifier';
  return { type: 'annotated', target, annotation, value, simple, at: source.span(node) };
}

function readAugmented(reader: Reader, node: Node): Statement {
  const { source } = reader;
  const [left, sign, right] = node.children;
  const target = reader.item(left);
  if (!/^(name|attribute|subscript)$/.test(target.type)) {
    const message = 'illegal expression for augmented assignment';
    const plain = `'${describe(source, target)}' is an ${message}`;
    throw syntaxError(source.word(message, plain), target.at);
  }
  checkTarget(source, target);
  const operator = readOperator(source, source.slice(sign).slice(0, -1), sign.start);
  const value = readResult(reader, right) as Expression;
  return { type: 'augmented', target, operator, value, at: source.span(node) };
}

/** The comma-separated operands of a statement, and whether a comma ends them. */
function operandNodes(statement: Node): { nodes: Node[]; comma: boolean } {
  const first = statement.children.at(1);
  if (first?.type !== 'expression_list')
    return { nodes: first?.named ? [first] : [], comma: false };
  return { nodes: namedChildren(first), comma: first.children.at(-1)?.type === ',' };
}

function readPrint(reader: Reader, node: Node): Statement {
  const { source } = reader;
  const { nodes, comma } = operandNodes(node);
  const values = nodes.map((operand) => reader.expression(operand));
  const file = source.match(/print[\s\\]*>>/y, node.start) ? (values.shift() ?? null) : null;
  if (comma && values.length === 0) source.fail(node.end);
  return { type: 'print', file, values, newline: !comma, at: source.span(node) };
}

function readExec(reader: Reader, node: Node): Statement {
  const { source } = reader;
  const { nodes, comma } = operandNodes(node);
  const at = source.span(node);
  const [first, ...rest] = nodes.map((operand) => reader.expression(operand));
  if (!first || comma || rest.length > 2) source.fail(node.end);
  requireTight(source, nodes[0]);
  if (rest.length > 0) {
    // The outline has a comma in place of `in`.
    if (!source.match(/[\s\\]*in/y, nodes[0].end)) source.fail(nodes[0].end);
    return { type: 'exec', operands: [first, ...rest], at };
  }
  const calledLikeFunction = first.type === 'tuple' && [2, 3].includes(first.items.length);
  return { type: 'exec', operands: calledLikeFunction ? first.items : [first], at };
}

function readRaised(reader: Reader, node: Node): Expression[] {
  const { source } = reader;
  const { nodes, comma } = operandNodes(node);
  const cause = optionalField(node, 'cause');
  if (comma || nodes.length > 3 || (cause && nodes.length !== 1)) source.fail(node.start);
  if (nodes.length > 1) source.require('python 2 forms', nodes[0].end);
  if (cause) source.require('python 3 forms', cause.start);
  return (cause ? [...nodes, cause] : nodes).map((operand) => reader.expression(operand));
}

function readDotted(source: Source, node: Node): string {
  return namedChildren(node)
    .map((part) => readName(source, part))
    .join('.');
}

function readImported(source: Source, statement: Node, nodes: readonly Node[]): Imported[] {
  if (statement.children.at(-1)?.type === ',') {
    const message = 'trailing comma not allowed without surrounding parentheses';
    source.fail(statement.end, childOfType(statement, 'from') ? message : undefined);
  }
  return nodes.map((node) => {
    const aliased = node.type === 'aliased_import';
    const name = readDotted(source, aliased ? field(node, 'name') : node);
    const alias = aliased ? readName(source, field(node, 'alias')) : null;
    checkBindable(source, alias ?? name, source.span(node));
    return { name, alias };
  });
}
