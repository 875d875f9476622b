import type { FreeList, ObjectType } from '#given';
import { adopt } from '../core/allocation';
import type { Runtime } from '../core/runtime';
import type { PyObject, PyType } from '../core/types';
import { containerFreeList } from './free-lists';

// Lists and dicts both have a fixed head, which a free list keeps when its object dies.

const MOST_PARKED_HEADS = 80;

/** The free list for heads of this `__basicsize__`. */
export function freeListOfHeads(rt: Runtime, size: number): FreeList {
  const lasting = !rt.profile.containerTypes.collectsParkedHeads;
  return containerFreeList(rt, MOST_PARKED_HEADS, size, { lasting });
}

/**
 * Makes the object that calling `list`, `dict` or a subclass returns. Unlike a literal, it never
 * takes a parked head, and so always counts towards the next collection.
 */
export function constructHead<Made extends PyObject>(
  rt: Runtime,
  type: PyType,
  create: (type: ObjectType) => Made,
): Made {
  const object = create({ name: type.name, size: type.size, isContainer: true });
  object.type = type;
  return adopt(rt, object);
}
