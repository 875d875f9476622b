import type { BinaryOperator, Comparison, UnaryOperator } from '../compiler/bytecode';
import { typeError } from './errors';
import { isFloat, isInt } from './numbers';
import { idOf, type Runtime } from './runtime';
import { isSubtype, type PyObject, typeName, typeOf } from './types';

const REFLECTED: Readonly<Record<Comparison, Comparison>> = {
  '<': '>',
  '<=': '>=',
  '==': '==',
  '!=': '!=',
  '>': '<',
  '>=': '<=',
};

/** Applies a comparison to an order: negative, zero or positive. NaN is unordered. */
export function satisfies(order: number, operator: Comparison): boolean {
  switch (operator) {
    case '<':
      return order < 0;
    case '<=':
      return order <= 0;
    case '==':
      return order === 0;
    case '!=':
      return order !== 0;
    case '>':
      return order > 0;
    case '>=':
      return order >= 0;
  }
}

/** The truth of True, False or None. Null for anything else. */
export function quickTruth(rt: Runtime, object: PyObject): boolean | null {
  if (object === rt.true) return true;
  return object === rt.false || object === rt.none ? false : null;
}

export function isTrue(rt: Runtime, object: PyObject): boolean {
  const known = quickTruth(rt, object);
  if (known !== null) return known;
  const type = typeOf(object);
  if (type.truth !== undefined) return type.truth(object);
  return type.length === undefined || type.length(object) > 0;
}

/** `left operator right`, as an owned object, or as a boolean where the types give one. */
export function richCompare(
  rt: Runtime,
  left: PyObject,
  right: PyObject,
  operator: Comparison,
): PyObject | boolean {
  const leftType = typeOf(left);
  const rightType = typeOf(right);
  const rightFirst = leftType !== rightType && isSubtype(rightType, leftType);
  const result =
    (rightFirst ? rightType.compare?.(right, left, REFLECTED[operator]) : undefined) ??
    leftType.compare?.(left, right, operator) ??
    (rightFirst ? undefined : rightType.compare?.(right, left, REFLECTED[operator]));
  if (result !== undefined) return result;

  if (operator === '==' || operator === '!=') return (left === right) === (operator === '==');
  if (rt.profile.machine.ordersAnything)
    return satisfies(arbitraryOrder(rt, left, right), operator);
  const operands = `instances of '${typeName(left)}' and '${typeName(right)}'`;
  throw typeError(rt, `'${operator}' not supported between ${operands}`);
}

/** Python 2 puts None first, then numbers, then the rest by their type's name and their address. */
function arbitraryOrder(rt: Runtime, left: PyObject, right: PyObject): number {
  const rank = (object: PyObject): string =>
    object === rt.none ? '' : isInt(rt, object) || isFloat(rt, object) ? ' ' : typeName(object);
  if (rank(left) === rank(right)) return idOf(left) - idOf(right);
  return rank(left) < rank(right) ? -1 : 1;
}

/** The truth of `left operator right`. */
export function compare(
  rt: Runtime,
  left: PyObject,
  right: PyObject,
  operator: Comparison,
): boolean {
  const result = richCompare(rt, left, right, operator);
  return typeof result === 'boolean' ? result : rt.consume(result, (object) => isTrue(rt, object));
}

/** Equality as containers see it: an object always equals itself. */
export function equal(rt: Runtime, left: PyObject, right: PyObject): boolean {
  return left === right || compare(rt, left, right, '==');
}

export function binary(
  rt: Runtime,
  left: PyObject,
  right: PyObject,
  operator: BinaryOperator,
): PyObject {
  return tryBinary(left, right, operator) ?? failBinary(rt, left, right, operator, '');
}

export function inPlace(
  rt: Runtime,
  left: PyObject,
  right: PyObject,
  operator: BinaryOperator,
): PyObject {
  return (
    typeOf(left).inPlace?.(left, right, operator) ??
    tryBinary(left, right, operator) ??
    failBinary(rt, left, right, operator, '=')
  );
}

function tryBinary(
  left: PyObject,
  right: PyObject,
  operator: BinaryOperator,
): PyObject | undefined {
  const leftType = typeOf(left);
  const rightType = typeOf(right);
  if (leftType === rightType) return leftType.binary?.(left, right, operator, false);
  const rightFirst = rightType.binary !== leftType.binary && isSubtype(rightType, leftType);
  return (
    (rightFirst ? rightType.binary?.(right, left, operator, true) : undefined) ??
    leftType.binary?.(left, right, operator, false) ??
    (rightFirst ? undefined : rightType.binary?.(right, left, operator, true))
  );
}

function failBinary(
  rt: Runtime,
  left: PyObject,
  right: PyObject,
  operator: BinaryOperator,
  suffix: string,
): never {
  const { list, tuple, text, bytes } = rt.types;
  const isSequence = (object: PyObject): boolean =>
    [list, tuple, text, bytes].includes(typeOf(object).layout);
  if (operator === '+' && isSequence(left)) {
    throw typeError(
      rt,
      rt.profile.machine.messages.cannotConcatenate(typeOf(left).layout.name, typeName(right)),
    );
  }
  if (operator === '*' && (isSequence(left) || isSequence(right))) {
    const factor = typeName(isSequence(left) ? right : left);
    throw typeError(rt, `can't multiply sequence by non-int of type '${factor}'`);
  }
  const symbol =
    operator === '**' && suffix === '' ? '** or pow()' : operator.replace('classic ', '') + suffix;
  throw typeError(
    rt,
    `unsupported operand type(s) for ${symbol}: '${typeName(left)}' and '${typeName(right)}'`,
  );
}

export function unary(rt: Runtime, object: PyObject, operator: UnaryOperator): PyObject {
  const result = typeOf(object).unary?.(object, operator);
  if (result !== undefined) return result;
  throw typeError(rt, `bad operand type for unary ${operator}: '${typeName(object)}'`);
}
