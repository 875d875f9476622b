import type { Runtime } from './runtime';
import { type PyObject, typeOf } from './types';

/** A number if it is a safe integer, and a bigint otherwise. Never -0. */
export type Integer = number | bigint;
export type IntObject = PyObject<Integer>;
export type FloatObject = PyObject<number>;

const SMALLEST_SHARED = -5;
const LARGEST_SHARED = 256;
const DIGIT_BITS = 30;
const DIGIT_SIZE = 4;

export function newInt(rt: Runtime, value: Integer): IntObject {
  if (typeof value === 'bigint') {
    if (Number.isSafeInteger(Number(value))) return newInt(rt, Number(value));
  } else if (value >= SMALLEST_SHARED && value <= LARGEST_SHARED) {
    const index = value - SMALLEST_SHARED;
    return rt.own((rt.smallInts[index] ??= rt.staticObject(rt.types.int, value | 0, 28)));
  }
  return rt.counts.create(rt.types.int, value, DIGIT_SIZE * digitCount(value));
}

function digitCount(value: Integer): number {
  if (value < 2 ** DIGIT_BITS && value > -(2 ** DIGIT_BITS)) return 1;
  return Math.ceil((value < 0 ? -value : value).toString(2).length / DIGIT_BITS);
}

/** Python 2's `long`. Elsewhere it is an int. */
export function newLong(rt: Runtime, value: Integer): IntObject {
  return newInt(rt, value);
}

export function newFloat(rt: Runtime, value: number): FloatObject {
  return rt.counts.create(rt.types.float, value);
}

/** An int, a long, a bool or an instance of a subclass. */
export function isInt(rt: Runtime, object: PyObject): object is IntObject {
  const { layout } = typeOf(object);
  return layout === rt.types.int || layout === rt.types.bool || layout === rt.types.long;
}

export function isFloat(rt: Runtime, object: PyObject): object is FloatObject {
  return typeOf(object).layout === rt.types.float;
}
