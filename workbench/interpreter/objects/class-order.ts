// The order in which a class and its bases are searched: its `__mro__`.
import type { TupleObject } from '#given';
import { typeError } from '../core/errors';
import type { Runtime } from '../core/runtime';
import { newList, newTuple } from '../core/sequences';
import type { PyType } from '../core/types';

export function resolutionOrder(rt: Runtime, type: PyType): PyType[] {
  return type.isClassic ? [...depthFirst(type), rt.types.classicInstance] : linearize(rt, type);
}

function depthFirst(type: PyType): PyType[] {
  return [...new Set([type, ...type.bases.flatMap(depthFirst)])];
}

/** The C3 order: each class comes before its bases, and the bases keep their order. */
function linearize(rt: Runtime, type: PyType): PyType[] {
  const repeated = type.bases.find((base, index) => type.bases.indexOf(base) !== index);
  if (repeated !== undefined) throw typeError(rt, `duplicate base class ${repeated.name}`);
  const [first, second] = type.bases;
  if (second === undefined) return [type, ...first.mro];
  const order = [type];
  let lists = [
    ...type.bases.map((base) => (base.isClassic ? depthFirst(base) : base.mro)),
    type.bases,
  ];
  while (lists.length > 0) {
    const heads = lists.map((list) => list[0]);
    const head = heads.find((candidate) => lists.every((list) => list.indexOf(candidate) <= 0));
    if (head === undefined) {
      throw typeError(
        rt,
        rt.profile.machine.messages.inconsistentOrder(
          [...new Set(heads)].map(({ name }) => name).join(', '),
        ),
      );
    }
    order.push(head);
    lists = lists
      .map((list) => list.filter((each) => each !== head))
      .filter((list) => list.length > 0);
  }
  return order;
}

/** `__mro__`, by way of the lists in which CPython merges the orders of the bases. */
export function orderAsTuple(rt: Runtime, { bases, mro }: PyType): TupleObject {
  const merged = rt.profile.machine.listsSubclasses ? bases.length + 3 : Number(bases.length > 1);
  const scratch = Array.from({ length: merged }, () => newList(rt));
  const tuple = newTuple(
    rt,
    mro.map(({ object }) => object),
  );
  rt.dropAll(scratch);
  return tuple;
}
