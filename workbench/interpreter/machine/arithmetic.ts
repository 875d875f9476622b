import { BINARY_OPERATORS, COMPARISONS } from '../compiler/bytecode';
import { newInt } from '../core/numbers';
import { binary, inPlace, richCompare, satisfies } from '../core/operators';
import type { Runtime } from '../core/runtime';
import type { PyObject } from '../core/types';
import { add, floorDivide, type Integer, modulo, multiply, subtract } from '../numeric/integer';

// Most operands are small ints, and for those the machine skips the search for a slot.

function isPlainInt(rt: Runtime, object: PyObject): object is PyObject<number> {
  return object.type === rt.types.int && typeof object.body === 'number';
}

export function applyOperator(
  rt: Runtime,
  left: PyObject,
  right: PyObject,
  index: number,
  isInPlace: boolean,
): PyObject {
  const operator = BINARY_OPERATORS[index];
  if (isPlainInt(rt, left) && isPlainInt(rt, right)) {
    const result = simpleResult(left.body, right.body, index);
    if (result !== null) return newInt(rt, result);
  }
  return isInPlace ? inPlace(rt, left, right, operator) : binary(rt, left, right, operator);
}

/** The result of the operators that cannot fail, or else null. */
function simpleResult(a: number, b: number, index: number): Integer | null {
  const operator = BINARY_OPERATORS[index];
  if (operator === '+') return add(a, b);
  if (operator === '-') return subtract(a, b);
  if (operator === '*') return multiply(a, b);
  if (b === 0) return null;
  if (operator === '%') return modulo(a, b);
  return operator === '//' ? floorDivide(a, b) : null;
}

export function applyComparison(
  rt: Runtime,
  left: PyObject,
  right: PyObject,
  index: number,
): PyObject {
  const operator = COMPARISONS[index];
  const result =
    isPlainInt(rt, left) && isPlainInt(rt, right)
      ? satisfies(left.body - right.body, operator)
      : richCompare(rt, left, right, operator);
  return typeof result === 'boolean' ? rt.newBool(result) : result;
}
