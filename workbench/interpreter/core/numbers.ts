import { digitCount, fitsWord, type Integer, normalize } from '../numeric/integer';
import type { Runtime } from './runtime';
import { type PyObject, type PyType, typeOf } from './types';

export type { Integer };
export type IntObject = PyObject<Integer>;
export type FloatObject = PyObject<number>;

const SMALLEST_SHARED = -5;
const LARGEST_SHARED = 256;
export const DIGIT_SIZE = 4;

/** Whether all ints of this value are one object. */
export function isShared(value: Integer): boolean {
  return value >= SMALLEST_SHARED && value <= LARGEST_SHARED;
}

/** In Python 2 it is a `long` if it does not fit a machine word. */
export function newInt(rt: Runtime, value: Integer): IntObject {
  if (typeof value === 'bigint') return newBigInt(rt, value);
  if (!isShared(value)) return newUnshared(rt, value);
  return rt.own(rt.smallInts[value - SMALLEST_SHARED] ?? firstShared(rt, value));
}

function newUnshared(rt: Runtime, value: Integer): IntObject {
  const { int } = rt.types;
  return rt.counts.create(int, value, digitBytes(rt, int, value));
}

function firstShared(rt: Runtime, value: number): PyObject<number> {
  const { int } = rt.types;
  const object = rt.staticObject(int, value | 0, int.size + digitBytes(rt, int, value));
  return (rt.smallInts[value - SMALLEST_SHARED] = object);
}

function newBigInt(rt: Runtime, value: bigint): IntObject {
  const normal = normalize(value);
  if (typeof normal === 'number') return newInt(rt, normal);
  const isLong = rt.profile.values.separateLong && !fitsWord(value);
  return isLong ? newLong(rt, value) : newUnshared(rt, value);
}

/** Python 2's `long`. Elsewhere it is an int. */
export function newLong(rt: Runtime, value: Integer): IntObject {
  if (!rt.profile.values.separateLong) return newInt(rt, value);
  const { long } = rt.types;
  const normal = typeof value === 'bigint' ? normalize(value) : value;
  return rt.counts.create(long, normal, digitBytes(rt, long, normal));
}

/** The bytes that follow an integer's head. Python 2's `int` holds its value in the head. */
export function digitBytes(rt: Runtime, layout: PyType, value: Integer): number {
  if (layout !== rt.types.long) return 0;
  return DIGIT_SIZE * (digitCount(value) || rt.profile.values.digitsInZero);
}

export function newFloat(rt: Runtime, value: number): FloatObject {
  return rt.counts.create(rt.types.float, value);
}

/** An int, a long, a bool or an instance of a subclass. */
export function isInt(rt: Runtime, object: PyObject): object is IntObject {
  const { layout } = typeOf(object);
  return layout === rt.types.int || layout === rt.types.bool || layout === rt.types.long;
}

/** Python 2's `long`, or an instance of a subclass. */
export function isLong(rt: Runtime, object: PyObject): boolean {
  return rt.profile.values.separateLong && typeOf(object).layout === rt.types.long;
}

export function isFloat(rt: Runtime, object: PyObject): object is FloatObject {
  return typeOf(object).layout === rt.types.float;
}
