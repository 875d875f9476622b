import type { Container } from '#given';
import { newContainer } from './allocation';
import type { Runtime } from './runtime';
import type { PyObject } from './types';

/** The contents of a bound method, owned. */
export interface MethodBody {
  callable: PyObject;
  /** Null in Python 2's unbound method. */
  self: PyObject | null;
  /** Python 2's `im_class`. */
  owner: PyObject | null;
}

export type MethodObject = Container<MethodBody>;

/** A bound method. Its parts are borrowed. */
export function newMethod(
  rt: Runtime,
  callable: PyObject,
  self: PyObject | null,
  owner: PyObject | null = null,
): MethodObject {
  return newContainer(rt, rt.types.method, {
    callable: rt.own(callable),
    self: self === null ? null : rt.own(self),
    owner: owner === null ? null : rt.own(owner),
  });
}
