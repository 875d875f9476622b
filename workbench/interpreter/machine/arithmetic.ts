import { BINARY_OPERATORS, type BinaryOperator, COMPARISONS } from '../compiler/bytecode';
import { newFloat, newInt } from '../core/numbers';
import { binary, inPlace, richCompare, satisfies } from '../core/operators';
import type { Runtime } from '../core/runtime';
import type { PyObject } from '../core/types';
import { add, floorDivide, type Integer, modulo, multiply, subtract } from '../numeric/integer';

// Most operands are small ints or floats, and for those the machine skips the search for a slot.

/** An operator's result, owned, or null if its operands need the search. It runs no Python code. */
type QuickOperator = (rt: Runtime, left: PyObject, right: PyObject) => PyObject | null;

function isPlainInt(rt: Runtime, object: PyObject): object is PyObject<number> {
  return object.type === rt.types.int && typeof object.body === 'number';
}

function onNumbers(
  onInts: (a: number, b: number) => Integer,
  onFloats: (a: number, b: number) => number,
): QuickOperator {
  return (rt, left, right) => {
    if (isPlainInt(rt, left) && isPlainInt(rt, right))
      return newInt(rt, onInts(left.body, right.body));
    if (left.type !== rt.types.float || right.type !== rt.types.float) return null;
    return newFloat(rt, onFloats(left.body as number, right.body as number));
  };
}

function dividingInts(divide: (a: number, b: number) => Integer): QuickOperator {
  return (rt, left, right) =>
    isPlainInt(rt, left) && isPlainInt(rt, right) && right.body !== 0
      ? newInt(rt, divide(left.body, right.body))
      : null;
}

const QUICK: Partial<Record<BinaryOperator, QuickOperator>> = {
  '+': onNumbers(add, (a, b) => a + b),
  '-': onNumbers(subtract, (a, b) => a - b),
  '*': onNumbers(multiply, (a, b) => a * b),
  '%': dividingInts(modulo),
  '//': dividingInts(floorDivide),
};

/** By the operator's index. */
export const QUICK_OPERATORS = BINARY_OPERATORS.map((operator) => QUICK[operator]);

export function applyOperator(
  rt: Runtime,
  left: PyObject,
  right: PyObject,
  index: number,
  isInPlace: boolean,
): PyObject {
  return (
    QUICK_OPERATORS[index]?.(rt, left, right) ??
    (isInPlace ? inPlace : binary)(rt, left, right, BINARY_OPERATORS[index])
  );
}

/** As a {@link QuickOperator}. */
export function quickComparison(
  rt: Runtime,
  left: PyObject,
  right: PyObject,
  index: number,
): PyObject | null {
  if (!isPlainInt(rt, left) || !isPlainInt(rt, right)) return null;
  return rt.newBool(satisfies(left.body - right.body, COMPARISONS[index]));
}

export function applyComparison(
  rt: Runtime,
  left: PyObject,
  right: PyObject,
  index: number,
): PyObject {
  const result =
    quickComparison(rt, left, right, index) ?? richCompare(rt, left, right, COMPARISONS[index]);
  return typeof result === 'boolean' ? rt.newBool(result) : result;
}
