import { type Hash, hashAddress } from '../numeric/hash';
import { error, typeError } from './errors';
import type { Integer } from './numbers';
import { guardRecursion } from './recursion';
import { idOf, type Runtime } from './runtime';
import { newSlice } from './sequences';
import { type PyObject, typeName, typeOf } from './types';

/** `repr(object)`, as a native string. */
export function repr(rt: Runtime, object: PyObject): string {
  // This and `str` check for signals, which makes them safe points.
  rt.heap.thresholds.collectIfDue();
  return guardRecursion(rt, ' while getting the repr of an object', () =>
    typeOf(object).repr!(object),
  );
}

/** `str(object)`, as a native string. */
export function str(rt: Runtime, object: PyObject): string {
  rt.heap.thresholds.collectIfDue();
  return typeOf(object).str?.(object) ?? repr(rt, object);
}

export function format(rt: Runtime, object: PyObject, spec: string): string {
  return typeOf(object).format!(object, spec);
}

const beingShown = (): Set<PyObject> => new Set();

/** Shows a container with `show`, or as `placeholder` if it turns up inside itself. */
export function showOnce(
  rt: Runtime,
  object: PyObject,
  placeholder: string,
  show: () => string,
): string {
  const active = rt.once(beingShown);
  if (active.has(object)) return placeholder;
  active.add(object);
  try {
    return show();
  } finally {
    active.delete(object);
  }
}

export function hashOf(rt: Runtime, object: PyObject): Hash {
  const { hash } = typeOf(object);
  if (hash === null) throw typeError(rt, `unhashable type: '${typeName(object)}'`);
  return hash === undefined ? hashAddress(idOf(object)) : hash(object);
}

export function lengthOf(rt: Runtime, object: PyObject): number {
  const length = typeOf(object).length?.(object);
  if (length === undefined)
    throw typeError(rt, `object of type '${typeName(object)}' has no len()`);
  return length;
}

/** `sys.getsizeof`. */
export function sizeOf(object: PyObject): number {
  const type = typeOf(object);
  return type.sizeOf === undefined ? object.size : type.sizeOf(object) + type.headerSize;
}

/** The value of an int, or of anything with `__index__`. */
export function toInteger(rt: Runtime, object: PyObject): Integer {
  const value = typeOf(object).index?.(object);
  if (value !== undefined) return value;
  throw typeError(rt, rt.profile.machine.messages.notAnInteger(typeName(object)));
}

/** The same where C wants a machine word. */
export function toIndex(rt: Runtime, object: PyObject): number {
  const value = toInteger(rt, object);
  if (typeof value === 'number' || BigInt.asIntN(64, value) === value) return Number(value);
  throw error(rt, 'OverflowError', `cannot fit '${typeName(object)}' into an index-sized integer`);
}

export function getItem(rt: Runtime, container: PyObject, key: PyObject): PyObject {
  const type = typeOf(container);
  if (type.getItem !== undefined) return type.getItem(container, key);
  throw typeError(rt, rt.profile.machine.messages.notSubscriptable(typeName(container)));
}

/** A null value deletes the item. */
export function setItem(
  rt: Runtime,
  container: PyObject,
  key: PyObject,
  value: PyObject | null,
): void {
  const type = typeOf(container);
  if (type.setItem !== undefined) return type.setItem(container, key, value);
  const isSequenceIndex =
    value === null && type.length !== undefined && typeOf(key).index !== undefined;
  const verb = isSequenceIndex ? "doesn't" : 'does not';
  const action = value === null ? 'deletion' : 'assignment';
  throw typeError(rt, `'${typeName(container)}' object ${verb} support item ${action}`);
}

export function getSlice(
  rt: Runtime,
  container: PyObject,
  start: PyObject,
  stop: PyObject,
): PyObject {
  return (
    typeOf(container).getSlice?.(container, start, stop) ??
    rt.consume(newSlice(rt, start, stop, rt.none), (slice) => getItem(rt, container, slice))
  );
}

export function setSlice(
  rt: Runtime,
  container: PyObject,
  start: PyObject,
  stop: PyObject,
  value: PyObject | null,
): void {
  const type = typeOf(container);
  if (type.setSlice !== undefined) return type.setSlice(container, start, stop, value);
  rt.consume(newSlice(rt, start, stop, rt.none), (slice) => setItem(rt, container, slice, value));
}
