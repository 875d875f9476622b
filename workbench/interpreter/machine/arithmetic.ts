import { BINARY_OPERATORS, type BinaryOperator, COMPARISONS } from '../compiler/bytecode';
import { newFloat, newInt } from '../core/numbers';
import { binary, inPlace, richCompare, satisfies } from '../core/operators';
import type { Runtime } from '../core/runtime';
import type { PyObject } from '../core/types';
import { add, floorDivide, modulo, multiply, subtract } from '../numeric/integer';

// Most operands are small ints or floats, and for those the machine skips the search for a slot.

type NumberObject = PyObject<number>;

/** An operator's result, owned, or null if its operands need the search. It runs no Python code. */
type QuickOperator = (rt: Runtime, left: NumberObject, right: NumberObject) => PyObject | null;

function areInts({ types: { int } }: Runtime, a: PyObject, b: PyObject): boolean {
  return (
    a.type === int && b.type === int && typeof a.body === 'number' && typeof b.body === 'number'
  );
}

function areFloats({ types: { float } }: Runtime, a: PyObject, b: PyObject): boolean {
  return a.type === float && b.type === float;
}

// Each is written out, because V8 would lump together what it learns about closures from one factory.
const QUICK: Partial<Record<BinaryOperator, QuickOperator>> = {
  '+'(rt, a, b) {
    if (areInts(rt, a, b)) return newInt(rt, add(a.body, b.body));
    return areFloats(rt, a, b) ? newFloat(rt, a.body + b.body) : null;
  },
  '-'(rt, a, b) {
    if (areInts(rt, a, b)) return newInt(rt, subtract(a.body, b.body));
    return areFloats(rt, a, b) ? newFloat(rt, a.body - b.body) : null;
  },
  '*'(rt, a, b) {
    if (areInts(rt, a, b)) return newInt(rt, multiply(a.body, b.body));
    return areFloats(rt, a, b) ? newFloat(rt, a.body * b.body) : null;
  },
  '%': (rt, a, b) =>
    areInts(rt, a, b) && b.body !== 0 ? newInt(rt, modulo(a.body, b.body)) : null,
  '//': (rt, a, b) =>
    areInts(rt, a, b) && b.body !== 0 ? newInt(rt, floorDivide(a.body, b.body)) : null,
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
    QUICK_OPERATORS[index]?.(rt, left as NumberObject, right as NumberObject) ??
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
  if (!areInts(rt, left, right)) return null;
  return rt.newBool(satisfies((left.body as number) - (right.body as number), COMPARISONS[index]));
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
