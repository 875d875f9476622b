import type { ListObject, TupleObject } from '#given';
import type { Runtime } from './runtime';
import { type PyObject, typeOf } from './types';

/** A tuple of borrowed items. It keeps the array, which must not change afterwards. */
export function newTuple(rt: Runtime, items: readonly PyObject[]): TupleObject {
  return rt.heap.tuples.create(rt.types.tuple, items);
}

/** The same, but it takes over the caller's references. */
export function tupleOfOwned(rt: Runtime, items: readonly PyObject[]): TupleObject {
  const tuple = newTuple(rt, items);
  rt.dropAll(items);
  return tuple;
}

/** A list of borrowed items, with no spare slots. */
export function newList(rt: Runtime, items: readonly PyObject[] = []): ListObject {
  return rt.heap.lists.create(rt.types.list, items);
}

/** The same, but it takes over the caller's references. */
export function listOfOwned(rt: Runtime, items: readonly PyObject[]): ListObject {
  const list = newList(rt, items);
  rt.dropAll(items);
  return list;
}

export function isTuple(rt: Runtime, object: PyObject): object is TupleObject {
  return typeOf(object).layout === rt.types.tuple;
}

export function isList(rt: Runtime, object: PyObject): object is ListObject {
  return typeOf(object).layout === rt.types.list;
}

/** The contents of a slice object, owned. A missing part is None. */
export interface SliceBody {
  readonly start: PyObject;
  readonly stop: PyObject;
  readonly step: PyObject;
}

export function newSlice(
  rt: Runtime,
  start: PyObject,
  stop: PyObject,
  step: PyObject,
): PyObject<SliceBody> {
  const body = { start: rt.own(start), stop: rt.own(stop), step: rt.own(step) };
  const slice = rt.counts.createContainer(rt.types.slice, body);
  rt.heap.cycles.track(slice);
  return slice;
}
