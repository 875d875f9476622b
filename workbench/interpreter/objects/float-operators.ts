import type { Profile } from '#given';
import type { BinaryOperator } from '../compiler/bytecode';
import { callSpecial } from '../core/attributes';
import { call } from '../core/calls';
import {
  error,
  type ExceptionObject,
  raised,
  type Raised,
  typeError,
  unsupported,
  valueError,
} from '../core/errors';
import { type Integer, isFloat, isInt, newInt } from '../core/numbers';
import type { Runtime } from '../core/runtime';
import { newStr } from '../core/strings';
import { type PyObject, typeName } from '../core/types';
import { power } from '../numeric/elementary';
import { floorDivide, modulo } from '../numeric/float';
import { truncate } from '../numeric/integer';

type Division = keyof Profile['values']['wording']['byZero'];

export function divisionByZero(rt: Runtime, division: Division): Raised {
  return error(rt, 'ZeroDivisionError', rt.profile.values.wording.byZero[division]);
}

export function integerToFloat(rt: Runtime, value: Integer): number {
  const float = Number(value);
  if (Number.isFinite(float)) return float;
  throw error(rt, 'OverflowError', rt.profile.values.wording.tooLargeForFloat);
}

/** The integer part. */
export function floatToInteger(rt: Runtime, value: number): Integer {
  if (Number.isFinite(value)) return truncate(value);
  if (Number.isNaN(value)) throw valueError(rt, 'cannot convert float NaN to integer');
  throw error(rt, 'OverflowError', 'cannot convert float infinity to integer');
}

/** The value of a float or an int, or null for anything else. */
export function floatOperand(rt: Runtime, object: PyObject): number | null {
  if (isInt(rt, object)) return integerToFloat(rt, object.body);
  return isFloat(rt, object) ? object.body : null;
}

/** What an object's `__float__` or the like gives, or null if it has none. */
export function convertToFloat(rt: Runtime, object: PyObject): number | null {
  for (const name of rt.profile.values.floatConversions) {
    const result = callSpecial(rt, object, name);
    if (result === null) continue;
    return rt.consume(result, () => {
      if (name === '__index__' || isFloat(rt, result)) return floatOperand(rt, result);
      const types = `${typeName(object)}.__float__ returned non-float (type ${typeName(result)})`;
      throw typeError(rt, types);
    });
  }
  return null;
}

/** The value of any real number. */
export function toFloat(rt: Runtime, object: PyObject): number {
  const value = floatOperand(rt, object) ?? convertToFloat(rt, object);
  if (value !== null) return value;
  throw typeError(rt, rt.profile.values.wording.notReal(typeName(object)));
}

/** Undefined for an operator that floats lack. */
export function floatArithmetic(
  rt: Runtime,
  a: number,
  b: number,
  operator: BinaryOperator,
): number | undefined {
  switch (operator) {
    case '+':
      return a + b;
    case '-':
      return a - b;
    case '*':
      return a * b;
    case '/':
    case 'classic /':
      if (b === 0) throw divisionByZero(rt, 'float /');
      return a / b;
    case '//':
      if (b === 0) throw divisionByZero(rt, 'float //');
      return floorDivide(a, b);
    case '%':
      if (b === 0) throw divisionByZero(rt, 'float %');
      return modulo(a, b);
    case '**':
      return floatPower(rt, a, b);
    default:
      return undefined;
  }
}

export function floatPower(rt: Runtime, base: number, exponent: number): number {
  const result = power(base, exponent);
  if (Number.isFinite(result) || !Number.isFinite(base) || !Number.isFinite(exponent))
    return result;
  if (base === 0) throw divisionByZero(rt, '**');
  if (!Number.isNaN(result)) throw outOfRange(rt);
  if (rt.profile.values.complexPowers) throw unsupported('complex numbers');
  throw valueError(rt, 'negative number cannot be raised to a fractional power');
}

/** The error that C's `ERANGE` becomes. */
function outOfRange(rt: Runtime): Raised {
  const args = [newInt(rt, 34), newStr(rt, 'Numerical result out of range')];
  const exception = call(rt, rt.services.errorType('OverflowError').object, args);
  rt.dropAll(args);
  return raised(exception as ExceptionObject);
}
