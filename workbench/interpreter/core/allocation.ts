import { Container } from '#given';
import type { Runtime } from './runtime';
import { isUserClass, type PyObject, type PyType, typeOf } from './types';

/** A new object of any type, builtin or not. A container is tracked at once. */
export function newObject<Body>(
  rt: Runtime,
  type: PyType,
  body: Body,
  extraBytes = 0,
): PyObject<Body> {
  if (type.isContainer) return newContainer(rt, type, body, extraBytes);
  return adopt(rt, rt.counts.create(type, body, extraBytes));
}

export function newContainer<Body>(
  rt: Runtime,
  type: PyType,
  body: Body,
  extraBytes = 0,
): Container<Body> {
  const object = rt.counts.createContainer(type, body, extraBytes);
  rt.heap.cycles.track(object);
  if (isUserClass(type)) rt.own(type.object);
  return object;
}

/**
 * Finishes an object that a chapter or a plain `create` made, if its type is a program's subclass:
 * such an instance owns a reference to its class, and is always tracked.
 */
export function adopt<Object extends PyObject>(rt: Runtime, object: Object): Object {
  const type = typeOf(object);
  if (!isUserClass(type)) return object;
  rt.own(type.object);
  if (object instanceof Container) rt.heap.cycles.track(object);
  return object;
}

/** Runs code that fills in a new object, and drops the object if that code throws. */
export function filled<Made extends PyObject>(
  rt: Runtime,
  made: Made,
  fill: (made: Made) => void,
): Made {
  try {
    fill(made);
    return made;
  } catch (thrown) {
    rt.drop(made);
    throw thrown;
  }
}
