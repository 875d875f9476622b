import type { BinaryOperator, UnaryOperator } from '../compiler/bytecode';
import { error, valueError } from '../core/errors';
import {
  type Integer,
  type IntObject,
  isInt,
  isLong,
  newFloat,
  newInt,
  newLong,
} from '../core/numbers';
import type { Runtime } from '../core/runtime';
import type { PyObject } from '../core/types';
import * as integer from '../numeric/integer';
import { divisionByZero, floatPower, integerToFloat } from './float-operators';
import { asPythonError } from './value-members';

/** A result. In Python 2 it is a `long` if either operand was one. */
export function intResult(rt: Runtime, value: Integer, a: PyObject, b = a): IntObject {
  return isLong(rt, a) || isLong(rt, b) ? newLong(rt, value) : newInt(rt, value);
}

/** The object itself or, for a bool or an instance of a subclass, a plain one of the same value. */
export function plainInt(rt: Runtime, self: IntObject): IntObject {
  const isPlain = self.type === rt.types.int || self.type === rt.types.long;
  return isPlain ? rt.own(self) : intResult(rt, self.body, self);
}

export function intBinary(
  rt: Runtime,
  self: IntObject,
  other: PyObject,
  operator: BinaryOperator,
  reflected: boolean,
): PyObject | undefined {
  if (!isInt(rt, other)) return undefined;
  const left = reflected ? other : self;
  const right = reflected ? self : other;
  if (operator === '/') return newFloat(rt, trueDivide(rt, left.body, right.body));
  if (operator === '**' && right.body < 0) {
    const base = integerToFloat(rt, left.body);
    return newFloat(rt, floatPower(rt, base, integerToFloat(rt, right.body)));
  }
  try {
    const value = arithmetic(rt, left, right, operator);
    return value === undefined ? undefined : intResult(rt, value, left, right);
  } catch (thrown) {
    throw asPythonError(rt, thrown);
  }
}

function arithmetic(
  rt: Runtime,
  left: IntObject,
  right: IntObject,
  operator: BinaryOperator,
): Integer | undefined {
  const a = left.body;
  const b = right.body;
  switch (operator) {
    case '+':
      return integer.add(a, b);
    case '-':
      return integer.subtract(a, b);
    case '*':
      return integer.multiply(a, b);
    case '//':
    case 'classic /':
    case '%':
      if (b === 0) throw divisionByZero(rt, isLong(rt, left) || isLong(rt, right) ? 'long' : 'int');
      return operator === '%' ? integer.modulo(a, b) : integer.floorDivide(a, b);
    case '**':
      return integer.power(a, b);
    case '<<':
    case '>>':
      if (b < 0) throw valueError(rt, 'negative shift count');
      return operator === '<<' ? integer.shiftLeft(a, b) : integer.shiftRight(a, b);
    case '&':
      return integer.and(a, b);
    case '|':
      return integer.or(a, b);
    case '^':
      return integer.xor(a, b);
    default:
      return undefined;
  }
}

function trueDivide(rt: Runtime, a: Integer, b: Integer): number {
  if (b === 0) throw divisionByZero(rt, 'int /');
  const quotient = integer.trueDivide(a, b);
  if (Number.isFinite(quotient)) return quotient;
  throw error(rt, 'OverflowError', 'integer division result too large for a float');
}

export function intUnary(rt: Runtime, self: IntObject, operator: UnaryOperator): IntObject {
  if (operator === '+') return plainInt(rt, self);
  return intResult(rt, integer.subtract(operator === '-' ? 0 : -1, self.body), self);
}

/** `pow` with three arguments. */
export function modularPower(
  rt: Runtime,
  base: IntObject,
  exponent: IntObject,
  modulus: IntObject,
): IntObject {
  const { negativeExponent } = rt.profile.values.wording;
  if (exponent.body < 0 && negativeExponent !== null) throw error(rt, ...negativeExponent);
  if (modulus.body === 0) throw valueError(rt, 'pow() 3rd argument cannot be 0');
  const factor = exponent.body < 0 ? integer.inverseModulo(base.body, modulus.body) : base.body;
  if (factor === null) throw valueError(rt, 'base is not invertible for the given modulus');
  const value = integer.powerModulo(factor, integer.absolute(exponent.body), modulus.body);
  return intResult(rt, value, isLong(rt, base) ? base : exponent, modulus);
}
