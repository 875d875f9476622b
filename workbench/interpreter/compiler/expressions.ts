import { operandsOf, type Expression, type Expressions } from '../syntax/ast';
import { join } from '../syntax/literals';
import { syntaxError } from '../syntax/source';
import { BINARY_OPERATORS, CONVERSIONS, FORMAT_HAS_SPEC, Op, UNARY_OPERATORS } from './bytecode';
import { compileCall } from './calls';
import { compileComprehension } from './comprehensions';
import { compileComparison, compileConditional, compileLogical } from './conditions';
import { compileLambda } from './definitions';
import { buildDict, buildSequence, isStarred } from './displays';
import { accessPlace } from './targets';
import type { Unit } from './unit';

/** Emits code that leaves the value of `node` on the stack. */
export function compileExpression(unit: Unit, node: Expression): void {
  const constant = unit.compilation.constants.of(node);
  if (constant) return unit.loadFolded(constant, operandsOf(node));
  switch (node.type) {
    case 'name':
    case 'attribute':
    case 'subscript':
      return accessPlace(unit, node, 'load');
    case 'slice':
      unit.expression(node.start);
      unit.expression(node.stop);
      if (node.step) unit.expression(node.step);
      return unit.emit(Op.BuildSlice, node.step ? 3 : 2);
    case 'starred':
      throw syntaxError("can't use starred expression here", node.at);
    case 'tuple':
    case 'list':
    case 'set':
      return buildSequence(unit, node.type, node.items);
    case 'dict':
      return buildDict(unit, node);
    case 'comprehension':
      return compileComprehension(unit, node);
    case 'unary':
      unit.expression(node.operand);
      return unit.emit(Op.Unary, UNARY_OPERATORS.indexOf(node.operator));
    case 'not':
      unit.expression(node.operand);
      return unit.emit(Op.Not);
    case 'binary':
      return compileBinary(unit, node);
    case 'logical':
      return compileLogical(unit, node);
    case 'compare':
      return compileComparison(unit, node);
    case 'conditional':
      return compileConditional(unit, node);
    case 'named':
      unit.expression(node.value);
      unit.emit(Op.Copy, 1);
      return accessPlace(unit, node.target, 'store');
    case 'lambda':
      return compileLambda(unit, node);
    case 'call':
      return compileCall(unit, node);
    case 'yield':
    case 'yieldFrom':
      return compileYield(unit, node);
    case 'joined':
      for (const part of node.parts) unit.expression(part);
      if (node.parts.length > 1) unit.emit(Op.BuildString, node.parts.length);
      return;
    case 'formatted':
      unit.expression(node.value);
      if (node.spec) unit.expression(node.spec);
      return unit.emit(Op.FormatValue, node.conversion | (node.spec ? FORMAT_HAS_SPEC : 0));
    case 'repr':
      unit.expression(node.value);
      return unit.emit(Op.Repr);
  }
}

function compileBinary(unit: Unit, node: Expressions['binary']): void {
  const formatted = unit.rules.inlinesPercentFormat ? asFormattedString(node) : null;
  if (formatted) return unit.expression(formatted);
  unit.expression(node.left);
  unit.expression(node.right);
  unit.emit(Op.Binary, BINARY_OPERATORS.indexOf(node.operator));
}

/** Rewrites `'%s and %5r' % (a, b)` as an f-string, which builds no tuple. */
function asFormattedString({
  operator,
  left,
  right,
  at,
}: Expressions['binary']): Expression | null {
  if (operator !== '%' || left.type !== 'literal' || left.value.kind !== 'text') return null;
  if (right.type !== 'tuple' || right.items.some(isStarred)) return null;
  const pieces: (string | Expression)[] = [];
  let used = 0;
  const units = /[^%]+|%%|%([-+ #0]*)(\d{0,2})(\.\d{0,2})?([sra])|%/g;
  for (const [text, flags, width, precision = '', letter] of left.value.value.matchAll(units)) {
    if (text === '%' || (letter && used === right.items.length)) return null;
    if (!letter) {
      pieces.push(text === '%%' ? '%' : text);
      continue;
    }
    const alignment = width && !flags.includes('-') ? '>' : '';
    const format = alignment + width + (precision === '.' ? '.0' : precision);
    const value = right.items[used++];
    const conversion = CONVERSIONS.findIndex((known) => known === letter);
    const spec = format ? join([format], at) : null;
    pieces.push({ type: 'formatted', value, conversion, spec, at: value.at });
  }
  return used === right.items.length ? join(pieces, at) : null;
}

function compileYield(unit: Unit, { type, value, at }: Expressions['yield' | 'yieldFrom']): void {
  if (unit.frame.hasNamespace) throw syntaxError("'yield' outside function", at);
  unit.expression(value);
  if (type === 'yield') return unit.emit(Op.Yield);
  unit.emit(Op.GetIterator);
  unit.expression(null);
  unit.emit(Op.YieldFrom);
}
