import type { WeakContainer, WeakReference } from '#given';
import type { Choice } from '../../../heap/reference';
import { call } from '../../core/calls';
import type { Runtime } from '../../core/runtime';
import { newList } from '../../core/sequences';
import type { PyObject } from '../../core/types';
import { newWeakRef, referentOf } from '../../objects/weakref';
import { Holdings } from './holdings';
import { giveAttribute, newCallback } from './library-class';
import { ContainerParts } from './parts';

type Tables = Choice['09-weak-containers'];

/** The name of one of chapter 9's three classes. */
export type TableName = keyof Tables;

/** Chapter 9's logic, at work on a Python object. An iteration brings its own holdings. */
export function tableOf<Name extends TableName>(
  rt: Runtime,
  name: Name,
  self: PyObject,
  holdings = new Holdings(rt),
): InstanceType<Tables[Name]> {
  const { choice, profile, counts, weakrefs } = rt.heap;
  const parts = new ContainerParts(rt, self, holdings, name === 'WeakValueTable' ? 'value' : 'key');
  const table: WeakContainer = new choice['09-weak-containers'][name](
    profile,
    counts,
    weakrefs,
    parts,
  );
  return table as InstanceType<Tables[Name]>;
}

/**
 * Gives a new container its `_remove` callback, and the means to put removals off.
 * The callback refers to the container weakly, so the two do not form a cycle.
 */
export function addCallback(
  rt: Runtime,
  name: TableName,
  self: PyObject,
  qualifiedName: string,
  closure?: readonly PyObject[],
): void {
  const callback = rt.consume(newWeakRef(rt, self), (selfReference) =>
    newCallback(rt, qualifiedName, { defaults: [selfReference], closure }, (dead) => {
      const container = referentOf(rt, selfReference);
      if (container === null) return;
      rt.consume(rt.own(container), () =>
        tableOf(rt, name, container).referentDied(dead as WeakReference),
      );
    }),
  );
  giveAttribute(rt, self, '_remove', callback);
  if (!rt.profile.defersWeakRemovals) return;
  giveAttribute(rt, self, '_pending_removals', newList(rt));
  giveAttribute(rt, self, '_iterating', call(rt, rt.types.set.object));
}
